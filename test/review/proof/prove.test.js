import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { applyPlan, buildReview, drivePlan, nextStep, runPlan } from '../../../src/index.js';
import { folder, repository, saved } from '../../support/repository.js';
import { loaded, planText, revise, said, start, until } from '../../support/runs.js';
import { BROKEN, EMPTY, FIXED, fixed, proofsOf, SOUND, testOf, watchedReview, worked } from './support.js';

const withConfig = (config, files = {}) => ({ ...files, 'planrelay.config.json': JSON.stringify(config) });
const ONE = { 'a.txt': 'one\n' };

describe('what a check does without the change', () => {
  test('a sound test fails, is tried once for one tree, and leaves no result', async () => {
    const repo = await fixed(SOUND);
    const first = await watchedReview(repo);
    expect(first.proof).toEqual([
      { step: 1, command: 'node --test', without: 'fails', reason: expect.stringContaining('exit 1') },
    ]);
    expect(first).toMatchObject({ verified: true, checks: [], tried: ['without the change', 'with the change'] });
    expect(first.markdown).toContain('- Without the change: it fails: ');
    expect(first.review.deviations).toEqual([]);
    expect(repo.read('.ai-review/events.jsonl')).not.toContain('"FAIL"');
    expect(await watchedReview(repo)).toMatchObject({ proof: first.proof, tried: [] });

    repo.write('add.test.mjs', testOf(EMPTY));
    const second = await watchedReview(repo);
    expect(second).toMatchObject({ verified: true, proof: [{ without: 'passes' }] });
    expect(said(second)).toContain('Step 1: `node --test` passes without the change too');
  });

  test('a failure to load says so', async () => {
    expect(await proofsOf(await fixed('', undefined, ONE))).toEqual([
      expect.stringMatching(/^fails: .*does not load or compile/),
    ]);
  });

  test('a count that later steps outgrow is not held against a test, and one run serves both steps', async () => {
    const step = (name, count) => [
      ['add.mjs', name],
      ['node --test', `${count} passed`],
    ];
    const repo = await loaded([step('a.test.mjs', 1), step('b.test.mjs', 2)], {}, repository({ 'add.mjs': BROKEN }));
    for (const name of ['a.test.mjs', 'b.test.mjs']) {
      repo.write('add.mjs', `${FIXED}// ${name}\n`);
      repo.write(name, testOf(EMPTY));
      await repo.call(nextStep);
    }
    const { proof, tried } = await watchedReview(repo);
    expect(proof.map(({ without }) => without)).toEqual(['passes', 'passes']);
    expect(tried.filter((variant) => variant === 'without the change')).toHaveLength(1);
  });

  test('a check that fails in any copy proves nothing', async () => {
    const repo = await worked(ONE, { 'a.txt': 'two\n' }, ['grep -q two a.txt && test -f .git/HEAD']);
    expect(await proofsOf(repo)).toEqual([
      expect.stringMatching(/^unknown: it does not pass in the scratch copy even with the change/),
    ]);
  });

  test("what one pass leaves behind does not serve the other's checks", async () => {
    const repo = repository({ ...ONE, '.gitignore': 'out\n', 'build.test.sh': 'echo built > out\n' });
    const run = await loaded([[['a.txt'], 'test -f out', 'sh build.test.sh']], {}, repo);
    for (const name of ['a.txt', 'out']) repo.write(name, 'two\n');
    await run.call(nextStep);
    expect((await proofsOf(run))[0]).toMatch(/^unknown: it does not pass in the scratch copy/);
  });

  test('a script or a test file that the change adds is no proof', async () => {
    const edits = { 'package.json': '{ "scripts": { "test": "node check.mjs all" } }', 'check.mjs': testOf(EMPTY) };
    const start = { 'add.mjs': BROKEN, 'package.json': '{}' };
    expect(await proofsOf(await worked(start, edits, ['npm test', 'node check.mjs all']))).toEqual([
      'unknown: without the change, its program, script or target does not exist',
      'unknown: it cannot run without `check.mjs`, which the change adds',
    ]);
  });

  test('a pass says nothing when tests were taken back, or are what it reads', async () => {
    const start = { 'add.mjs': BROKEN, 'check.mjs': testOf(EMPTY), 'empty.test.mjs': testOf(EMPTY) };
    const edits = { 'add.mjs': FIXED, 'check.mjs': testOf(SOUND), 'test/a.txt': 'x\n' };
    expect(
      await proofsOf(await worked(start, edits, ['node --test check.mjs empty.test.mjs', 'grep -q x test/a.txt'])),
    ).toEqual([
      'unknown: tests that check.mjs holds or names are reverted along with it',
      'unknown: it reads tests, which the copy does not revert',
    ]);
  });

  test('a pass that rests on ignored files says nothing', async () => {
    const repo = repository({ '.gitignore': 'dist\n' });
    repo.write('dist/new.js', '');
    expect(await proofsOf(await worked(repo, ONE, ['test ! -e dist/old.js']))).toEqual([
      'unknown: it reads ignored files, which the copy does not revert',
    ]);
  });

  test('a round of tests alone has nothing to take back', async () => {
    const repo = await worked({ 'add.mjs': FIXED }, { 'add.test.mjs': testOf(SOUND) }, ['node --test']);
    expect(await proofsOf(repo)).toEqual(['unknown: the round changed only tests']);
  });

  test.each([
    ['the same tests', {}, 'fails'],
    ['other tests', { 'add.test.mjs': testOf(EMPTY) }, 'passes'],
  ])('what was seen red is tried only if it now has other tests: %s', async (_name, edits, without) => {
    const steps = [
      [['add.test.mjs'], ['node --test', 'fails']],
      [['add.mjs', 'add.test.mjs'], 'node --test'],
    ];
    const repo = await loaded(steps, {}, repository({ 'add.mjs': BROKEN }));
    repo.write('add.test.mjs', testOf(SOUND));
    await repo.call(nextStep);
    for (const [name, text] of Object.entries({ 'add.mjs': FIXED, ...edits })) repo.write(name, text);
    await repo.call(nextStep);
    const { proof, tried } = await watchedReview(repo);
    expect(proof).toMatchObject([{ step: 2, without }]);
    expect(tried.includes('without the change')).toBe(without === 'passes');
  });

  test('a failed attempt at the work is not a run without it', async () => {
    const repo = await worked({ 'add.mjs': BROKEN }, { 'add.mjs': '}', 'add.test.mjs': testOf(EMPTY) }, [
      'node --test',
    ]);
    repo.write('add.mjs', FIXED);
    await repo.call(nextStep);
    expect(await proofsOf(repo)).toEqual([expect.stringMatching(/^passes/)]);
  });

  test('an ignored file that the plan adds is taken back, and one that it edits cannot be', async () => {
    const repo = repository({ '.gitignore': 'a.txt\n' });
    expect(await proofsOf(await worked(repo, ONE, ['test -f a.txt']))).toEqual([expect.stringMatching(/^fails/)]);
    fs.rmSync(repo.at('.ai-review'), { recursive: true });
    expect(await proofsOf(await worked(repo, { 'a.txt': 'two\n' }, ['grep -q two a.txt']))).toEqual([
      'unknown: no snapshot holds a.txt, so its change cannot be reverted',
    ]);
  });
});

describe('what leads to the original', () => {
  test('output that was built from the change is not there', async () => {
    const edits = { 'add.mjs': FIXED, 'add.test.mjs': testOf(SOUND, './dist/add.mjs') };
    const start = { '.gitignore': 'dist\n', 'add.mjs': BROKEN, 'test.sh': 'mkdir -p dist; cp -u add.mjs dist\n' };
    const building = await worked(start, edits, ['sh test.sh && node --test add.test.mjs']);
    expect(await proofsOf(building)).toEqual([expect.stringMatching(/^fails/)]);
    expect(building.read('dist/add.mjs')).toBe(FIXED);

    const stale = await loaded([[Object.keys(edits), 'node --test add.test.mjs']], {}, repository(start));
    for (const [name, text] of Object.entries({ ...edits, 'dist/add.mjs': FIXED })) stale.write(name, text);
    await stale.call(nextStep);
    expect(await proofsOf(stale)).toEqual([expect.stringMatching(/^unknown: it does not pass in the scratch copy/)]);
  });

  test('a copy of the change among the dependencies makes a pass unknown', async () => {
    const repo = repository({ '.gitignore': 'node_modules\n', 'add.mjs': BROKEN });
    repo.write('node_modules/lib/add.mjs', FIXED);
    const edits = { 'add.mjs': FIXED, 'add.test.mjs': testOf(SOUND, 'lib/add.mjs') };
    expect(await proofsOf(await worked(repo, edits, ['node --test']))).toEqual([
      'unknown: the dependencies hold an installed copy of add.mjs',
    ]);
  });
});

describe('when it runs', () => {
  const plan = planText([[['a.txt'], 'grep -q two a.txt']], { change: 'Create `a.txt`:\n\n```\ntwo\n```\n' });

  test.each([
    ['apply', (_repo, options) => applyPlan(plan, options), true],
    [
      'drive',
      (repo, options) => drivePlan(plan, { ...options, executor: async () => repo.write('a.txt', 'two') }),
      true,
    ],
    ['run', (repo, options) => runPlan(plan, options, repo.write('a.txt', 'two')), false],
  ])('%s has its default, and takes the other', async (_name, call, byDefault) => {
    for (const prove of [undefined, !byDefault]) {
      const repo = repository();
      const { proof, markdown } = await call(repo, { cwd: repo.root, prove });
      expect(proof?.[0].without).toBe((prove ?? byDefault) ? 'fails' : undefined);
      expect(markdown.includes('Without the change')).toBe(prove ?? byDefault);
    }
  });

  test('the flags', async () => {
    const repo = await worked(ONE, { 'a.txt': 'two\n' }, ['grep -q two a.txt']);
    expect(repo.cli('review', '--no-prove', '--json').json.proof).toBeUndefined();
    repo.cli('abort');
    expect(repo.cli('run', saved(plan), '--prove').stdout).toContain(
      'Good: 1 check fails without the change, so it tests the change.',
    );
  });

  const SLOW = { ...ONE, 'test.sh': 'grep -q two a.txt || { touch started; sleep 30; }' };
  const slow = (config) =>
    worked(withConfig(config, SLOW), { 'a.txt': 'two\n' }, ['grep -q two a.txt', 'sh test.sh', 'test -s a.txt']);

  test('the budget leaves the rest unknown, and the work cannot change it', async () => {
    const repo = await worked(withConfig({ proveBudget: 0 }, ONE), { 'a.txt': 'two\n' }, ['test -s a.txt']);
    repo.write('planrelay.config.json', '{}');
    expect(await proofsOf(repo)).toEqual(['unknown: the budget of 0 s (`proveBudget`) did not suffice']);
  });

  test('a check that hangs without the change ends with the budget', async () => {
    const repo = await slow({ proveBudget: 1 });
    expect((await proofsOf(repo))[1]).toMatch(/^unknown: (the budget of 1 s|without the change it did not finish)/);
  });

  test.each([
    ['SIGINT', 130],
    ['SIGKILL', 'SIGKILL'],
  ])('%s leaves no copy', async (signal, status) => {
    const [TMPDIR, repo] = [folder(), await slow({})];
    // From version 22 on, Node would keep a cache of its own in that folder.
    const review = start(repo, ['review', '--prove'], { TMPDIR, NODE_DISABLE_COMPILE_CACHE: '1' });
    const hasStarted = (name) => fs.existsSync(path.join(TMPDIR, name, 'copy', path.basename(repo.root), 'started'));
    await until(() => fs.readdirSync(TMPDIR).some(hasStarted));
    expect(fs.readdirSync(TMPDIR)).toHaveLength(1);
    expect(await review.kill(signal)).toBe(status);
    await until(() => fs.readdirSync(TMPDIR).length === 0);
    expect(repo.has('.ai-review/review.md')).toBe(false);
  });
});

describe('failed before', () => {
  const MARK = /^Final acceptance: `(.*)` failed before/gm;
  const marked = async (repo) =>
    [...said(await repo.call(buildReview, { prove: true })).matchAll(MARK)].map(([, command]) => command);

  test('marks an old failure, and not one that the work made or changed', async () => {
    const final = ['grep -q tidy a.txt', 'grep -q one a.txt', 'diff a.txt b.txt'];
    const repo = await worked({ ...ONE, 'b.txt': 'b\n' }, { 'a.txt': 'two\n' }, ['true'], { final });
    expect(await marked(repo)).toEqual(['grep -q tidy a.txt']);
  });

  test.each([
    [SOUND, ['node --test']],
    ['assert.fail();', []],
  ])('a test that was red stays so beside a new one that says %s', async (body, commands) => {
    const start = { 'add.mjs': BROKEN, 'old.test.mjs': testOf('assert.equal(1, 2);').replace('adds', 'old') };
    const edits = { 'add.mjs': FIXED, 'add.test.mjs': testOf(body) };
    expect(await marked(await worked(start, edits, ['true'], { final: ['node --test'] }))).toEqual(commands);
  });

  test('what an earlier round broke did not fail before', async () => {
    const final = ['grep -q one a.txt'];
    const repo = await worked(ONE, { 'a.txt': 'two\n' }, ['true'], { final });
    await repo.call(buildReview, { prove: true });
    await repo.load(revise(planText([[['b.txt'], 'true']], { final })));
    repo.write('b.txt', 'b\n');
    expect((await repo.call(nextStep)).checks.at(-1).status).toBe('FAIL');
    expect(await marked(repo)).toEqual([]);
  });
});
