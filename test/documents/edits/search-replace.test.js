import fc from 'fast-check';
import { expect, test } from 'vitest';
import { block, fence, markers, outcome, place, textsOf } from './support.js';

test.each([
  ['one line', 'a\nb\nc\n', 'b', 'B', 'a\nB\nc\n'],
  ['a deletion', 'a\nb\nc\n', 'b', '', 'a\nc\n'],
  ['dollar signs', 'a\n', 'a', "$& $$ $' $1", "$& $$ $' $1\n"],
  ['CRLF and a BOM', '\uFEFFa\r\nb\r\n', 'a', 'x\ny', '\uFEFFx\r\ny\r\nb\r\n'],
  ['mixed line ends', 'a\nb\r\nc\nd\n', 'b\nc', 'b\nx\nc', 'a\nb\r\nx\r\nc\nd\n'],
  ['no last newline', 'a\nb', 'b', 'b\nc', 'a\nb\nc'],
  ['a deleted last line with no newline', 'a\nb', 'b', '', 'a\n'],
  ['trailing space, which repeated lines keep', 'a  \nb\t\nc \n', 'a\nb\nc', 'a\nB\nc', 'a  \nB\nc \n'],
  ['an edit that only strips trailing space', 'a  \n', 'a  ', 'a', 'a\n'],
  ['added indentation', '    if a:\n        b\n', 'if a:\n    b', 'if a:\n\n    c', '    if a:\n\n        c\n'],
  ['removed indentation', 'a\n', '  a', '  a\n    b', 'a\n  b\n'],
  ['a shifted line that gains a body', '    go()\n', 'go()', 'if a:\n    go()', '    if a:\n        go()\n'],
  ['a shifted line that gains a neighbour', '    go()\n', 'go()', 'go()\nstop()', '    go()\n    stop()\n'],
  ['a second closing brace', 'go\n}\n', 'go', 'go\n}', 'go\n}\n}\n'],
  ['a line that the file has elsewhere', 'a\nc\nb\n', 'a', 'a\nb', 'a\nb\nc\nb\n'],
  ['no-break spaces in a file that has them', '\u00A0a\n', '\u00A0a', '\u00A0b', '\u00A0b\n'],
  ['tabs', 'all:\n\tcc a.c\n', '\tcc a.c', '\tcc b.c', 'all:\n\tcc b.c\n'],
  ['an exact match beside a shifted one', 'go()\n  go()\n', 'go()', 'stop()', 'stop()\n  go()\n'],
  ['a fence in the text', '```js\na\n```\n', '```js\na\n```', '```\nb\n```', '```\nb\n```\n'],
])('places %s', (_, text, old, fresh, result) => {
  expect(outcome({ 'f.txt': text }, block('f.txt', old, fresh))).toEqual({ 'f.txt': result });
});

test.each([
  ['two matches', 'go\nwait\ngo\n', 'go', 'x', /more than once \(lines 1, 3\)/],
  ['indentation that only the new text has', '    go()\n', 'go()', '    stop()', /lacks the file's indentation/],
  ['indentation that only first lines lack', '    go()\n', 'go()', 'go()\n    stop()', /lacks the file's indentation/],
  ['an insertion that was made, after', 'a\nb\n', 'a', 'a\nb', /already/],
  ['an insertion that was made, before', '  a\n  b\n', 'b', 'a\nb', /already/],
  ['no-break spaces as indentation', 'if a:\n', 'if a:', 'if a:\n\u00A0 b', /no-break spaces/],
  ['a heading whose underline is the only divider', 'Options\n=======\ntext\n', 'Options', 'text', /line of the file/],
  ['overlapping matches', 'a\na\na\n', 'a\na', 'x', /more than once/],
  ['two shifted matches', '  go\n    go\n', 'go', 'x', /more than once/],
  ['a part of a line', 'const a = 1;\n', 'a = 1', 'a = 2', /only a part of a line/],
  ['a similar line', 'const a = 1;\n', 'const a = 1', 'x', /not in the file/],
  ['other inner space', 'a  = 1\n', 'a = 1', 'x', /line 1 matches none/],
  ['an uneven shift', 'if a:\n    b\n', 'if a:\nb', 'x', /other indentation/],
  ['spaces for a tab', '\ta\n', '    a', 'x', /other indentation/],
  ['a missing blank line', 'a\n\nb\n', 'a\nb', 'x', /other lines between/],
  ['new text that cannot be shifted', 'a\n', '  a', '  a\nb', /cannot be shifted/],
  ['an empty SEARCH for a file that exists', 'a\n', '', 'x', /exists already/],
  ['a SEARCH in an absent file', null, 'a', 'x', /does not exist/],
  ['a conflict marker', '<<<<<<< HEAD\na\n=======\nb\n', '<<<<<<< HEAD\na\n=======\nb', 'a', /more than one `=======`/],
  ['a mask in the old text', 'key=s3cret\n', 'key=[MASKED]', 'key=', /hides a secret/],
  ['a mask in the new text', 'port=1\n', 'port=1', 'key=[MASKED]', /overwrite a secret/],
])('refuses %s', (_, text, old, fresh, message) => {
  expect(outcome({ 'f.txt': text }, block('f.txt', old, fresh))).toMatch(message);
});

const edit = markers('a', 'b');

test.each([
  ['on the line before', `src/f.js\n${fence(edit)}`],
  ['on the line before, under a sentence', `Like the one in \`g.js\`\nsrc/f.js\n${fence(edit)}`],
  ['in bold', `**\`src/f.js\`**\n\n${fence(edit)}`],
  ['in the lead-in', `In \`f.js\`, fix the name:\n\n${fence(edit)}`],
  ['in the info string', fence(edit, 'js title="src/f.js"')],
  ['in a comment', fence(`// src/f.js\n${edit}`)],
  ['with backslashes', fence(`.\\src\\f.js\n${edit}`)],
  [
    'in a list, with CRLF',
    `1. Edit:\n${block('src/f.js', 'a', 'b').replace(/^/gm, '      ')}`.replaceAll('\n', '\r\n'),
  ],
  ['in a fence that starts a list item', `- ${block('src/f.js', 'a', 'b').replaceAll('\n', '\n  ')}`],
  ['in a fence of tildes', fence(`src/f.js\n${edit}`, '', '~~~')],
])('finds the path %s', (_, change) => {
  expect(outcome({ 'src/f.js': 'a\n', 'g.js': 'a\n' }, change)).toEqual({ 'src/f.js': 'b\n' });
});

test('one fence may hold blocks for several files, out of file order, each on the result of the last', () => {
  const blocks = `f.js\n${markers('z', 'y')}\n\n${markers('a', 'b')}\n${markers('b', 'c')}\ng.js\n${markers('', 'new')}`;
  expect(outcome({ 'f.js': 'a\nz\n', 'g.js': null }, fence(blocks))).toEqual({ 'f.js': 'c\ny\n', 'g.js': 'new\n' });
});

test('a stray bracket after SEARCH changes nothing', () => {
  expect(outcome({ 'f.js': 'a\n' }, fence(edit.replace('SEARCH', 'SEARCH>')))).toEqual({ 'f.js': 'b\n' });
});

test('longer markers let the text hold the usual ones', () => {
  const text = 'f.rst\n<<<<<<<<< SEARCH\nOldname\n=======\n=========\nNewname\n=======\n>>>>>>>>> REPLACE';
  expect(outcome({ 'f.rst': 'Oldname\n=======\n' }, fence(text))).toEqual({ 'f.rst': 'Newname\n=======\n' });
});

test('a new file may hold a divider, or nothing', () => {
  const changes = [block('f.rst', '', 'Heading\n======='), block('__init__.py', '', '')];
  expect(outcome({ 'f.rst': null, '__init__.py': null }, ...changes)).toEqual({
    'f.rst': 'Heading\n=======\n',
    '__init__.py': '',
  });
});

test.each([
  ['has no end marker', fence('f.js\n<<<<<<< SEARCH\nz\n=======\ny'), /cut off/],
  ['has no closing fence', `\`\`\`\nf.js\n${markers('z', 'y')}`, /cut off/],
  ['runs into the next', fence(`f.js\n<<<<<<< SEARCH\nz\n=======\n${markers('z', 'y')}`), /cut off/],
  ['has no divider', fence('f.js\n<<<<<<< SEARCH\nz\n>>>>>>> REPLACE'), /no `=======`/],
  ['has text after it', fence(`f.js\n${markers('z', 'y')}\nmore();`), /outside its blocks/],
  ['has lost its fence', `f.js\n${markers('z', 'y')}`, /outside a code fence/],
])('a block that %s holds back the whole file', (_, broken, message) => {
  const { files, problems } = place({ 'f.js': 'a\nz\n' }, block('f.js', 'a', 'b'), broken);
  expect([files, problems.map((problem) => problem.message)]).toEqual([[], [expect.stringMatching(message)]]);
});

test('a block that names no file is refused when the step has several', () => {
  expect(outcome({ 'f.js': 'a\n', 'g.js': 'a\n' }, fence(edit))).toMatch(/names no file/);
});

test('a block changes its own lines and no other byte', () => {
  const line = fc.tuple(fc.constantFrom('', ' ', '\t'), fc.constantFrom('', '  '), fc.constantFrom('\n', '\r\n'));
  fc.assert(
    fc.property(fc.array(line, { minLength: 1 }), fc.nat(), fc.constantFrom('', '\uFEFF'), (parts, pick, bom) => {
      const at = pick % parts.length;
      const lines = parts.map(([indent, space, end], index) => `${indent}line ${index}${space}${end}`);
      const placement = place({ f: bom + lines.join('') }, block('f', `line ${at}`, 'new'));
      expect(textsOf(placement)).toEqual({ f: bom + lines.with(at, `${parts[at][0]}new${parts[at][2]}`).join('') });
    }),
  );
});

test('a name with no ending, on the line before, is not taken for prose about the file before', () => {
  const changes = [block('f.js', 'z', 'y'), `justfile\n${fence(edit)}`];
  expect(outcome({ 'f.js': 'a\nz\n', justfile: 'a\n' }, ...changes)).toEqual({ 'f.js': 'a\ny\n', justfile: 'b\n' });
});

test('a fence after a block is not lost as the second of a pair', () => {
  expect(outcome({ 'f.js': 'a\n' }, block('f.js', 'a', 'b'), 'Replace it with:', fence('c'))).toBe('unplaced');
});

test('markers that alone are indented move no line of the text', () => {
  const text = 'a.yml\n  <<<<<<< SEARCH\na:\n  =======\na:\n  c: 2\n  >>>>>>> REPLACE';
  expect(outcome({ 'a.yml': 'a:\n  b: 1\n' }, fence(text))).toEqual({ 'a.yml': 'a:\n  c: 2\n  b: 1\n' });
});
