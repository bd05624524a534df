// Logs and facts as plain data, for testing decisions with no repository. A tree is any name.
import { foldEvents } from '../../src/run/fold/fold.js';

export const stepOf = (files, more) => ({
  title: 'Edit',
  files,
  change: 'Edit.',
  verify: [{ command: 'check', expected: '' }],
  ...more,
});

export function planOf(steps = [stepOf(['a.txt']), stepOf(['b.txt'])], more = {}) {
  const finalAcceptance = [{ command: 'all', expected: '' }];
  return { goal: 'Go.', context: '', doNot: ['Edit `keys.txt`'], steps, finalAcceptance, stopConditions: [], ...more };
}

export function roundOf(plan = planOf(), more = {}) {
  const head = { commit: 'c', branch: 'main' };
  const start = { tree: 'start', point: 'p' };
  return {
    type: 'round-started',
    stepwise: true,
    plan,
    verdict: null,
    message: 'first',
    messageFile: null,
    head,
    start,
    uncommitted: [],
    unreadChecks: 0,
    ...more,
  };
}

export function stateOf(events = [], round = roundOf()) {
  const settings = { timeout: 1, agentTimeout: 1, generated: ['*.gen'], workdir: '' };
  return foldEvents([{ type: 'run-started', formatVersion: 2, id: 'run', settings }, round, ...events.flat(2)]);
}

export const resultOf = (step, status) => ({
  step,
  command: step === null ? 'all' : 'check',
  expected: '',
  status,
  exitCode: status === 'FAIL' ? 1 : 0,
  reason: 'seen',
  output: '',
  durationMs: 1,
});

export const checked = (step, status, tree = 'now') => [
  { type: 'checks-started', step, recheck: false },
  { type: 'check-finished', step, index: 0, result: resultOf(step, status), masked: [] },
  { type: 'checks-ended', step, recheck: false, before: tree, after: tree, wrote: [] },
];

export const done = (step, more) => [
  ...checked(step, 'PASS'),
  { type: 'step-closed', step, how: 'done', end: { tree: 'now', point: 'p' }, ...more },
];

export const FINISHED = [done(1), done(2), done(null)];
export const REVIEWED = [...FINISHED, { type: 'reviewed', tree: 'now', attachments: [] }];

export function factsOf({ performed = [], head, ...files } = {}) {
  const unchanged = { sinceRoundStart: [], sinceStageStart: [], sinceEdits: [], sinceChecks: [], sinceReview: [] };
  return {
    performed,
    head: { commit: 'c', branch: 'main', continuesRun: true, isMerging: false, ...head },
    files: { now: { tree: 'now' }, ...unchanged, isFresh: true, ...files },
  };
}
