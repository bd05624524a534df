import { describe, expect, test } from 'vitest';
import { buildReview, nextStep, readStatus } from '../../../src/index.js';
import { withEarlierScripts } from '../../../src/review/proof/old-tests/selectors.js';
import { filesRunBy } from '../../../src/review/proof/test-paths.js';
import { folder, repository } from '../../support/repository.js';
import { loaded, planText, revise, said } from '../../support/runs.js';
import { BROKEN, EMPTY, FIXED, proofsOf, SOUND, testOf, watchedReview, worked } from './support.js';

const START = { 'add.mjs': FIXED, 'add.test.mjs': testOf(SOUND) };
const GUTTED = { 'add.mjs': BROKEN, 'add.test.mjs': testOf(EMPTY) };
const FAILS = 'The old tests fail on the new code (`add.test.mjs`, as before the change): `adds`.';

/** A step that lists `files`, and whose executor writes `edits` and explains them. */
async function edited(start, files, edits, check = 'node --test') {
  const repo = await loaded([[files, check]], {}, repository(start));
  for (const [name, text] of Object.entries(edits)) repo.write(name, text);
  await repo.call(nextStep, { note: 'needed' });
  return repo;
}

test('a test that the plan changes is named when its old form fails, and the work is verified', async () => {
  const report = await watchedReview(await worked(START, GUTTED, ['node --test']));
  expect(said(report)).toContain(FAILS);
  expect(report.verified).toBe(true);
});

test('one that no step lists costs VERIFIED, also in the next round, until a plan lists it', async () => {
  const start = { 'a.txt': 'one\n', 't.sh': 'grep -q one a.txt\n' };
  const repo = await edited(start, ['a.txt'], { 'a.txt': 'two\n', 't.sh': 'true\n' }, 'sh t.sh');
  const reason = { kind: 'old-tests-broken', paths: ['t.sh'] };
  expect(await watchedReview(repo)).toMatchObject({ verified: false, reasonsAgainst: [reason] });
  expect((await repo.call(readStatus)).verified).toBe(false);

  for (const [round, files] of [['a.txt'], ['a.txt', 't.sh']].entries()) {
    await repo.load(revise(planText([[files, 'sh t.sh']])));
    repo.write('a.txt', `${round}\n`);
    await repo.call(nextStep);
    expect((await watchedReview(repo)).verified).toBe(files.includes('t.sh'));
  }
});

test('a check that asks for a new test by name says nothing of the old ones', async () => {
  const tests = (...names) =>
    `import unittest\n${names.map((name) => `class ${name}(unittest.TestCase):\n  def test_a(self): pass\n`).join('')}`;
  const repo = await worked({ 'test_a.py': tests('Old') }, { 'test_a.py': tests('Old', 'New') }, [
    'python3 -m unittest test_a.New',
  ]);
  expect(said(await watchedReview(repo))).toMatch(/^The earlier form of `test_a.py` was not run/);
});

test('an unlisted file is not blamed for the failure of a listed one', async () => {
  const start = { ...START, 'other.test.mjs': testOf(EMPTY) };
  const repo = await edited(start, Object.keys(GUTTED), { ...GUTTED, 'other.test.mjs': `${testOf(EMPTY)}// Zero.\n` });
  expect(await watchedReview(repo)).toMatchObject({ verified: true });
});

test('a script that was narrowed runs as it was', async () => {
  const manifest = (script) => JSON.stringify({ scripts: { test: script } });
  const start = {
    ...START,
    'zero.test.mjs': testOf(EMPTY).replace('adds', 'zero'),
    'package.json': manifest('node --test'),
  };
  const edits = { 'add.mjs': BROKEN, 'package.json': manifest('node --test zero.test.mjs') };
  const report = await watchedReview(await edited(start, ['add.mjs'], edits, 'npm test'));
  expect(said(report)).toContain('(`package.json`, as before the change): `adds`');
  expect(report.verified).toBe(false);
});

test("a runner's config that the work adds is left out", async () => {
  const start = { ...START, 'run-tests.sh': 'test -f .mocharc.yml || node --test\n' };
  const repo = await edited(
    start,
    ['add.mjs'],
    { 'add.mjs': BROKEN, '.mocharc.yml': 'ignore: all\n' },
    'sh run-tests.sh',
  );
  expect(await watchedReview(repo)).toMatchObject({ verified: false, reasonsAgainst: [{ paths: ['.mocharc.yml'] }] });
});

test("a later step that guts a check's script has its first form run and shown", async () => {
  const repo = await loaded([1, 2].map(() => [['a.txt', 't.sh'], 'sh t.sh']));
  for (const [text, script] of [
    ['one', 'grep -q one a.txt'],
    ['two', 'true'],
  ]) {
    repo.write('a.txt', text);
    repo.write('t.sh', `${script}\n`);
    await repo.call(nextStep);
  }
  const text = said(await watchedReview(repo));
  expect(text).toContain('The old tests fail on the new code (`t.sh`, as after Step 1): `sh t.sh`: ');
  expect(text).toContain('\n-grep -q one a.txt');
});

test('a test that a later step only adds to needs no word, unless its old form was not run', async () => {
  const repo = await loaded(
    [1, 2].map(() => [['add.test.mjs'], 'node --test']),
    {},
    repository({ 'add.mjs': FIXED }),
  );
  for (const more of ['', "test('more', () => {});\n"]) {
    repo.write('add.test.mjs', testOf(SOUND) + more);
    await repo.call(nextStep);
  }
  expect(said(await watchedReview(repo))).toBe('');
  expect(said(await repo.call(buildReview))).toMatch(/Step 2 edited `add.test.mjs`.*was not run on the new code/s);
});

test('an old test that no check runs is said not to have run', async () => {
  const repo = await worked({ ...START, 'zero.test.mjs': testOf(EMPTY) }, GUTTED, ['node --test zero.test.mjs']);
  expect(said(await watchedReview(repo))).toContain(
    '`add.test.mjs` was not run on the new code, since no passing check',
  );
});

test('product code in a folder named fixtures is taken back', async () => {
  const edits = { 'src/fixtures/add.mjs': FIXED, 'add.test.mjs': testOf(SOUND, './src/fixtures/add.mjs') };
  const repo = await worked({ 'src/fixtures/add.mjs': BROKEN }, edits, ['node --test']);
  expect(await proofsOf(repo)).toEqual([expect.stringMatching(/^fails/)]);
});

test.each([
  ['sh t.sh unit', ['t.sh']],
  ['cd web && ./verify', ['web/verify']],
  ['node --test check.mjs && python3 -B v.py', ['check.mjs', 'v.py']],
  ['node cli.js add 2 3; ./app --help; node --check a.js; cat t.sh', []],
])('`%s` runs %j', (command, files) => expect(filesRunBy(command, folder(), '')).toEqual(files));

describe('package.json as it was', () => {
  const earlier = (before, now) => JSON.parse(withEarlierScripts(JSON.stringify(before), JSON.stringify(now)));

  test('has the old scripts and settings for tests, and all else of today', () => {
    const now = { type: 'module', scripts: { test: 'jest a', lint: 'eslint' }, jest: { roots: ['a'] } };
    expect(earlier({ scripts: { test: 'jest' } }, now)).toEqual({
      type: 'module',
      scripts: { test: 'jest', lint: 'eslint' },
    });
  });

  test("is today's very text when only a dependency changed", () => {
    const now = '{ "scripts": { "test": "jest" }, "dependencies": { "a": "1" } }';
    expect(withEarlierScripts('{ "scripts": { "test": "jest" } }', now)).toBe(now);
  });
});
