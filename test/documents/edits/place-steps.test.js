import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseDocument } from '../../../src/documents/document.js';
import { describeMismatches } from '../../../src/documents/edits/describe-mismatches.js';
import { placeSteps } from '../../../src/documents/edits/place-steps.js';
import { previewDiff } from '../../../src/documents/edits/preview-diff.js';
import { folder } from '../../support/repository.js';
import { block, numbered, reader, step, textsOf } from './support.js';

const edit = (file, old, fresh) => step([file], block(file, old, fresh));
const certain = (disk, ...steps) =>
  placeSteps(steps, reader(disk)).flatMap(({ problems }, index) =>
    problems.map((one) => ({ ...one, step: index + 1 })),
  );
const stepsOf = (problems) => problems.map((problem) => problem.step);

describe('placing several steps', () => {
  test('places each step on the result of those before', () => {
    const steps = [edit('a.js', '', 'one'), edit('a.js', 'one', 'two'), step(['a.js'], 'Delete `a.js`.')];
    expect(placeSteps(steps, reader({})).map(({ placement }) => textsOf(placement))).toEqual([
      { 'a.js': 'one\n' },
      { 'a.js': 'two\n' },
      { 'a.js': null },
    ]);
  });

  test.each([
    [['a.js'], [3]],
    [['*.js'], []],
    [null, []],
    [[], [2, 3]],
  ])('after a prose step with Files %j, the certain mismatches are in steps %j', (files, numbers) => {
    const steps = [step(files, 'Rework it.'), edit('a.js', 'x', 'y'), edit('b.js', 'x', 'y')];
    expect(stepsOf(certain({ 'a.js': 'a\n', 'b.js': 'b\n' }, ...steps))).toEqual(numbers);
  });

  test('an edit that is wrong in any file is certain after a prose step too', () => {
    expect(stepsOf(certain({}, step(['a.js'], 'Write it.'), edit('a.js', 'x', 'key=[MASKED]')))).toEqual([2]);
  });

  test('finds every mismatch of a file, but none that only follows from another', () => {
    const steps = [edit('a.js', 'typo()', 'made()'), edit('a.js', 'made()', 'b()'), edit('a.js', 'other()', 'c()')];
    expect(stepsOf(certain({ 'a.js': 'a()\n' }, ...steps))).toEqual([1, 3]);
  });

  test('says when an earlier edit took the old text away', () => {
    const [problem] = certain({ 'a.js': 'a\n' }, edit('a.js', 'a', 'b'), edit('a.js', 'a', 'c'));
    expect(problem).toMatchObject({ message: expect.stringMatching(/earlier edit/), nearest: { lines: ['a'] } });
  });
});

describe('the message for the architect', () => {
  const same = async (text) => text;
  const keep = { text: same, quote: same };

  test('shows the edit, why it failed and the real nearest lines', async () => {
    const problems = certain({ 'a.js': numbered(500) }, edit('a.js', 'export const v300 = 7;', 'x'));
    const message = await describeMismatches(problems, keep);
    for (const part of [
      'step 1, `a.js`',
      'v300 = 7;',
      'matches none',
      'from line 296',
      'v300 = 300;',
      'Nothing was written',
    ])
      expect(message).toContain(part);
    expect(message).not.toContain('v200');
    expect(parseDocument(message).kind).toBeNull();
  });

  test('masks the whole file before it cuts', async () => {
    const mask = async (text, file) =>
      file === 'a.js' && text.startsWith('SECRETS') ? text.replace(/= \d+/g, '= ?') : text;
    const problems = certain({ 'a.js': `SECRETS\n${numbered(99)}` }, edit('a.js', 'export let v50', 'x'));
    expect(await describeMismatches(problems, { ...keep, quote: mask })).toContain('export const v50 = ?;');
  });

  test("keeps a file's fences inside its own", async () => {
    const message = await describeMismatches(certain({ 'a.md': '````\n# x\n' }, edit('a.md', 'y', 'z')), keep);
    expect(message).toContain('`````\n````\n# x\n`````');
  });

  test('stays small however much failed', async () => {
    const steps = Array.from({ length: 150 }, (_, n) => edit(`f${n}.js`, `${'long '.repeat(200)}\n`.repeat(5), 'x'));
    const problems = placeSteps(steps, () => numbered(50)).flatMap((one) => ({ ...one.problems[0], step: 1 }));
    const message = await describeMismatches(problems, keep);
    expect(message.length).toBeLessThan(50_000);
    expect(message).toMatch(/150 edits do not fit.*And \d+ more.*whole corrected/s);
  });
});

test('git applies the preview to the same result', async () => {
  const disk = { 'a.txt': 'a\r\nb', 'gone.txt': 'x\n', 'same.txt': 's\n', 'big.txt': numbered(1200) };
  const after = { 'a.txt': 'a\r\nB\r\n', 'gone.txt': null, 'same.txt': 's\n', 'big.txt': 'z\n'.repeat(1200), new: 'n' };
  const root = folder();
  for (const [name, text] of Object.entries(disk)) fs.writeFileSync(path.join(root, name), text);
  const files = Object.entries(after).map(([name, text]) => ({ path: name, text }));
  const input = await previewDiff([{ path: 'new', text: 'first draft' }, ...files], reader(disk));
  execFileSync('git', ['-c', 'core.autocrlf=false', 'apply'], { cwd: root, input, stdio: 'pipe' });
  const read = (name) => (fs.existsSync(path.join(root, name)) ? fs.readFileSync(path.join(root, name), 'utf8') : null);
  expect(Object.keys(after).map(read)).toEqual(Object.values(after));
  expect(input).not.toContain('same.txt');
});
