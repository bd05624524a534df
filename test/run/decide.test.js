import { describe, expect, test } from 'vitest';
import { decide } from '../../src/run/decide/decide.js';
import { checked, done, FINISHED, factsOf, planOf, REVIEWED, resultOf, roundOf, stateOf, stepOf } from './log.js';

const fail = (step) => checked(step, 'FAIL', 'earlier');
const HALTED = [fail(1), fail(1), fail(1)];
const INTERRUPTED = [1, 2].map(() => ({ type: 'checks-started', step: 1, recheck: false }));
const ran = (step, more) => ({ type: 'run-checks', step, recheck: false, ...more });
const recorded = (type) => ({ type: 'record', events: [{ type }] });
const ends = (reason, more) => ({ type: 'end', action: { reason }, ...more });
const edited = { sinceStageStart: ['a.txt'] };

function table(request, rows) {
  test.each(rows)('%s', (_, events, facts, options, expected, round) => {
    expect(decide(stateOf(events, round), factsOf(facts), { ...request, ...options })).toMatchObject(expected);
  });
}

// biome-ignore format: a table
describe('status', () => {
  table({ type: 'status' }, [
    ['an open step', [], {}, {}, ends('step_open', { verified: false })],
    ['a failure', [fail(1)], {}, {}, ends('check_failed')],
    ['three failures', HALTED, {}, {}, ends('halted')],
    ['two interruptions', INTERRUPTED, {}, {}, ends('interrupted')],
    ['edits that do not fit', [{ type: 'edits-refused' }], {}, {}, ends('edits_mismatch')],
    ['finished', FINISHED, {}, {}, ends('review_due', { verified: true })],
    ['finished, then edited', FINISHED, { isFresh: false }, {}, ends('review_due', { verified: false })],
    ['reviewed', REVIEWED, {}, {}, ends('review_ready', { verified: true })],
    ['reviewed, then edited', REVIEWED, { isFresh: false, sinceReview: ['a.txt'] }, {}, ends('review_due', { verified: false })],
    ['another branch', FINISHED, { head: { branch: 'other', continuesRun: false } }, {}, ends('wrong_branch', { verified: false })],
    ['an untouched step', [done(1), done(2), done(null, { untouched: [2] })], {}, {}, ends('review_due', { verified: false })],
    ['a mask over a secret', [done(1), done(2), done(null, { maskedOver: ['a.txt'] })], {}, {}, { verified: false }],
    ['a check that was not read', FINISHED, {}, {}, { verified: false }, roundOf(planOf(), { unreadChecks: 1 })],
  ]);

  test('asks for a look only when the answer depends on the files', () => {
    const blind = { ...factsOf(), files: null };
    expect([[], FINISHED].map((events) => decide(stateOf(events), blind, { type: 'status' }).type)).toEqual(['end', 'look']);
    expect(decide(null, blind, { type: 'status' })).toMatchObject(ends('no_run'));
  });
});

// biome-ignore format: a table
describe('next', () => {
  const excuse = { type: 'claimed', step: 1, text: 'It was there.', explains: [], excusesUnchanged: true };
  table({ type: 'next' }, [
    ['follows a HEAD that has moved', [], { head: { commit: 'd' } }, {}, { type: 'follow-head' }],
    ['runs the checks', [], edited, {}, ran(1)],
    ['closes a step that passed', [checked(1, 'PASS')], { ...edited, performed: [ran(1)] }, {}, { type: 'close-step', step: 1, how: 'done' }],
    ['does not repeat a pass on the same files', [checked(1, 'PASS')], edited, {}, { type: 'close-step' }],
    ['repeats it when an unseen file has changed', [checked(1, 'PASS')], { now: { tree: 'now', unseen: { 'a.txt': 'x' } } }, {}, ran(1)],
    ['repeats checks whose files changed under them', [], { performed: [ran(1, { disturbed: ['a'] })] }, {}, ran(1, { mayWrite: ['a'] })],
    ['stops at a failure', [checked(1, 'FAIL')], { performed: [ran(1)] }, {}, ends('check_failed', { ok: false })],
    ['waits when no listed file changed', [checked(1, 'PASS')], { performed: [ran(1)] }, {}, recorded('found-unchanged')],
    ['goes on with an excuse', [checked(1, 'PASS'), excuse], {}, {}, { type: 'close-step' }],
    ['blocks on a stray file', [], { sinceStageStart: ['x.txt'] }, {}, { events: [{ type: 'blocked', outside: ['x.txt'] }] }],
    ['blocks on a forbidden one', [], { sinceStageStart: ['keys.txt'] }, {}, { events: [{ forbidden: ['keys.txt'] }] }],
    ['lets a generated one pass', [], { sinceStageStart: ['x.gen'] }, {}, ran(1)],
    ["leaves another worker's file to it", [{ type: 'shared', step: 2 }], { sinceStageStart: ['b.txt'] }, {}, ran(1)],
    ["closes a step without that worker's changes", [{ type: 'shared', step: 2 }, checked(1, 'PASS')], { sinceStageStart: ['a.txt', 'b.txt'] }, {}, { leaveOut: ['b.txt'] }],
    ['stays halted', HALTED, edited, {}, ends('halted', { ok: false })],
    ['retries for the person', HALTED, {}, { retry: true }, recorded('retried')],
    ['skips for the person', HALTED, {}, { skip: true }, { type: 'close-step', how: 'skipped' }],
    ['retries interruptions at a terminal', INTERRUPTED, {}, { attended: true }, recorded('retried')],
    ['waives the failed check', HALTED, {}, { amendment: { waived: 'CI only' } }, recorded('check-amended')],
    ['goes on to Final acceptance', [done(1), done(2)], { performed: [{ type: 'close-step', step: 2 }] }, {}, ran(null)],
    ['notes the steps that left nothing', [done(1), done(2), checked(null, 'PASS')], { sinceRoundStart: ['a.txt'] }, {}, { untouched: [2] }],
    ...[[[], []], [['a.txt'], [1, 2]]].map(([sinceStageStart, untouched]) => [
      `finds ${untouched.length} such steps when their file is as at first, and ${sinceStageStart.length} changed after the last`,
      [done(1, { didWork: true }), done(2, { didWork: true }), checked(null, 'PASS')], { sinceStageStart }, {}, { untouched },
      roundOf(planOf([stepOf(['a.txt']), stepOf(['a.txt'])])),
    ]),
    ...[['prettier --write .', []], ['npm test', [1]]].map(([command, untouched]) => [
      `with Files unspecified, finds ${untouched.length} such steps when only \`${command}\` wrote a file`,
      [done(1), checked(null, 'PASS').map((event) => ({ ...event, wrote: ['a.txt'] }))], { sinceRoundStart: ['a.txt'] }, {}, { untouched },
      roundOf(planOf([stepOf(null, { verify: [{ command, expected: '' }] })])),
    ]),
    ['has nothing to do when finished', FINISHED, {}, {}, ends('review_due', { ok: true })],
    ['checks again after an edit', FINISHED, { now: { tree: 'later' }, isFresh: false }, {}, ran(null)],
    ['finishes edits that a kill cut short', [{ type: 'edits-started', step: 1, batch: '1', paths: [], isComplete: true, sentences: [] }], {}, {}, { type: 'finish-edits', batch: '1' }],
  ]);

  test.each([
    ['NO_RUN', null, {}, {}],
    ['WRONG_BRANCH', stateOf(), { head: { branch: 'other', continuesRun: false } }, {}],
    ['WRONG_BRANCH', stateOf(), { head: { isMerging: true } }, {}],
    ['USAGE', stateOf(), {}, { amendment: { waived: 'nothing has failed' } }],
  ])('throws %s', (code, state, facts, options) => {
    expect(() => decide(state, factsOf(facts), { type: 'next', ...options })).toThrow(expect.objectContaining({ code }));
  });
});

// biome-ignore format: a table
describe('review', () => {
  const finishedWork = roundOf(planOf(), { stepwise: false });
  const failed = ran(1, { checks: [resultOf(1, 'FAIL')] });
  table({ type: 'review' }, [
    ['runs nothing before the last step', [done(1)], {}, {}, { type: 'write-review' }],
    ['runs nothing on fresh results', FINISHED, {}, {}, { type: 'write-review' }],
    ['runs stale Final acceptance', FINISHED, { isFresh: false }, {}, ran(null, { recheck: true })],
    ['closes what a kill left open', [done(1), done(2), checked(null, 'PASS')], {}, {}, { type: 'close-step', step: null }],
    ['rechecks the steps when asked', FINISHED, {}, { recheck: true }, ran(1, { recheck: true })],
    ['judges finished work from the first step', [], {}, {}, ran(1), finishedWork],
    ['stops there at a failure', [checked(1, 'FAIL')], { performed: [failed] }, {}, { type: 'write-review' }, finishedWork],
    ['or keeps going', [checked(1, 'FAIL')], { performed: [failed] }, { keepGoing: true }, { how: 'skipped' }, finishedWork],
  ]);
});

// biome-ignore format: a table
describe('load', () => {
  const message = (document, more) => ({ message: { kind: document.kind, document, diagnostics: [], digest: 'new', risks: [], settingsRisks: [], ...more } });
  const plan = (more) => message({ kind: 'plan', value: planOf([stepOf(['c.txt'])]) }, more);
  const reply = (verdict, more) => message({ kind: 'review-reply', value: { verdict, ...more } });
  const risks = [{ command: 'git push', reason: 'it publishes' }];
  const failedReview = [fail(1), { type: 'reviewed', tree: 'now', attachments: [] }];
  table({ type: 'load' }, [
    ['the same message changes nothing', [], {}, plan({ digest: 'first' }), ends('step_open', { ok: true })],
    ['a plan answers a review', REVIEWED, {}, plan(), { type: 'start-round' }],
    ['a plan corrects edits that did not fit', [done(1), { type: 'edits-refused' }], {}, plan(), { type: 'correct-plan', kept: 1, plan: { steps: [{ files: ['a.txt'] }, { files: ['c.txt'] }] } }],
    ['a risky plan needs approval', REVIEWED, {}, plan({ risks }), { type: 'ask-approval', risks }],
    ['and waits without it', REVIEWED, { performed: [{ type: 'ask-approval', approved: false }] }, plan({ risks }), ends('risky_commands')],
    ['a verdict needs a review', FINISHED, {}, reply('ACCEPT'), ends('verdict_without_review')],
    ['ACCEPT ends the run', REVIEWED, {}, reply('ACCEPT'), { type: 'accept', forced: false }],
    ['but not after an edit', REVIEWED, { sinceReview: ['a.txt'] }, reply('ACCEPT'), ends('edited_after_review')],
    ['nor over a failure', failedReview, {}, reply('ACCEPT'), ends('accepted_over_failure')],
    ['unless forced', failedReview, {}, { ...reply('ACCEPT'), force: true }, { type: 'accept', forced: true }],
    ['REVISE needs a plan', REVIEWED, {}, reply('REVISE'), { type: 'write-refusal' }],
  ]);
});

// biome-ignore format: a table
describe('drive', () => {
  const begun = (...effects) => ({ performed: [{ type: 'record', events: [] }, ...effects] });
  const placed = (...steps) => ({ type: 'place-edits', placedSteps: steps.map((more, index) => ({ step: index + 1, files: [{}], isComplete: true, ...more })) });
  const twoSteps = (files, change) => roundOf(planOf([stepOf(['a.txt']), stepOf(files, { change })]));
  const alone = { type: 'hand-over', steps: [1] };
  const verifies = { type: 'serve', request: { type: 'next', step: 1 } };
  const [APPLY, TWO] = [{ apply: true, workers: 0 }, { workers: 2 }];
  table({ type: 'drive', apply: false, workers: 1 }, [
    ['tries a halted step again', HALTED, {}, {}, recorded('retried')],
    ['hands out the step', [], begun(), {}, alone],
    ['writes the review at a halt', HALTED, begun(), {}, { request: { type: 'review' } }],
    ['gives up after five packets', [], begun(...Array(5).fill(alone)), {}, { events: [{ cause: 'no_progress' }] }],
    ['verifies what a worker delivered before a kill', [{ type: 'delivered', step: 1 }], begun(), {}, verifies],
    ['pairs independent steps', [], begun(), TWO, { steps: [1, 2] }, twoSteps(['b.txt'], '- Depends on: none')],
    ['but not by default', [], begun(), TWO, alone, twoSteps(['b.txt'], 'Edit.')],
    ['nor a dependent one', [], begun(), TWO, alone, twoSteps(['b.txt'], '- Depends on: Step 1')],
    ['nor on words that it cannot read', [], begun(), TWO, alone, twoSteps(['b.txt'], '- Depends on: none, but the API')],
    ['nor on a line of code', [], begun(), TWO, alone, twoSteps(['b.txt'], '```\nDepends on: none\n```')],
    ...[['A.txt'], ['*.txt'], ['.'], ['web/yarn.lock'], ['x.gen'], [], null].map((files) => [
      `nor with the Files ${JSON.stringify(files)}`, [], begun(), TWO, alone, twoSteps(files, '- Depends on: none'),
    ]),
    ["halts when a worker changed git's state", [], begun({ ...alone, agentAnswers: [{ step: 1 }], gitChange: 'HEAD' }), TWO, { events: [{ cause: 'git_changed' }] }],
    ['apply is no retry', HALTED, begun(), APPLY, ends('halted', { ok: false })],
    ['apply places all steps first', [], begun(), APPLY, { type: 'place-edits', steps: [1, 2] }],
    ['then writes the first', [], begun(placed({}, {})), APPLY, { type: 'write-edits', placed: { step: 1 } }],
    ['or nothing, if a later one does not fit', [], begun(placed({}, { hasMismatch: true })), APPLY, { type: 'refuse-edits' }],
    ["writes beside a person's edit", [], { ...edited, ...begun(placed({})) }, APPLY, { type: 'write-edits' }],
    ['verifies first what they may have done', [], { ...edited, ...begun(placed({ isThereAlready: true })) }, APPLY, verifies],
    ['and never writes over it', [fail(1)], { ...edited, ...begun(verifies, placed({ replacesWhole: true })) }, APPLY, { placed: { files: [] } }],
  ]);
});
