import { expect, test } from 'vitest';
import { buildReview, nextStep, readDiff, summarizeRun } from '../../../src/index.js';
import { repository } from '../../support/repository.js';
import { ACCEPT, finished, loaded, planText, revise } from '../../support/runs.js';

test("the diff holds all rounds and new files, and none of the person's earlier or later work", async () => {
  const start = repository();
  start.write('mine.txt', 'my notes\n');
  const repo = await finished({}, start);
  await repo.call(buildReview);
  await repo.load(revise(planText([[['b.txt'], 'grep -q three b.txt']])));
  repo.write('b.txt', 'three \x1b[2J\n');
  const open = await repo.call(readDiff);
  expect(open.files).toEqual(['a.txt', 'b.txt'].map((path) => ({ path, added: 1, removed: 0 })));
  expect(repo.cli('diff').stdout).toBe(open.patch.replace('\x1b', '␛'));

  await repo.call(nextStep);
  await repo.call(buildReview);
  await repo.load(ACCEPT);
  repo.write('a.txt', 'later\n');
  expect(await repo.call(readDiff)).toEqual(open);
});

test('with no run there is no diff', async () => {
  await expect(readDiff({ cwd: repository().root })).rejects.toMatchObject({ code: 'NO_RUN' });
});

test('the page masks secrets and leaves out what was ignored at the start, also once the run has ended', async () => {
  const start = repository({ '.gitignore': 'diary.txt\n' });
  start.write('diary.txt', 'dear diary\n');
  const repo = await loaded([[['.gitignore', 'a.js'], 'cat a.js']], {}, start);
  repo.write('.gitignore', '');
  repo.write('a.js', 'const DB_PASSWORD = "h8Zq2LmX9vTr";\n');
  await repo.call(nextStep, { note: 'diary.txt is no longer ignored' });
  await repo.call(buildReview);
  const open = await repo.call(summarizeRun, { html: true });
  expect((await repo.load(ACCEPT)).phase).toBe('accepted');
  for (const { text } of [open, await repo.call(summarizeRun, { html: true })]) {
    expect(text).toContain('[MASKED]');
    expect(text).not.toMatch(/h8Zq2LmX9vTr|dear diary/);
  }
});

test("the page shows a check's proof until the files change", async () => {
  const repo = await finished();
  await repo.call(buildReview, { prove: true });
  const page = async () => (await repo.call(summarizeRun, { html: true })).text;
  expect(await page()).toContain('Without the change');
  repo.write('a.txt', 'other\n');
  expect(await page()).toMatch(/^(?!.*Without the change).*Not verified/s);
});
