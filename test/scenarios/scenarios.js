import { ACCEPT, planText, revise, TWO_STEPS } from '../support/plans.js';

const PLAN = planText();
const FIX = planText([[['b.txt'], 'grep -q three b.txt']], { goal: 'Add three.' });
const [A, B] = [{ 'a.txt': 'one\n' }, { 'b.txt': 'two\n' }];
const WORK = [['write', A], ['next'], ['write', B], ['next']];
const MANUAL = planText([[['a.txt'], 'test -s a.txt', [null, 'the page looks right']]]);
const QUESTIONS = '# Questions\n\n1. Round up?\n   - Yes (recommended)\n   - No\n';
const complete = (more) => ({ status: 'complete', summary: 'Done.', ...more });

export const SCENARIOS = {
  'repair-and-accept': [
    ['load', PLAN],
    ['next'],
    ['status'],
    ...WORK,
    ['next'],
    ['review'],
    ['load', ACCEPT],
    ['next'],
  ],
  'halt-retry-skip': [
    ['load', PLAN],
    ['next'],
    ['next'],
    ['next'],
    ['next'],
    ['next', { retry: true }],
    ['next', { skip: true }],
    ['write', B],
    ['next'],
    ['review', { note: 'It is generated.' }],
    ['load', ACCEPT],
    ['load', ACCEPT, { force: true }],
  ],
  scope: [
    ['load', planText(TWO_STEPS, { doNot: 'Edit `README.md`' })],
    ['write', { ...A, 'stray.txt': 'x\n', 'mine.txt': 'mine\n', 'README.md': 'Changed.\n' }],
    ['next'],
    ['next', { adopt: ['mine.txt'], note: 'It is needed.' }],
    ['write', { 'README.md': 'A project.\n' }],
    ['next'],
    ['review'],
  ],
  'manual-check': [['load', MANUAL], ['write', A], ['next'], ['next', { note: 'It does.' }], ['review']],
  'edit-after-review': [
    ['load', PLAN],
    ...WORK,
    ['review'],
    ['write', { 'b.txt': 'two\nmore\n' }],
    ['status'],
    ['load', PLAN],
    ['load', ACCEPT],
    ['write', { 'a.txt': 'broken\n' }],
    ['review', { recheck: true }],
  ],
  'second-round': [
    ['load', PLAN],
    ['load', FIX],
    ['load', ACCEPT],
    ...WORK,
    ['review'],
    ['load', 'Verdict: REVISE'],
    ['load', revise(FIX)],
    ['write', { 'b.txt': 'two\nthree\n' }],
    ['next'],
    ['review'],
    ['abort'],
  ],
  undo: [
    ['load', PLAN],
    ['write', A],
    ['next'],
    ['write', B],
    ['undo'],
    ['undo', { redo: true }],
    ['undo', { all: true }],
    ['undo', { redo: true }],
    ['next'],
  ],
  refusals: [
    ['next'],
    ['load', ACCEPT],
    ['load', 'Hello.'],
    ['load', PLAN.replace(/- Verify.*/, '')],
    ['load', QUESTIONS],
    ['load', planText([[[], 'git reset --hard']])],
    ['load', PLAN],
    ['run', PLAN],
    ['git', 'commit', '-qm', 'Next', '--allow-empty'],
    ['git', 'switch', '-qc', 'other', 'HEAD~'],
    ['git', 'commit', '-qm', 'Other', '--allow-empty'],
    ['status'],
    ['next'],
  ],
  'finished-work': [
    ['write', B],
    ['run', PLAN],
    ['run', PLAN, { keepGoing: true }],
    ['next'],
    ['write', A],
    ['review'],
    ['run', MANUAL, { strict: true }],
    ['load', PLAN],
  ],
  drive: [
    [
      'drive',
      PLAN,
      {
        turns: [
          [{}, complete({ filesChanged: ['a.txt'] })],
          [A],
          [{ ...B, 'stray.txt': 'x\n' }, complete()],
          [{}, complete({ summary: 'I need stray.txt.' })],
        ],
      },
    ],
    ['drive', ACCEPT],
  ],
  'drive-halts': [
    ['drive', PLAN, { turns: [[{}, new Error('out of order')]] }],
    ['status'],
    ['drive', null, { turns: [[A], [{}, { status: 'needs_decision', decisionRequested: 'Which word?' }]] }],
    ['drive', null, { decision: 'Two.', turns: [[{ ...B, 'stray.txt': 'x\n' }]] }],
  ],
};
