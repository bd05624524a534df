import { expect, test } from 'vitest';
import { abortRun, buildReview, nextStep, summarizeRun } from '../../../src/index.js';
import { writeCommitMessage } from '../../../src/review/summary/commit-message.ts';
import { writePullRequest } from '../../../src/review/summary/pull-request.ts';
import { repository } from '../../support/repository.js';
import { ACCEPT, finished, loaded, planText, revise } from '../../support/runs.js';

const accountWith = (goal, more) => ({
  rounds: [{ goal, steps: [], checks: [], verdict: null, ...more }],
  verified: false,
  owed: [],
  dropped: [],
  caveats: [],
});

test('an accepted run of two rounds, also after it was committed', async () => {
  const repo = await finished({ goal: 'Count to two. People keep asking for it.' });
  await repo.call(buildReview);
  await repo.load(
    revise(planText([[['b.txt'], 'grep -q three b.txt']], { goal: 'Go on.' }).replace('Part 1', 'Add three')),
  );
  repo.write('b.txt', 'two\nthree\n');
  await repo.call(nextStep);
  await repo.call(buildReview);
  await repo.load(ACCEPT);
  const message =
    'Count to two\n\nPeople keep asking for it.\n\n- Part 1\n- Part 2\n\nAfter the review:\n- Add three\n';
  expect(repo.cli('summary')).toEqual({ status: 0, stdout: message, stderr: '' });
  expect(repo.git('log', '--format=%s')).toBe('Save\n');
  repo.commitAll();
  expect(repo.cli('summary', '--json').json).toEqual({
    title: 'Count to two',
    text: message,
    verified: true,
    notices: [],
  });
  expect(repo.cli('summary', '--pr').stdout).toMatchInlineSnapshot(`
    "Count to two. People keep asking for it.

    ## Changes

    - [x] Part 1
    - [x] Part 2

    Round 2, after the review: Go on.

    - [x] Add three

    ## Evidence

    **Verified:** every check of the latest round's plan passed. The reviewer's verdict is ACCEPT.

    Checks of round 1, answered with REVISE:

    - **PASS** Step 1: \`grep -q one a.txt\` → exit 0
    - **PASS** Step 2: \`grep -q two b.txt\` → exit 0
    - **PASS** Final acceptance: \`test -d .\` → exit 0

    Latest checks:

    - **PASS** Step 1: \`grep -q three b.txt\` → exit 0
    - **PASS** Final acceptance: \`test -d .\` → exit 0
    "
  `);
});

test('work that is unfinished or aborted is never called done', async () => {
  const repo = await loaded();
  await repo.call(nextStep);
  expect(repo.cli('summary')).toEqual({
    status: 0,
    stdout: 'Count to two\n\nNot done:\n- Part 1\n- Part 2\n',
    stderr: expect.stringMatching(
      /^note: The checks do not prove.*\nnote: FAIL Step 1: grep.*\nnote: The reviewer has not accepted.*\n(note: Still owed.*\n){2}$/,
    ),
  });
  await repo.call(abortRun);
  const { text } = await repo.call(summarizeRun, { pr: true });
  expect(text).toMatch(
    /\[ \] Part 1 \(FAILED.*\*\*Not verified.*was aborted.*\*\*FAIL\*\* Step 1.*\*\*NOT RUN\*\* Step 2/s,
  );
});

test('an edit after the checks takes the proof away, and a forced ACCEPT does not bring it back', async () => {
  const repo = await finished();
  await repo.call(buildReview);
  expect((await repo.call(summarizeRun)).verified).toBe(true);
  repo.write('a.txt', 'broken\n');
  expect((await repo.call(summarizeRun, { pr: true })).text).toMatch(/Not verified.*Files have changed since/s);
  await repo.load(ACCEPT, { force: true });
  expect((await repo.call(summarizeRun, { pr: true })).text).toMatch(/Not verified.*--force/s);
});

test('a secret is masked before the subject is cut', async () => {
  const repo = await loaded(undefined, {
    goal: `${'Log in and '.repeat(4)}set DB_PASSWORD=Xk29vLq8ZpT4Xk29vLq8ZpT4 here.`,
  });
  for (const pr of [false, true]) expect(JSON.stringify(await repo.call(summarizeRun, { pr }))).not.toContain('Xk29');
});

test('with no run there is nothing to print', () => {
  expect(repository().cli('summary')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('no run'),
  });
});

test.each([
  ['Read `a.txt`, e.g. from v1.2\non disk. Then stop.', 'Read `a.txt`, e.g. from v1.2 on disk\n\nThen stop.\n'],
  ['割引を直す。テストも足す。', '割引を直す\n\nテストも足す。\n'],
  ['Fix these:\n- one\n- two', 'Fix these\n\n- one\n- two\n'],
  ['- Fix one\n- Fix two', 'Fix one\n\n- Fix two\n'],
  ['#12 is a bug.', ' #12 is a bug\n'],
  [`${'word '.repeat(14)}#12 ends it.`, `${'word '.repeat(13)}word…\n\n${'word '.repeat(12)}word\nword #12 ends it.\n`],
])('the commit message for the goal %j', (goal, message) => {
  expect(writeCommitMessage(accountWith(goal))).toBe(message);
});

test("a plan's text cannot hide the evidence of a pull request", () => {
  const steps = [{ title: 'Use `Map<K>` <!-- [x](y)', status: 'DONE', note: '' }];
  const text = writePullRequest(accountWith('Go.\n\n<details>', { steps }));
  expect(text).toContain('```text\nGo.\n\n<details>\n```\n');
  expect(text).toContain('- [x] Use `Map<K>` \\<!-- \\[x](y)\n');
  expect(writePullRequest(accountWith('Go.\n\n## Evidence'))).toMatch(/^```/);
});
