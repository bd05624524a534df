import { describe, expect, test } from 'vitest';
import { fence, outcome } from './support.js';

const HEAD = '--- a/f.txt\n+++ b/f.txt\n';
const patch = (disk, text) => outcome(disk, fence(text, 'diff'));

test.each([
  ['wrong numbers', `${HEAD}@@ -70,1 +70,1 @@\n a\n-b\n+B\n c`, 'a\nB\nc\n\nd\n'],
  ['bare hunks out of order', `${HEAD}@@\n-d\n+D\n\n@@\n-a\n+A`, 'A\nb\nc\n\nD\n'],
  ['a blank line that lost its space', `${HEAD}@@\n c\n\n-d\n+D`, 'a\nb\nc\n\nD\n'],
  ['its path above it', `f.txt\n${HEAD}@@\n-b\n+B`, 'a\nB\nc\n\nd\n'],
  ['only its path for a header', 'f.txt\n@@\n-b\n+B', 'a\nB\nc\n\nd\n'],
  ['no header', '- b\n+ B', 'a\nB\nc\n\nd\n'],
  ['dates and a backup', '--- f.txt.orig\t2020\n+++ f.txt\t2021\n@@\n-a', 'b\nc\n\nd\n'],
  ['a dropped last newline', `${HEAD}@@\n-d\n+D\n\\ No newline at end of file`, 'a\nb\nc\n\nD'],
])('places a diff with %s', (_, text, result) => {
  expect(patch({ 'f.txt': 'a\nb\nc\n\nd\n' }, text)).toEqual({ 'f.txt': result });
});

test("git's diff creates, deletes and renames", () => {
  const text = [
    'diff --git a/new.txt b/new.txt\nnew file mode 100644\n--- /dev/null\n+++ b/new.txt\n@@ -0,0 +1,1 @@\n+one\n+two',
    'diff --git a/gone.txt b/gone.txt\ndeleted file mode 100644\n--- a/gone.txt\n+++ /dev/null\n@@ -1 +0,0 @@\n-x',
    'diff --git a/from.txt b/to.txt\nsimilarity index 100%\nrename from from.txt\nrename to to.txt',
  ].join('\n');
  expect(patch({ 'new.txt': null, 'gone.txt': 'x\n', 'from.txt': 'y\n', 'to.txt': null }, text)).toEqual({
    'new.txt': 'one\ntwo\n',
    'gone.txt': null,
    'from.txt': null,
    'to.txt': 'y\n',
  });
});

test.each([
  ['matches twice, though its number says where', `${HEAD}@@ -3 +3 @@\n-a\n+A`, /more than once/],
  ['has one hunk that does not fit', `${HEAD}@@\n-b\n+B\n@@\n-z\n+Z`, /not in the file/],
  ['has a line with no sign', `${HEAD}@@\n-b\nB`, /starts with none/],
  ['creates a file from lines with no plus', '--- /dev/null\n+++ b/f.txt\n@@\n+a\n- b', /Line 2 .* a new file/],
  ['deletes a file and adds a line', '--- a/f.txt\n+++ /dev/null\n@@\n-a\n+b', /Line 2 .* a deleted file/],
  ['has a line that starts with a backslash', `${HEAD}@@\n-b\n\\section{B}`, /starts with none/],
  ['has the path of another file above it', `g.txt\n${HEAD}@@\n-b\n+B`, /starts with none/],
  ['stops before a change', `${HEAD}@@\n-b\n+B\n@@\n a`, /changes nothing/],
  ['changes a mode', 'diff --git a/f.txt b/f.txt\nold mode 100644\nnew mode 100755', /Only text/],
  ['deletes a file that holds more', '--- a/f.txt\n+++ /dev/null\n@@\n-a', /other lines/],
  ['creates a file that exists', '--- /dev/null\n+++ b/f.txt\n@@\n+a', /exists already/],
  ['is located only by a number', `${HEAD}@@ -1,0 +2 @@\n+x`, /^unplaced$/],
])('does not place a diff that %s', (_, text, message) => {
  expect(patch({ 'f.txt': 'a\nb\na\n' }, text)).toMatch(message);
});

test('a diff can be the text of a patch file', () => {
  const text = `${HEAD}@@\n-a\n+b`;
  expect(outcome({ 'x.patch': null }, 'Create `x.patch`:', fence(text, 'diff'))).toEqual({ 'x.patch': `${text}\n` });
});

describe('a name after @@', () => {
  const text = [
    'class A:',
    '    def load():',
    '        n = 1',
    '        save()',
    '        m = 1',
    '',
    '    def save():',
    '        n = 1',
    '',
    'class B:',
    '    def save():',
    '        n = 1',
    '',
  ];
  const edit = (heads, old) => patch({ 'f.txt': text.join('\n') }, `${HEAD}${heads}\n-        ${old}\n+        x`);

  test.each([
    ['@@ def load():', 'n = 1', 2],
    ['@@ load @@', 'n = 1', 2],
    ['@@ class A:\n@@     def save():', 'n = 1', 7],
    ['@@ class A:\n@@ save', 'n = 1', 7],
    ['@@ class B', 'n = 1', 11],
    ['@@ ... @@', 'm = 1', 4],
    ['@@ -5 +5 @@ class B:', 'm = 1', 4],
  ])('%j places %s at index %i', (heads, old, index) => {
    expect(edit(heads, old)).toEqual({ 'f.txt': text.with(index, '        x').join('\n') });
  });

  test.each([
    ['@@ def save():', 'm = 1', /not in the function/],
    ['@@ save', 'm = 1', /not in the function/],
    ['@@ def save():', 'n = 1', /more than once \(lines 8, 12\)/],
    ['@@ def store():', 'm = 1', /no line like/],
  ])('%j does not place %s', (heads, old, message) => {
    expect(edit(heads, old)).toMatch(message);
  });
});

test('a name after @@ is found behind a longer word that holds it', () => {
  const text = 'function on() {\n  a();\n}\n';
  expect(patch({ 'f.txt': text }, `${HEAD}@@ on\n-  a();\n+  b();`)).toEqual({ 'f.txt': text.replace('a()', 'b()') });
});

describe('*** Begin Patch', () => {
  const wrapped = (body) => `*** Begin Patch\n${body}\n*** End Patch`;

  test('adds, updates, moves and deletes', () => {
    const body =
      '*** Add File: new.txt\n+one\n*** Update File: a.txt\n*** Move to: b.txt\n@@\n-x\n+y\n*** End of File\n*** Delete File: gone.txt';
    const disk = { 'new.txt': null, 'a.txt': 'x\nx\n', 'b.txt': null, 'gone.txt': 'g\n' };
    const result = { 'new.txt': 'one\n', 'a.txt': null, 'b.txt': 'x\ny\n', 'gone.txt': null };
    expect(outcome(disk, fence(wrapped(body)))).toEqual(result);
    expect(outcome(disk, fence(`apply_patch <<'EOF'\n${wrapped(body)}\nEOF`, 'bash'))).toEqual(result);
  });

  test.each([
    [fence('*** Begin Patch\n*** Update File: f.txt\n-a\n+b'), /cut off/],
    [fence(wrapped('-a\n+b')), /next line must be/],
    [fence(wrapped('*** Add File: f.txt\n+a\nb')), /a new file/],
    [fence(wrapped('*** Update File: f.txt\n-a\n+b\n*** End of File')), /not at its end/],
    [wrapped('*** Update File: f.txt\n-a\n+b'), /outside a code fence/],
  ])('is refused: %j', (change, message) => {
    expect(outcome({ 'f.txt': 'a\nz\n' }, change)).toMatch(message);
  });
});
