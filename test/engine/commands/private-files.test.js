// What may leave for the chat, through a whole run.
import fs from 'node:fs';
import { expect, test, vi } from 'vitest';
import { abortRun, applyPlan, askArchitect, buildReview, nextStep, runPlan } from '../../../src/index.js';
import { repository } from '../../support/repository.js';
import { loaded, planText, said } from '../../support/runs.js';

const ROW = 'Alice,91234';
const SECRET = 'Rk27ttW4nQb85m';

function withPayroll() {
  const repo = repository({ '.gitignore': 'private/\n.env\n' });
  repo.write('private/pay.csv', `name,salary\n${ROW}\n`);
  return repo;
}

const replacing = (file, old) =>
  `\n\n\`\`\`\n${file}\n<<<<<<< SEARCH\n${old}\n=======\nname,pay\n>>>>>>> REPLACE\n\`\`\`\n`;
const RENAME = 'Rename `private/pay.csv` to `pay.csv`.';
const BOTH = [[['private/pay.csv', 'pay.csv'], 'true']];

test('a file that was ignored at the start is named and not quoted, until the run ends', async () => {
  const repo = await loaded([[null, 'true']], {}, withPayroll());
  repo.write('.gitignore', 'dist/\n');
  await repo.call(nextStep);
  const report = await repo.call(buildReview);
  expect(said(report)).toMatch(/git ignored before the work.*`private\/pay.csv` \(\+2 -0\)/);
  expect(report.review.diff.patch).toContain('+dist/');
  expect(JSON.stringify(report)).not.toContain(ROW);
  const ask = async () =>
    (await askArchitect('Go', { cwd: repo.root, files: ['private/pay.csv', '.gitignore'] })).markdown;
  expect(await ask()).not.toContain(ROW);
  await repo.call(abortRun);
  expect(await ask()).toContain(ROW);
});

test('`run` does not quote a file that the finished work has stopped ignoring', async () => {
  const repo = withPayroll();
  repo.write('.gitignore', 'dist/\n');
  const { markdown } = await runPlan(planText([[null, 'true']]), { cwd: repo.root });
  expect([markdown.includes('+dist/'), markdown.includes(ROW)]).toEqual([true, false]);
});

test('whatever its name, an ignored file is left out, as is a file that is too large to search', async () => {
  const names = ['a b.csv', '급여 "1".csv', 'tab\t.csv', 'x b/y.csv'];
  const repo = repository({ '.gitignore': '*.csv\n', link: 'one\n' });
  for (const name of names) repo.write(name, `${ROW}\n`);
  repo.write('.gitignore', '');
  repo.write('dump.txt', `${'x'.repeat(1023)}\n`.repeat(17 * 1024));
  fs.rmSync(repo.at('link'));
  fs.symlinkSync('a b.csv', repo.at('link'));
  repo.write('z.txt', 'DB_PASSWORD=quinces\n');
  const report = await runPlan(planText([[null, 'true']]), { cwd: repo.root });
  expect(report.markdown).not.toContain(ROW);
  expect(report.review.diff.patch).toMatch(/^-one$.*^\+a b.csv$.*^\+DB_PASSWORD=\[MASKED\]$/ms);
  expect(said(report)).toMatch(/over 16 MB.*`dump.txt` \(\+17408 -0\)/);
  expect(said(report).match(/\.csv` \(\+1 -0\)/g)).toHaveLength(names.length);
});

test('a planned file that an executor moves out of an ignored folder is not quoted', async () => {
  const repo = await loaded(BOTH, {}, withPayroll());
  fs.renameSync(repo.at('private/pay.csv'), repo.at('pay.csv'));
  await repo.call(nextStep);
  const { markdown } = await repo.call(buildReview);
  expect([markdown.includes('`pay.csv` (+2 -0)'), markdown.includes(ROW)]).toEqual([true, false]);
});

test.each([
  ['an edit that does not fit', replacing('private/pay.csv', 'name,wage'), 'refusal.md'],
  ['a rename, and an edit that does not fit', RENAME + replacing('pay.csv', 'name,wage'), 'refusal.md'],
  ['a rename, and an edit', RENAME + replacing('pay.csv', 'name,salary'), 'review.md'],
])('neither the dry run nor the message quotes an ignored file after %s', async (_, change, message) => {
  const repo = withPayroll();
  const apply = (options) => applyPlan(planText(BOTH, { change }), { cwd: repo.root, prove: false, ...options });
  expect(JSON.stringify([await apply({ dryRun: true }), await apply()])).not.toContain(ROW);
  expect(repo.read(`.ai-review/${message}`)).not.toContain(ROW);
});

test('values that were known at the start stay masked, and are not stored', async () => {
  const start = withPayroll();
  start.write('.env', `ANYTHING=${SECRET}\n`);
  vi.stubEnv('DEPLOY_TOKEN_EU', 'quince-and-medlar');
  const repo = await loaded([[['a.txt'], 'cat a.txt']], {}, start);
  vi.unstubAllEnvs();
  fs.rmSync(repo.at('.env'));
  repo.write('a.txt', `${SECRET} quince-and-medlar\n`);
  await repo.call(nextStep);
  const { review } = await repo.call(buildReview);
  expect(review.diff.patch).toContain('+[MASKED] [MASKED]\n');
  expect(review.verification[0].output).toBe('[MASKED] [MASKED]');
  expect(repo.read('.ai-review/private.json')).not.toMatch(/Rk27|quince/);
});

test.each([
  ['package-lock.json', 3000, false],
  ['package-lock.json', 3, true],
  ['web/app.min.js', 60, false],
])('%s with %i new lines is in the Diff: %s', async (file, count, isShown) => {
  const repo = repository();
  repo.write(file, 'entry\n'.repeat(count));
  repo.write('a.txt', 'one\n');
  const report = await runPlan(planText([[null, 'true']]), { cwd: repo.root });
  expect(report.review.diff.patch).toContain('+one');
  expect(report.review.diff.patch.includes('+entry')).toBe(isShown);
  expect(said(report).includes(`generated files: \`${file}\` (+${count} -0)`)).toBe(!isShown);
});

test('a check that prints or copies an ignored file does not quote it', async () => {
  const repo = withPayroll();
  const command = 'cp private/pay.csv a.txt && cat a.txt && grep -rn Alice private && echo "($(tail -1 a.txt))"';
  const report = await applyPlan(planText([[['a.txt'], command]], { change: 'Create an empty file `a.txt`.' }), {
    cwd: repo.root,
    prove: false,
  });
  expect(report.markdown).toContain('private/pay.csv:2:[MASKED]');
  expect(JSON.stringify(report)).not.toContain(ROW);
});

test('what an ignored file shares with the project stays readable', async () => {
  const repo = repository({ '.gitignore': 'local.ini\nnotes\n', 'example.ini': 'colour = green\n' });
  repo.write('local.ini', 'colour = green\n');
  repo.write('notes', `colour = green\n${ROW}\n`);
  await loaded([[null, 'true']], {}, repo);
  const { markdown } = await askArchitect('Go', { cwd: repo.root, files: ['example.ini'], run: ['cat notes'] });
  expect([markdown.match(/colour = green/g).length, markdown.includes(ROW)]).toEqual([2, false]);
});
