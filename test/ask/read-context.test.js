import { generateKeyPairSync, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { buildAnswers } from '../../src/ask/answers.js';
import { readContext } from '../../src/ask/read-context.js';
import { estimateTokens } from '../../src/text/tokens.js';
import { repository, saved } from '../support/repository.js';

const functions = (count) =>
  Array.from({ length: count }, (_, n) => `def part_${n}(x):\n\treturn x * ${n + 7000}\n\n`).join('');
const limit = (maxTokens) => ({ 'planrelay.config.json': JSON.stringify({ maxTokens }) });
const read = (files, wanted) => readContext({ cwd: repository(files, { commit: false }).root, ...wanted });

describe('parts of files', () => {
  test.each([':4-5', '#L4-L5', '#L4C2-L5C9', ':4–5', ':5,4', '#part_1', '::part_1', ':part_1()'])(
    'a.py%s',
    async (part) => {
      expect(await read({ 'a.py': functions(3) }, { files: [`a.py${part}`] })).toMatchObject({
        markdown: '## File `a.py`, lines 4-5 of 9\n\n```py\ndef part_1(x):\n\treturn x * 7001\n```\n',
        attached: [`a.py${part}`],
      });
    },
  );

  test('a range stops at the end of the file, and a name with a colon is a file first', async () => {
    const { markdown } = await read(
      { 'a.txt': '1\r\n2\r\n3\r\n', 'b:1': 'x\ny\n' },
      { files: ['a.txt:2-99', 'b:1:2', 'b:1'] },
    );
    expect(markdown.match(/^##.*|^[\dxy]$/gm).join('|')).toBe(
      '## File `a.txt`, lines 2-3 of 3|2|3|## File `b:1`, line 2 of 2|y|## File `b:1`|x|y',
    );
  });

  test('a part that cannot be sent says why', async () => {
    const reasons = {
      'mine.py:1': 'ignored by git, or empty',
      'a.py:10-12': 'the file ends at line 9',
      'a.py:5-2': 'the range ends before it starts',
      'a.py#missing': 'no definition of that name was found; an outline is sent instead',
      'a.txt#z': 'definitions are not read in this kind of file; ask for some of its 2 lines',
    };
    const files = { 'a.py': functions(3), 'a.txt': 'x\ny\n', 'mine.py': 'x', '.gitignore': 'mine.py' };
    const { refused } = await read(files, { files: Object.keys(reasons) });
    expect(refused.map(({ path, reason }) => [path, reason])).toEqual(Object.entries(reasons));
  });

  test('a file is masked before it is cut, and only what is sent is counted', async () => {
    const key = generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({ type: 'pkcs8', format: 'pem' });
    const { markdown, masked } = await read({ 'notes.txt': key }, { files: ['notes.txt:4'] });
    expect(markdown).toContain('```txt\n[MASKED]\n```\n\nA line with [MASKED] differs from the file');
    expect(masked).toEqual(['private key line (1×)']);
  });
});

describe('outlines', () => {
  test('stand in for files over the limit, and share the room with each other and with later files', async () => {
    const files = { ...limit(2000), 'a.py': functions(400), 'b.py': functions(400), 'c.txt': 'small\n' };
    const { markdown, attached, refused } = await read(files, { files: ['a.py', 'b.py', 'c.txt'] });
    expect(attached).toEqual(['c.txt']);
    expect(refused).toEqual(
      ['a.py', 'b.py'].map((path) => ({ path, reason: 'over the token limit; an outline is sent instead' })),
    );
    expect(markdown).toContain('## Outline of `b.py`, 1200 lines');
    expect(markdown).toMatch(/`b.py:1-2`.*`b.py#name`.*\n4-5 part_1\n.*more definitions are left out/s);
    expect(markdown).not.toContain('7001');
    expect(estimateTokens(markdown)).toBeLessThanOrEqual(2000);
  });

  test('show no secret', async () => {
    const token = `ghp_${randomBytes(18).toString('hex')}`;
    for (const count of [1, 90]) {
      const text = `const a = { '${token}': () => 1 };\n${'function f(first, second, third) {}\n'.repeat(count)}`;
      const { markdown } = await read({ ...limit(700), 'a.js': text }, { files: ['a.js#missing'] });
      expect([markdown.includes('[MASKED]'), markdown.includes(token)]).toEqual([true, false]);
    }
  });
});

describe('searches', () => {
  test('give the matching lines with two around them, from the files that may be sent', async () => {
    const repo = repository({
      'a.js': '1\n2\n3\n\trate(1.5)\n5\n6\n7\n',
      'b.js': 'rate(105)',
      '.gitignore': 'mine.js',
    });
    repo.write('mine.js', 'rate(1.5)');
    repo.write('.ai-review/plan.md', 'rate(1.5)');
    repo.write('a.bin', 'rate(1.5)\0');
    fs.symlinkSync(saved('rate(1.5)'), repo.at('link'));
    expect((await readContext({ cwd: repo.root, searches: ['rate(1.5)'] })).markdown).toBe(
      '## Search `rate(1.5)`\n\n1 line in 1 file.\n\n`a.js`, lines 2-6 of 7:\n\n```js\n2\n3\n\trate(1.5)\n5\n6\n```\n\n' +
        '## Files that could not be searched\n\n- `a.bin`: binary, or not UTF-8\n- `link`: a symlink that leaves the repository\n',
    );
  });

  test('ignore letter case only when nothing else matches, and are never a pattern', async () => {
    const { markdown } = await read({ 'a.js': 'vatRate\n\nVATRATE' }, { searches: ['vatRate', 'vatrate', 'vat.*'] });
    expect(markdown.match(/^(?:\d+ lines? in|No match).*/gm)).toEqual([
      '1 line in 1 file.',
      '2 lines in 1 file, but only in another letter case.',
      'No match. A search is for plain text on one line, not for a pattern.',
    ]);
  });

  test('cannot confirm a guess at a secret', async () => {
    const files = { '.env': 'DB_PASSWORD=plum-41-x9\n', 'a.js': "use('plum-41-x9')" };
    const [right, wrong] = await Promise.all(['plum-4', 'plum-5'].map((guess) => read(files, { searches: [guess] })));
    expect(right).toEqual({ ...wrong, markdown: wrong.markdown.replace('plum-5', 'plum-4') });
  });

  test('cut a long line around the match', async () => {
    const { markdown } = await read(
      { 'a.js': `${'a;'.repeat(9000)}needle${';b'.repeat(9000)}` },
      { searches: ['needle'] },
    );
    expect(markdown).toMatch(/\n…(a;){75}needle(;b){72}…\n/);
  });

  test('name every file that matches', async () => {
    const names = Array.from({ length: 250 }, (_, n) => `module${n}.js`);
    const files = Object.fromEntries(names.map((name) => [`src/${name}`, 'new ApiError();\n']));
    const { markdown } = await read({ ...files, ...limit(4000) }, { searches: ['ApiError'] });
    expect(names.filter((name) => !markdown.includes(name))).toEqual([]);
    expect(estimateTokens(markdown)).toBeLessThanOrEqual(4000);
  });

  test.each([300, 1500])('stay within a limit of %i, and say what is missing', async (maxTokens) => {
    const many = Object.fromEntries(Array.from({ length: 30 }, (_, n) => [`f${n}.py`, functions(20)]));
    const { markdown, attached } = await read(
      { ...many, ...limit(maxTokens) },
      { searches: ['return', 'def', 'x'], files: ['f0.py:1'] },
    );
    expect(attached).toEqual(['f0.py:1']);
    expect(markdown).toMatch(/not shown|did not fit/);
    expect(estimateTokens(markdown)).toBeLessThanOrEqual(maxTokens);
  });
});

test("a submodule's files are sent by its own ignore rules, and one that is not checked out is named", async () => {
  const library = repository({ 'x.js': 'export const x = 1;\n', '.gitignore': 'mine.js' });
  const repo = repository();
  for (const name of ['lib', 'gone'])
    repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', '-q', library.root, name);
  repo.git('submodule', 'deinit', '-f', 'gone');
  repo.write('lib/mine.js', 'x');
  expect(await readContext({ cwd: repo.root, files: ['lib/x.js', 'lib/mine.js', 'gone/x.js'] })).toMatchObject({
    attached: ['lib/x.js'],
    refused: [{ reason: 'ignored by git, or empty' }, { reason: 'in a submodule that is not checked out' }],
  });
});

test('a reviewer gets its searches answered, and is asked for the verdict', async () => {
  const questions = { questions: [], files: [], searches: ['project'] };
  const { markdown } = await buildAnswers(questions, [], { cwd: repository().root, closing: 'verdict' });
  expect(markdown).toMatch(/\nA project\.\n```\n\nNow finish the review, and give your verdict\.\n$/);
});
