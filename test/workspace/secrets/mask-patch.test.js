import { execFileSync } from 'node:child_process';
import { generateKeyPairSync, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { createMasker } from '../../../src/workspace/secrets/masker.js';
import { folder, repository } from '../../support/repository.js';

const password = () => `plum-${randomBytes(4).toString('hex')}-7`;

/** Masks git's own patch for a change from `before` to `after`, where `null` deletes a file. */
async function maskChange(before, after) {
  const repo = repository({ 'README.md': 'A project.\n', ...before });
  for (const [name, content] of Object.entries(after)) {
    if (content === null) fs.rmSync(repo.at(name));
    else repo.write(name, content);
  }
  repo.commitAll();
  const [source, wholeFiles, target] = ['raw', 'whole', 'masked'].map((name) => path.join(folder(), name));
  execFileSync('git', ['diff-tree', '-p', '-M', `--output=${source}`, 'HEAD~', 'HEAD'], { cwd: repo.root });
  execFileSync('git', ['diff-tree', '-U99999', '-M', `--output=${wholeFiles}`, 'HEAD~', 'HEAD'], { cwd: repo.root });
  const masker = createMasker(repo);
  const hasMasked = (await masker.patch({ patch: source, wholeFiles, target, skipped: new Set() })).masked.length > 0;
  const [raw, patch] = [source, target].map((file) => fs.readFileSync(file, 'latin1'));
  expect(repo.git('apply', '--numstat', target)).toBe(repo.git('apply', '--numstat', source));
  return { masker, hasMasked, raw, patch, hunks: patch.slice(patch.indexOf('\n@@') + 1) };
}

test('a patch without secrets keeps every byte', async () => {
  const latin1 = Buffer.from('caf\xe9\xa0\r\n-- a/.env\nend', 'latin1');
  const { hasMasked, raw, patch } = await maskChange({ 'a.txt': 'one\n' }, { 'a.txt': latin1, '한글.txt': '→\n' });
  expect([hasMasked, patch]).toEqual([false, raw]);
});

test('old, new and context lines of a file of secrets are masked, and the hunk has no heading', async () => {
  const lines = (port) => `FIRST=${password().slice(0, 3)}\nA=1\nB=\n# note\nPORT=${port}\nexport C="x y"`;
  const { hasMasked, hunks, masker } = await maskChange({ '.env': lines(3000) }, { '.env': lines(4000) });
  expect(hasMasked).toBe(true);
  expect(hunks.split('\n')).toEqual([
    '@@ -2,5 +2,5 @@',
    ' A=[MASKED]',
    ' B=',
    ' [MASKED]',
    '-PORT=[MASKED]',
    '+PORT=[MASKED] (value changed)',
    ' export C=[MASKED]',
    '\\ No newline at end of file',
    '',
  ]);
  expect(masker.summary()).toEqual(['value from .env (5×)']);
});

test('the values of a deleted file are masked in it, in files before it, and in later text', async () => {
  const secret = password();
  const { patch, masker } = await maskChange(
    { 'z 폴더/.env': `ANYTHING=${secret}\r\n` },
    { 'z 폴더/.env': null, 'a.js': `connect('${secret}');\nstart();\nwait();\n` },
  );
  expect(patch).toContain("+connect('[MASKED]');\n");
  expect(patch).toContain('-ANYTHING=[MASKED]\r\n');
  expect(await masker.text(secret)).toBe('[MASKED]');
});

test('a file of secrets that is renamed to an ordinary name is still masked', async () => {
  const content = 'A=1\nB=2\nC=3\nD=4\nE=5\n';
  const { hunks } = await maskChange({ '.env': content }, { '.env': null, 'notes.txt': `${content}F=6\n` });
  expect(hunks).toContain(' E=[MASKED]\n+F=[MASKED]\n');
});

test.each([
  ['a block', 'password: |\n  a1b2\n  c3d4\n  e5f6\n  g7h8\n  i9j0\n', ['   [MASKED]', '   [MASKED]', '   [MASKED]']],
  ['a field', '- name: DB_PASSWORD\n  #\n  #\n  #\n  value: quinces\n', ['   #', '   #', '   value: [MASKED]']],
])('the value of %s is masked where its name lies outside the hunk', async (_, text, lines) => {
  const { hunks } = await maskChange({ 'a.yml': `${text}old: 1\n` }, { 'a.yml': `${text}new: 1\n` });
  expect(hunks.split('\n').slice(1, 4)).toEqual(lines);
});

test('the end of a private key is masked where it is only context', async () => {
  const key = generateKeyPairSync('rsa', { modulusLength: 1024 }).privateKey.export({ type: 'pkcs8', format: 'pem' });
  const { hunks } = await maskChange(
    { 'a.py': `KEY = """\n${key}"""\nold\n` },
    { 'a.py': `KEY = """\n${key}"""\nnew\n` },
  );
  expect(hunks.split('\n').slice(1, 4)).toEqual([' [MASKED]', ` ${key.trim().split('\n').at(-1)}`, ' """']);
  for (const line of key.split('\n').slice(1, -2)) expect(hunks).not.toContain(line);
});

test('secrets are found all along one huge line, also where it is cut into blocks', async () => {
  const token = `ghp_${randomBytes(18).toString('hex')}`;
  const { hunks, masker } = await maskChange({}, { 'a.js': `${`${token} `.repeat(50_000)}\n` });
  expect(hunks === `@@ -0,0 +1 @@\n+${'[MASKED] '.repeat(50_000)}\n`).toBe(true);
  expect(masker.summary()).toEqual(['github credential (50000×)']);
});

test('one huge value of a file of secrets becomes one mask', async () => {
  const { hunks } = await maskChange({}, { '.env': `BLOB=${randomBytes(1_000_000).toString('hex')}\nA=1\n` });
  expect(hunks).toBe('@@ -0,0 +1,2 @@\n+BLOB=[MASKED]\n+A=[MASKED]\n');
});

test('a patch that cannot be written is an IO error', async () => {
  const root = folder();
  const patch = path.join(root, 'raw.patch');
  fs.writeFileSync(patch, '');
  const masking = createMasker({ root }).patch({ patch, wholeFiles: patch, target: path.join(root, 'no/such') });
  await expect(masking).rejects.toMatchObject({ code: 'IO' });
});

test('a hunk heading that git may have cut in the middle of a secret is left out', async () => {
  const text = (last) => `URL=postgres://application_user:${randomHex}@db/app\n 1\n 2\n 3\n 4\n ${last}\n`;
  const randomHex = randomBytes(30).toString('hex');
  const { hunks, hasMasked } = await maskChange({ 'run.sh': text(5) }, { 'run.sh': text(6) });
  expect([hunks.split('\n')[0], hasMasked]).toEqual(['@@ -3,4 +3,4 @@', false]);
});

test.each([
  [
    'values that swap places',
    'A=1\nB=2\n',
    'A=2\nB=1\n',
    ['+A=[MASKED] (value changed)', '+B=[MASKED] (value changed)'],
  ],
  ['a new name with the same value', 'A=1\n', 'B=1\n', ['+B=[MASKED]']],
  ['a new name and a new value', 'A=1\r\n', 'B=2\r\n', ['+B=[MASKED] (new value)\r']],
  ['an addition apart from a removal', 'A=1\nB=2\n', 'B=2\nC=3\n', ['+C=[MASKED]']],
  ['only a final line break', 'A=1', 'A=1\n', ['+A=[MASKED]']],
  ['a last line with no line break', 'A=1', 'A=2', ['+A=[MASKED] (value changed)']],
])('a mask says whether it hides a change: %s', async (_, before, after, added) => {
  const { hunks } = await maskChange({ '.env': before }, { '.env': after });
  expect(hunks.split('\n').filter((line) => line.startsWith('+'))).toEqual(added);
});
