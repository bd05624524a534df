// What VERIFIED may mean.
import { expect, test } from 'vitest';
import { buildReview, drivePlan, loadMessage, nextStep, readStatus, runPlan } from '../../../src/index.js';
import { folder, repository } from '../../support/repository.js';
import { ACCEPT, loaded, planText, said, statuses } from '../../support/runs.js';

const A = { 'a.txt': 'one\n' };

/** Makes each set of edits, and calls `next` after it. Returns the last report. */
async function work(repo, ...edits) {
  let report;
  for (const files of edits) {
    for (const [name, text] of Object.entries(files)) repo.write(name, text);
    report = await repo.call(nextStep);
  }
  return report;
}

test('a step that changed nothing waits, goes on with a note, and is not verified', async () => {
  const repo = await loaded([[['README.md'], 'test -f README.md']]);
  expect(await work(repo, {})).toMatchObject({ ok: false, work: { failures: 0, obstacle: { kind: 'unchanged' } } });
  const report = await repo.call(nextStep, { note: 'It was there.' });
  expect(report).toMatchObject({ phase: 'finished', verified: false });
  expect(report.notices).toContain('Step 1: none of its files changed in this round.');
});

test('an agent that does nothing is not verified, even when Files are unspecified', async () => {
  const report = await drivePlan(planText([[null, 'true']]), { cwd: repository().root, executor: async () => {} });
  expect(report.verified).toBe(false);
});

test('an ignored planned file counts as work, and an edit to it makes the result stale', async () => {
  const repo = await loaded([[['a.log'], 'grep -q one a.log']], {}, repository({ '.gitignore': '*.log\n' }));
  expect((await work(repo, { 'a.log': 'one\n' })).verified).toBe(true);
  repo.write('a.log', 'broken\n');
  expect((await repo.call(readStatus)).verified).toBe(false);
  const { verified, review } = await repo.call(buildReview);
  expect([verified, statuses(review.verification)]).toEqual([false, ['UNJUDGED', 'PASS']]);
});

test('a file that its check writes each time counts as work, and the check runs just twice', async () => {
  const count = `${folder()}/count`;
  const repo = await loaded([[['a.txt'], `echo x >> ${count}; cp ${count} a.txt`]]);
  expect(await work(repo, {})).toMatchObject({ verified: true, checks: [{ step: 1 }, { step: null }] });
  expect(repo.read('a.txt')).toBe('x\nx\n');
});

test('an edit made while a check runs is checked too', async () => {
  const seen = `${folder()}/seen`;
  const editorSaves = `test -f ${seen} || { touch ${seen}; echo broken > a.txt; }`;
  const repo = await loaded([[['a.txt'], 'true']], { final: [`grep -q one a.txt && { ${editorSaves}; }`] });
  expect(await work(repo, A)).toMatchObject({ verified: false, work: { step: null, failures: 1 } });
});

test('another file that changes while the checks run once more is checked too', async () => {
  const count = `${folder()}/count`;
  const editorSaves = `echo >> ${count}; case $(wc -l < ${count}) in *1) echo > b.txt;; *2) echo broken > a.txt;; esac`;
  const repo = await loaded([[['a.txt', 'b.txt'], 'true']], { final: [`grep -q one a.txt && { ${editorSaves}; }`] });
  expect(await work(repo, A)).toMatchObject({ verified: false, work: { step: null, failures: 1 } });
});

test('neither a new round nor a report that the check writes hides that it failed on the same work', async () => {
  const outside = folder();
  const final = [`echo >> report.txt; test -d ${outside}/up`];
  const repo = await loaded([[['a.txt'], 'true']], { final });
  await work(repo, A, { 'a.txt': 'two\n' });
  await repo.call(buildReview, { prove: false });
  await repo.load(`Verdict: REVISE\n\n${planText([[['a.txt'], `mkdir ${outside}/up`]], { final })}`);
  expect(statuses((await work(repo, A)).checks)).toEqual(['PASS', 'UNJUDGED']);
});

test.each([
  ['UNJUDGED', 'echo lost the race; exit 1'],
  ['PASS', 'no-such-program'],
])('a pass with no edit since the failure is %s after `%s`', async (status, failure) => {
  const seen = `${folder()}/seen`;
  const repo = await loaded([[['a.txt'], `if test ! -f ${seen}; then touch ${seen}; ${failure}; fi`]]);
  const [check] = (await work(repo, A, {})).checks;
  expect([check.status, check.output.includes('lost the race')]).toEqual([status, status === 'UNJUDGED']);
});

test.each([
  ['destroys', 'two\n', false],
  ['only outgrows', 'one\none\ntwo\n', true],
])("a later step that %s an earlier one's work", async (_, text, verified) => {
  const repo = await loaded([
    [['a.txt'], ['grep -c one a.txt', 'prints 1']],
    [['a.txt'], 'grep -q two a.txt'],
  ]);
  expect(await work(repo, A, { 'a.txt': text })).toMatchObject({ ok: true, phase: 'finished', verified });
});

test.each([
  ['REVISE', false],
  ['REJECT', true],
])("after %s, breaking the first round's acceptance leaves verified %s", async (verdict, verified) => {
  const repo = await loaded([[['a.txt'], 'true']], { final: ['grep -q one a.txt'] });
  await work(repo, A);
  await repo.call(buildReview);
  await repo.load(`Verdict: ${verdict}\n\n${planText([[['a.txt'], 'true']])}`);
  expect(await work(repo, { 'a.txt': 'two\n' })).toMatchObject({ ok: true, verified });
});

test('a check that names another checkout is UNJUDGED, and one that names its own is not', async () => {
  const [repo, other] = [repository(A), `${folder()}/other`];
  repo.git('worktree', 'add', '-q', other);
  const elsewhere = [`grep -q one ${other}/a.txt`, `grep -q one <${other}/a.txt`, `grep -q -f${other}/a.txt a.txt`];
  const text = planText([[[], ...elsewhere, `cd ${repo.root} && grep -q one a.txt`]]);
  const { checks } = await runPlan(text, { cwd: repo.root });
  expect(statuses(checks)).toEqual([...elsewhere.map(() => 'UNJUDGED'), 'PASS', 'PASS']);
});

test.each([
  ['over a secret', 'password: [MASKED]\n', false],
  ['over one, while another is added', 'password: [MASKED]\ntoken: Hy71kLm02xAb\n', false],
  ['beside one', 'password: Zq81vLm02xTr\nshown: [MASKED]\n', true],
])('a mask written %s', async (_, text, verified) => {
  const repo = await loaded([[['c.yml'], 'true']], {}, repository({ 'c.yml': 'password: Zq81vLm02xTr\n' }));
  expect((await work(repo, { 'c.yml': text })).verified).toBe(verified);
});

test('a mask over a secret counts in later rounds, and in an ignored file that no step lists', async () => {
  const start = repository({ 'c.yml': 'password: Zq81vLm02xTr\n', '.gitignore': '.env\n' });
  const repo = await loaded([[['c.yml'], 'true']], {}, start);
  await work(repo, { 'c.yml': 'password: [MASKED]\n' });
  await repo.call(buildReview, { prove: false });
  await repo.load(`Verdict: REVISE\n\n${planText([[['a.txt'], 'true']])}`);
  const { notices } = await work(repo, { ...A, '.env': 'KEY=[MASKED]\n' });
  expect(notices.join('\n')).toContain('in the place of a secret: .env, c.yml');
});

test("a finished step's check that fails in a recheck can be waived", async () => {
  const repo = await loaded([[['a.txt'], `mkdir ${folder()}/once`, 'test -s a.txt']]);
  await work(repo, A);
  await repo.call(buildReview, { recheck: true, prove: false });
  expect(statuses((await repo.call(nextStep, { waive: 'It runs once.' })).checks)).toEqual(['NOT RUN', 'PASS']);
  await repo.call(buildReview, { prove: false });
  expect((await repo.load(ACCEPT)).phase).toBe('accepted');
});

test('the rest of Final acceptance runs after a failure', async () => {
  const repo = await loaded([[['a.txt'], 'true']], { final: ['false', 'grep -q one a.txt'] });
  const { checks, counts } = await work(repo, A);
  expect([statuses(checks), counts]).toEqual([['PASS', 'FAIL', 'PASS'], { failed: 1, needReview: 0 }]);
});

test.each([
  [{ expect: 'prints one' }, 'PASS', 'corrected the result to: prints one'],
  [{ waive: 'It is a typo.' }, 'NOT RUN', 'waived it: It is a typo.'],
])('after %j the other checks run, the review shows it, and ACCEPT needs no force', async (options, status, words) => {
  const repo = await loaded([[['a.txt'], ['cat a.txt', 'prints won'], 'test -s a.txt']]);
  await work(repo, A);
  expect(statuses((await repo.call(nextStep, options)).checks)).toEqual([status, 'PASS', 'PASS']);
  const report = await repo.call(buildReview);
  expect(report.verified).toBe(false);
  expect(said(report)).toMatch(new RegExp(`prints won failed .* ${words}`));
  expect((await repo.load(ACCEPT)).phase).toBe('accepted');
});

test("the config's shell and env are shown, frozen, and pass the risk guard", async () => {
  const config = (more) => JSON.stringify({ env: { WORD: 'one' }, ...more });
  const repo = repository({ 'planrelay.config.json': config({ shell: 'git reset --hard; bash -c' }) });
  const [text, options] = [planText([[null, ['printenv WORD', 'prints one']]]), { cwd: repo.root }];
  expect((await loadMessage(text, options)).action.type).toBe('approve_plan');
  repo.write('planrelay.config.json', config());
  expect((await loadMessage(text, options)).notices).toContain('Checks get these variables: WORD=one');
  repo.write('planrelay.config.json', config({ env: { WORD: 'two' } }));
  expect((await nextStep(options)).verified).toBe(true);
});

test("a secret among the config's variables is masked in a check's output", async () => {
  const start = repository({ 'planrelay.config.json': JSON.stringify({ env: { API_TOKEN: 'Zq81vLm02xTr' } }) });
  const repo = await loaded([[['a.txt'], 'printenv API_TOKEN; false']], {}, start);
  expect((await work(repo, A)).checks[0].output.trim()).toBe('[MASKED]');
});
