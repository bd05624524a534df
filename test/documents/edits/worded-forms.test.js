import { describe, expect, test } from 'vitest';
import { block, fence, numbered, outcome, place, textsOf } from './support.js';

const CODE = 'import a from "a";\n\nconst b = a();\nb.run();\nexport { b };';

describe('a new file', () => {
  const disk = { 'src/new.js': null, 'src/old.js': 'old();\n' };

  test.each([
    'Create `src/new.js`:',
    'Create src/new.js with this content:',
    '`src/new.js`:',
    '- [ ] **Step 3: Implement `new.js`**',
    '- [ ] **Step 1: Write the code** (`src/new.js`)',
    '**Step 2: Create `src/new.js`**\n\nCreate the file with these contents:',
    'Create `src/new.js`. It takes over from `src/old.js`:',
    'Создать `src/new.js`:',
  ])('%s', (lead) => {
    expect(outcome(disk, lead, fence(CODE, 'js'))).toEqual({ 'src/new.js': `${CODE}\n` });
  });

  test('a first line that only names the file is dropped', () => {
    expect(outcome({ 'a.json': null, 'b.json': null }, fence('// b.json\n{}', 'json'))).toEqual({ 'b.json': '{}\n' });
  });

  test('a heading with the name of the file is kept, and so is a comment that the file has already', () => {
    expect(outcome({ 'A.md': null }, 'Create `A.md`:', fence('# A.md'))).toEqual({ 'A.md': '# A.md\n' });
    expect(outcome({ 'a.js': '// a.js\na();\n' }, 'Replace all of `a.js` with:', fence('// a.js\nb();'))).toEqual({
      'a.js': '// a.js\nb();\n',
    });
  });

  test.each([
    'Create `src/new.js`, for example:',
    'Create `src/new.js`. It is called like this:',
    'If it is missing, create `src/new.js`:',
    'In `src/new.js`, add:',
    'Add to `src/new.js`:',
    'Create `src/new.js` and `src/old.js`:',
    '- Modify: `src/old.js`\n- Create: `src/new.js`',
    'Edit `src/old.js`:',
    '`src/old.js`:',
    'Write the implementation:',
  ])('is left to a reader after: %s', (lead) => {
    expect(outcome(disk, lead, fence(CODE, 'js'))).toBe('unplaced');
  });

  test("code that only illustrates the step's one file is not that file", () => {
    expect(outcome({ 'a.js': null }, 'Export `slug`. Split on:', fence('/[^a-z]+/', 'js'))).toBe('unplaced');
    expect(outcome({ 'a.js': null }, 'Create `data.unknown`:', fence(CODE))).toBe('unplaced');
    expect(outcome({ 'a.js': null }, '**Step 1: Write it**', fence(CODE, 'js'))).toEqual({ 'a.js': `${CODE}\n` });
  });

  test('never takes the place of a file that has text', () => {
    expect(outcome(disk, 'Create `src/old.js`:', fence(CODE))).toMatch(/exists already/);
  });

  test('may hold shorter fences, and may be a script', () => {
    const manual = '# Use\n\n```sh\nrun\n# ... other commands\n```';
    expect(outcome({ 'a.md': null }, 'Create `a.md`:', fence(manual, 'md', '````'))).toEqual({ 'a.md': `${manual}\n` });
    expect(outcome({ 'a.sh': null }, 'Create `a.sh`:', fence('echo 1', 'bash'))).toEqual({ 'a.sh': 'echo 1\n' });
  });

  test.each([
    ['with a language', '# Use\n\n```sh\nrun\n```\n\nDone.'],
    ['with none', '# Use\n\n```\nrun\n```\n\nDone.'],
    ['with none, at the end', '# Use\n\n```\nrun\n```'],
  ])('is not cut short by an inner fence %s', (_, text) => {
    const { files, complete } = place({ 'a.md': null }, 'Create `a.md`:', fence(text, 'md'));
    expect([files, complete]).toEqual([[], false]);
  });

  test('holds an inner fence that is indented too far to close it', () => {
    const text = 'def f():\n    """\n    ```\n    f()\n    ```\n    """';
    expect(place({ 'a.py': null }, 'Create `a.py`:', fence(text, 'py')).files).toEqual([
      { path: 'a.py', text: `${text}\n` },
    ]);
  });
});

describe('a whole file', () => {
  const disk = { 'a.js': '\uFEFFold();\r\n' };

  test.each([
    'Replace all of `a.js` with:',
    'Replace the entire contents of `a.js` with:',
    '**Step 1: Update `a.js`**\n\nReplace the entire file with:',
    'Overwrite `a.js`:',
    'Replace `a.js` with:',
    '`a.js` (full replacement):',
    'Complete new `a.js`:',
  ])('%s', (lead) => {
    expect(outcome(disk, lead, fence('a();\nb();'))).toEqual({ 'a.js': '\uFEFFa();\r\nb();\r\n' });
  });

  test.each([
    'Replace `a.js::old` with:',
    'Replace `a.js:1-3` with:',
    'In `a.js`, replace the entire section with:',
    'In `a.js`, replace the contents of `run` with:',
    'In `a.js`, find the `run` function. Replace its contents with:',
    'In `a.js`, replace the entire file header with:',
    'Rewrite `a.js` imports:',
    'Update `a.js`:',
  ])('is not stated by: %s', (lead) => {
    expect(outcome(disk, lead, fence('a();'))).toBe('unplaced');
  });

  test.each([
    ['is far shorter', 'export const v0 = 9;'],
    ['starts indented', `  ${numbered(30)}`],
    ['leaves a brace open', `${numbered(20)}function f() {`],
  ])('is refused when it %s', (_, text) => {
    expect(outcome({ 'a.js': numbered(30) }, 'Replace all of `a.js` with:', fence(text))).toMatch(/part of the file/);
  });

  test('may shrink at will by being deleted and created', () => {
    const parts = ['Delete `a.js`.', 'Create `a.js`:', fence('one();')];
    expect(outcome({ 'a.js': numbered(30) }, ...parts)).toEqual({ 'a.js': 'one();\n' });
  });
});

describe('an elision', () => {
  const replace = (line, path = 'a.js') =>
    outcome({ [path]: numbered(5) }, `Replace all of \`${path}\` with:`, fence(`first();\n${line}`));
  const create = (text, path = 'a.js') => outcome({ [path]: null }, `Create \`${path}\`:`, fence(text));

  test.each([
    '// ... rest of the file unchanged',
    '# ... existing code ...',
    '{/* ... */}',
    '<!-- rest of the file remains the same -->',
    '// other methods...',
    '// (existing imports here)',
    '[rest of file unchanged]',
    '...rest of the code',
    '...',
    '…',
    'function f() { /* ... existing body ... */ }',
    '// tests omitted for brevity',
    '// ... 기존 코드',
  ])('%s is refused anywhere', (line) => {
    expect([replace(line), create(`first();\n${line}`)]).toEqual(
      Array(2).fill(expect.stringMatching(/leaves code out/)),
    );
  });

  test.each(['// helpers unchanged', '// keep existing exports', 'function f() { ... }'])(
    '%s is refused only where lines go missing',
    (line) => {
      expect([replace(line), create(line)]).toEqual([
        expect.stringMatching(/leaves code out/),
        { 'a.js': `${line}\n` },
      ]);
    },
  );

  test.each([
    ['a.js', 'const b = {\n  ...rest,\n  ...existing\n};\nf(\n  [...others]\n);'],
    ['a.js', '// ...but the other one stays\n// load more...\nlog("Loading...");'],
    ['a.yml', 'a: 1\n...\n---\nb: 2\n...'],
    ['a.c', 'int f(\n  int n,\n  ...\n);'],
    ['a.py', 'name = Field(\n    ...,\n)'],
    ['a.py', 'class A(Protocol):\n    def f(self):\n        ...'],
  ])('is not seen in ordinary code of %s', (path, text) => {
    expect(create(text, path)).toEqual({ [path]: `${text}\n` });
  });

  test('is seen in YAML where no document ends', () => {
    expect(create('a: 1\n...\nb: 2', 'a.yml')).toMatch(/leaves code out/);
  });

  test.each(['*(rest of the document unchanged)*', '_Abschnitte wie bisher_', 'The rest of the file is unchanged.'])(
    '%s is refused in a document',
    (note) => {
      const disk = { 'a.md': '# A\n\nOne.\nTwo.\n\n## B\n' };
      expect(outcome(disk, 'Replace all of `a.md` with:', fence(`# A\n\n${note}\n\n## B`))).toMatch(/Write every line/);
    },
  );

  test('is no line that the file has already, and nor is a mask', () => {
    const text = 'a("[MASKED]");\n// ...\n';
    expect(outcome({ 'a.js': text }, 'Replace all of `a.js` with:', fence(`${text}b();`))).toEqual({
      'a.js': `${text}b();\n`,
    });
  });
});

describe('a line in the place of old code', () => {
  const [head, middle, tail] = ['open();', 'one();\ntwo();', 'close();'];
  const old = [head, middle, tail].join('\n');
  const grown = (text) => [head, text, tail, 'more();', 'andMore();'].join('\n');
  const whole = (text) => outcome({ 'a.js': `${old}\n` }, 'Replace all of `a.js` with:', fence(grown(text)));
  const inBlock = (text) => outcome({ 'a.js': `${old}\n` }, block('a.js', old, grown(text)));

  test.each(['⋮', '[...]', '// . . .', '// (snip)', '<unchanged>', '// ... one, two', '// both as they were'])(
    '%s is refused, though the text grows',
    (line) => {
      expect([whole(line), inBlock(line)]).toEqual(Array(2).fill(expect.stringMatching(/leaves code out/)));
    },
  );

  test.each(['// el resto igual', '/* TODO: paste them back */', '# The router does it now.'])(
    '%s is refused in a whole file, and taken in a block, which shows what it removes',
    (line) => {
      expect(whole(line)).toMatch(/Only a comment/);
      expect(inBlock(line)).toEqual({ 'a.js': `${grown(line)}\n` });
    },
  );

  test.each([
    ['comments the code out', '// one();\n// two();'],
    ['heads new code', '// Existing users come first.\nthree();'],
    ['takes nothing away', `// Both stay as before.\n${middle}`],
    ['is a directive', '#include "both.h"'],
  ])('is written when it %s', (_, text) => {
    expect(whole(text)).toEqual({ 'a.js': `${grown(text)}\n` });
  });
});

test.each([
  ['Create `src/a.py`:', null, 'x = 1\n'],
  ['Replace all of `src/a.py` with:', 'y = 1\n', 'x = 1\n'],
  ['Append to `src/a.py`:', 'y = 1\n', 'y = 1\nx = 1\n'],
])('the bare path that opens the fence is not written after: %s', (lead, text, result) => {
  expect(outcome({ 'src/a.py': text }, lead, fence('src/a.py\nx = 1', 'python'))).toEqual({ 'src/a.py': result });
});

test('an ignore file may list itself, and any list another file', () => {
  const parts = ['Create `.gitignore`:', fence('.gitignore'), 'Create `list.txt`:', fence('.gitignore')];
  expect(outcome({ '.gitignore': null, 'list.txt': null }, ...parts)).toEqual({
    '.gitignore': '.gitignore\n',
    'list.txt': '.gitignore\n',
  });
});

test.each(['Delete `a.py` and `b.py`.', 'Delete the files `a.py`, `b.py`.', 'Delete `a.py`\nDelete `b.py`'])(
  'one sentence deletes several files: %j',
  (sentence) => {
    expect(outcome({ 'a.py': 'a\n', 'b.py': 'b\n' }, sentence)).toEqual({ 'a.py': null, 'b.py': null });
  },
);

test('an empty file needs no fence, and never replaces text', () => {
  expect(outcome({ 'p/__init__.py': null }, 'Create an empty file `p/__init__.py`.')).toEqual({ 'p/__init__.py': '' });
  expect(outcome({ 'a.py': 'a\n' }, 'Create an empty `a.py`.')).toMatch(/exists already/);
});

describe('an append', () => {
  test.each([
    'Append to `a.js`:',
    'Append to\n`a.js`:',
    'Append the failing test to `a.js`:',
    'In `a.js`, append (the fixture is at the top):',
    'At the end of `a.js`:',
    'Add this to the bottom of `a.js`:',
    '- [ ] **Step 1: Write the test** (append to `a.js`)',
  ])('%s', (lead) => {
    expect(outcome({ 'a.js': 'a();\n\nb();\n' }, lead, fence('c();'))).toEqual({ 'a.js': 'a();\n\nb();\n\nc();\n' });
  });

  test.each([
    'Append to `a.js` **before** the export:',
    'Append to `a.js` (just after `b()`):',
    'Append to `a.js`, in the `describe` block:',
    'Append to `jobs` in `a.js`:',
    'Add to `a.js`:',
    'Add after `b()` in `a.js`:',
  ])('is not stated by: %s', (lead) => {
    expect(outcome({ 'a.js': 'b();\n' }, lead, fence('c();'))).toBe('unplaced');
  });

  test.each([
    ['a.py', 'import a\n\n\ndef f():\n    pass\n', 'def g():', '\n\ndef g():\n'],
    ['.gitignore', 'dist\r\nout', 'tmp', '\r\ntmp\r\n'],
    ['a.md', '# T\n\n| a |\n', '| b |', '| b |\n'],
    ['b.md', '# T\n\n- a\n  wrapped\n', '- b', '- b\n'],
    ['c.md', '# T\n\n1. a\n', '2. b', '2. b\n'],
  ])('is set apart as %s sets its parts apart', (path, text, code, added) => {
    expect(outcome({ [path]: text }, `Append to \`${path}\`:`, fence(code))).toEqual({ [path]: text + added });
  });

  test.each([
    ['a.js', 'describe(() => {\n});\n', '  it();'],
    ['A.java', 'class A {\n}\n', 'void f() {}'],
    ['a.json', '{}\n', '"a": 1'],
  ])('that belongs inside %s is left to a reader', (path, text, code) => {
    expect(outcome({ [path]: text }, `Append to \`${path}\`:`, fence(code))).toBe('unplaced');
  });

  test('is refused for an absent file, and the second time', () => {
    expect(outcome({ 'a.js': null }, 'Append to `a.js`:', fence('c();'))).toMatch(/does not exist/);
    expect(outcome({ 'a.js': 'b();\nc();\n' }, 'Append to `a.js`:', fence('c();'))).toMatch(/already/);
  });
});

describe('an old and a new fence', () => {
  const pair = (lead, between) => outcome({ 'a.js': 'a();\nb();\n' }, lead, fence('a();'), between, fence('c();'));

  test.each([
    ['In `a.js`, replace:', 'with:'],
    ['`a.js` — find:', 'Replace it with:'],
    ['In `a.js:1`, change the line', 'to'],
    ['Line 1 currently reads:', 'Change to:'],
    ['Before:', 'After:'],
  ])('%s … %s', (lead, between) => {
    expect(pair(lead, between)).toEqual({ 'a.js': 'c();\nb();\n' });
  });

  test.each([
    ['In `a.js`, find:', 'Add after it:'],
    ['In `a.js`, add:', 'after:'],
    ['In `a.js`, wrap', 'with'],
    ['In `a.js`, find:', 'Replace the next line with:'],
  ])('are not %s … %s', (lead, between) => {
    expect(pair(lead, between)).toBe('unplaced');
  });
});

describe('a deletion or a renaming', () => {
  test('a renamed file can be edited under its new name', () => {
    const parts = ['Rename `a.js` to `b.js`. Delete `c.js`.', 'Append to `b.js`:', fence('b();')];
    expect(place({ 'a.js': 'a();\n', 'b.js': null, 'c.js': '' }, ...parts).files).toEqual([
      { path: 'a.js', text: null },
      { path: 'b.js', text: 'a();\nb();\n', renamedFrom: 'a.js' },
      { path: 'c.js', text: null },
    ]);
  });

  test('half a renaming is never given', () => {
    const parts = ['Rename `a.js` to `b.js`.', 'In `b.js`, add:', fence('b();')];
    expect(place({ 'a.js': 'a();\n', 'b.js': null }, ...parts).files).toEqual([]);
  });

  test('is refused over a file, or of an absent one', () => {
    expect(outcome({ 'a.js': 'a', 'b.js': 'b' }, 'Rename `a.js` to `b.js`.')).toMatch(/exists already/);
    expect(outcome({ 'a.js': null }, 'Delete `a.js`.')).toMatch(/does not exist/);
  });

  test.each([
    'Do not delete `a.js`.',
    'Delete `a.js` if it is unused.',
    'Delete `a.js` (once nothing imports it).',
    'Delete `a.js` from the list.',
    'Delete `a.js:12`.',
    'Delete `helper`.',
    'Rename `helper` to `assist`.',
    'If nothing imports it:\n- Delete `a.js`.',
    'In `b.js`:\n- Sort the list.\n- Delete `a.js`.',
  ])('is not stated by: %s', (sentence) => {
    const placement = place({ 'a.js': 'a();\n', 'b.js': 'b();\n' }, sentence);
    expect([textsOf(placement), placement.problems]).toEqual([{}, []]);
  });
});
