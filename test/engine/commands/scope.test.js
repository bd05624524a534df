import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { buildReview, nextStep, readStatus, undoRun } from '../../../src/index.js';
import { repository } from '../../support/repository.js';
import { finished, loaded, said, TWO_STEPS } from '../../support/runs.js';

test('a change outside the step blocks at no cost, until it is explained', async () => {
  const repo = await loaded();
  repo.write('stray.txt', 'x\n');
  for (const _ of [1, 2, 3, 4]) await repo.call(nextStep);
  expect(await repo.call(readStatus)).toMatchObject({
    phase: 'executing',
    work: { failures: 0, obstacle: { kind: 'scope', outside: ['stray.txt'] } },
  });
  expect((await repo.call(nextStep, { note: 'It is needed.' })).work.obstacle.kind).toBe('failure');
  repo.write('a.txt', 'one\n');
  expect((await repo.call(nextStep)).action.step).toBe(2);
  const report = await repo.call(buildReview);
  expect(said(report)).toContain("Changed, but in no step's Files: `stray.txt`");
  expect(said(report, 'claimed')).toBe('Step 1 (on changing stray.txt): It is needed.');
});

test('a note explains only the changes that were there when it was given', async () => {
  const repo = await loaded();
  await repo.call(nextStep, { note: 'Anything goes.' });
  repo.write('stray.txt', 'x\n');
  expect((await repo.call(nextStep)).work.obstacle.outside).toEqual(['stray.txt']);
});

test('a forbidden path is listed at load and blocks, note or not', async () => {
  const repo = await loaded(TWO_STEPS, { doNot: 'Edit `README.md`' });
  repo.write('README.md', 'changed\n');
  expect((await repo.call(nextStep, { note: 'Tidied.' })).work.obstacle.forbidden).toEqual(['README.md']);
  expect(said(await repo.call(buildReview))).toContain('Changed, though "Do not" forbids it: `README.md`');
});

test('listing a folder does not lift the ban on a file in it, but listing a file in a banned folder does', async () => {
  const repo = await loaded([[['src/', 'lib/own.js'], 'test -d .']], { doNot: 'Edit `src/keys.js` or `lib/`' });
  for (const name of ['src/keys.js', 'src/free.js', 'lib/own.js', 'lib/other.js']) repo.write(name, 'x\n');
  expect((await repo.call(nextStep)).work.obstacle).toMatchObject({
    forbidden: ['lib/other.js', 'src/keys.js'],
    outside: [],
  });
});

test('unspecified Files are never enforced', async () => {
  const repo = await loaded([[null, 'test -d .']]);
  repo.write('anything.txt', 'x\n');
  expect((await repo.call(nextStep)).phase).toBe('finished');
});

test('lockfiles and what a check wrote are reported, and never block', async () => {
  const repo = await loaded([[['a.txt'], 'echo x >> cache.out; echo x >> README.md; test -f a.txt']], {
    doNot: 'Edit `README.md`',
  });
  repo.write('package-lock.json', '{}\n');
  await repo.call(nextStep);
  repo.write('a.txt', '');
  expect((await repo.call(nextStep)).phase).toBe('finished');
  const observed = said(await repo.call(buildReview));
  expect(observed).toContain('Generated files that changed: `package-lock.json`');
  expect(observed).toContain('Written by a check: `README.md`, `cache.out`');
});

test("a check's write to a forbidden file does not cover the executor's", async () => {
  const repo = await loaded([[[], 'echo x >> README.md; false']], { doNot: 'Edit `README.md`' });
  await repo.call(nextStep);
  repo.write('README.md', 'mine\n');
  expect((await repo.call(nextStep)).work.obstacle.forbidden).toEqual(['README.md']);
});

test('adopted edits are out of scope, out of the diff and safe from undo', async () => {
  const repo = await loaded(TWO_STEPS, {}, repository({ 'docs/notes.md': 'old\n' }));
  repo.write('a.txt', 'one\n');
  repo.write('docs/notes.md', 'my own edit\n');
  repo.write('docs/new.md', 'my own file\n');
  expect((await nextStep({ cwd: repo.at('docs'), adopt: ['notes.md', 'new.md'] })).action.step).toBe(2);
  const report = await repo.call(buildReview);
  expect(report.review.diff.patch).not.toContain('my own');
  expect(said(report)).toMatch(/Adopted .*`docs\/notes.md`/);
  await repo.call(undoRun, { all: true });
  expect([repo.read('docs/notes.md'), repo.read('docs/new.md'), repo.has('a.txt')]).toEqual([
    'my own edit\n',
    'my own file\n',
    false,
  ]);
});

test("adopting a file cannot hide the executor's earlier work on it", async () => {
  const repo = await loaded();
  repo.write('a.txt', 'one\n');
  await repo.call(nextStep);
  repo.write('a.txt', 'one\nmine\n');
  repo.write('b.txt', 'two\n');
  await repo.call(nextStep, { adopt: ['a.txt'] });
  expect((await repo.call(buildReview)).review.diff.patch).toMatch(/^\+one$/m);
  await repo.call(undoRun, { all: true });
  expect(repo.read('a.txt')).toBe('one\nmine\n');
});

test('adopting a path that has not changed is refused', async () => {
  await expect((await loaded()).call(nextStep, { adopt: ['typo.txt'] })).rejects.toMatchObject({ code: 'USAGE' });
});

test('adopting the root folder takes every change', async () => {
  const repo = await loaded();
  repo.write('mine.txt', 'x\n');
  expect((await repo.call(nextStep, { adopt: ['.'] })).notices).toEqual(['Adopted as your own edits: mine.txt']);
});

test('a review does not lift a block', async () => {
  const repo = await finished({ doNot: 'Edit `README.md`' });
  repo.write('README.md', 'changed\n');
  expect((await repo.call(buildReview)).notices).toEqual(['Changed, though "Do not" forbids it: `README.md`']);
  expect(await repo.call(nextStep)).toMatchObject({
    verified: false,
    work: { obstacle: { forbidden: ['README.md'] } },
  });
});

test("a formatter's write does not cover the executor's later edit", async () => {
  const repo = await loaded([[[], 'echo formatted >> README.md'], TWO_STEPS[1]]);
  await repo.call(nextStep);
  repo.write('README.md', 'rewritten\n');
  expect((await repo.call(nextStep)).work.obstacle.outside).toEqual(['README.md']);
});

test('a lockfile that Do not names blocks, unless a check wrote it', async () => {
  const repo = await loaded([[[], 'echo 1 > yarn.lock']], { doNot: 'Edit `package-lock.json` or `yarn.lock`' });
  repo.write('package-lock.json', '{}\n');
  expect((await repo.call(nextStep, { note: 'It is needed.' })).work.obstacle.forbidden).toEqual(['package-lock.json']);
  fs.rmSync(path.join(repo.root, 'package-lock.json'));
  expect((await repo.call(nextStep)).phase).toBe('finished');
  expect(said(await repo.call(buildReview))).toContain('"Do not" forbids it: `yarn.lock`');
});

test('a note on a stray file is no account of a manual check', async () => {
  const repo = await loaded([[[], [null, 'the page looks right']]]);
  repo.write('stray.txt', 'x\n');
  expect((await repo.call(nextStep, { note: 'It is needed.' })).work.obstacle.kind).toBe('manual-check');
  expect((await repo.call(nextStep, { note: 'It looks right.' })).phase).toBe('finished');
});
