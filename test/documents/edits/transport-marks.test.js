import { expect, test } from 'vitest';
import { block, fence, markers, outcome, place } from './support.js';

const LONG = '``````';
const create = (path, text, info = '') => outcome({ [path]: null }, `Create \`${path}\`:`, fence(text, info, LONG));

const MARKED = [
  ['a.js', 'a();\nb(); // why [cite: 3, 4]', /citation mark, in its line 2 \(\[cite: 3, 4\]\)/],
  ['a.py', 'def f():\n    """Adds. :contentReference[oaicite:0]{index=0}\n    """', /citation mark, in its line 2/],
  ['a.md', 'It is fast.【4:0†notes】', /citation/],
  ['a.js', 'a();\n+++++++ REPLACE', /marker of a SEARCH/],
  ['a.md', 'Text\n\n------- SEARCH', /marker of a SEARCH/],
  ['a.js', 'a();\n>>>>>>>', /conflict marker/],
  ['a.js', 'a();\n=======\nb();', /divider/],
  ['a.js', 'a();\n*** End Patch', /Begin Patch/],
  ['a.js', 'a();\n\\ No newline at end of file', /line of a diff/],
  ['a.js', '+a();\n+b();', /plus signs/],
  ['a.js', '<![CDATA[\na();\n]]>', /tag that wraps/],
  ['a.md', '# A\n</content>', /tag that wraps/],
  ['a.xml', '<file path="a.xml">\n<a/>\n</file>', /second wrapping/],
  ['a.js', 'a();\n</write_to_file>', /chat's tool/],
  ['a.js', '<source>\na();\n</source>', /tag in the first or last line/],
  ['a.go', 'package a\n</answer>', /tag in the first or last line/],
  ['a.md', '# A\n</tool_call>', /chat's tool/],
  ['a.js', 'a(); // why [web:3]', /citation/],
  ['a.js', '*** Move to: b.js\na();', /Begin Patch/],
  ['a.js', '@@\n+a();', /line of a diff/],
  ['a.js', 'a();\n>>>>>>> REPLACE // done', /marker of a SEARCH/],
  ['a.js', 'a();\n[Continued in next message]\nb();', /message goes on/],
  ['a.js', '1 | a();\n2 | b();', /line numbers/],
  ['a.py', 'cat > a.py <<EOF\nx = 1\nEOF', /shell command/],
  ['a.js', '~~~js\na();\n~~~', /code fence/],
  ['a.js', 'a();\n<end_of_turn>', /end token/],
  ['a.js', 'a();<|im_end|>', /end token/],
  ['a.py', 'pythonCopy code\nx = 1', /label/],
  ['a.js', '```js\na();\n```', /code fence, in its line 1/],
  ['a.js', 'a();\n````\n\nThe rest:\n\n````\nb();', /code fence, in its line 2/],
  ['a.md', '```markdown\n# A\n```', /second wrapping/],
  ['a.md', 'One\n````\n\nThe rest:\n\n````markdown\nTwo', /seam/],
  ['a.py', '"""One\n```\n\nThe rest:\n\n```python\nTwo"""', /seam/],
];

test.each(MARKED)('%s is not given %j', (path, text, message) => {
  expect(create(path, text)).toMatch(message);
});

test.each(MARKED)('a verbatim fence gives %s %j', (path, text) => {
  expect(create(path, text, 'text verbatim')).toEqual({ [path]: `${text}\n` });
});

test.each([
  ['a.md', `Write:\n\n\`\`\`\n${markers('a', 'b')}\n\`\`\`\n\nNot \`[cite: 1]\`.`],
  ['a.md', 'Write:\n\n    *** Begin Patch\n    *** End Patch'],
  ['a.rst', 'Options\n=======\n\nNone.'],
  ['a.js', "strip('[cite_start]');\nconst end = '>>>>>>> REPLACE';"],
  ['a.js', 'const patch = `\n*** Begin Patch\n*** End Patch\n`;'],
  ['a.py', '"""\nUsage\n=======\n\n```sh\nrun\n```\n"""'],
  ['a.sh', "cat <<'EOF'\n```sh\nrun\n```\nEOF"],
  ['a.yml', 'body: |\n  ```sh\n  run\n  ```'],
  ['a.xml', '<a>\n<![CDATA[\nx\n]]>\n</a>'],
  ['a.jsx', 'export default () => <div>\n  Hi\n</div>'],
  ['a.erb', '<p>\nHi\n</p>'],
  ['a.py', 'rest = names[web:3]'],
  ['a.patch', 'diff --git a/x b/x\n@@ -1 +1 @@\n-a\n+b'],
])('%s may quote %j', (path, text) => {
  expect(create(path, text)).toEqual({ [path]: `${text}\n` });
});

test('every form of edit is held to the rule, unless the file has such a mark already', () => {
  const line = 'b(); [cite: 1]';
  const forms = [
    block('a.js', 'a();', line),
    `Append to \`a.js\`:\n\n${fence(line)}`,
    `Replace all of \`a.js\` with:\n\n${fence(line)}`,
    fence(`@@\n-a();\n+${line}`, 'diff'),
  ];
  for (const form of forms) {
    expect(outcome({ 'a.js': 'a();\n' }, form)).toMatch(/citation/);
    expect(outcome({ 'a.js': 'x("see [cite: 2]");\na();\n' }, form)['a.js']).toContain(line);
  }
});

test("a block may start in the middle of a document's example, and a seam there is still seen", () => {
  const disk = { 'a.md': '```sh\none\n```\n' };
  const split = 'one\n```\n\nThen:\n\n```sh\ntwo';
  expect(outcome(disk, block('a.md', 'one', split))).toEqual({ 'a.md': `\`\`\`sh\n${split}\n\`\`\`\n` });
  expect(outcome({ 'a.md': 'one\n' }, block('a.md', 'one', split))).toMatch(/seam/);
});

test('a second divider at the end of a new file is refused', () => {
  expect(outcome({ 'a.md': null }, block('a.md', '', 'Some text.\n======='))).toMatch(/more than one/);
});

test.each([
  ['a.md', '# A\n\nRun it.\n\n```\nrun\n\nOutput:\n```\n\nThe end.'],
  ['a.md', '# A\n\nRun it:\n\n```\n\nrun\n\n```\n\nThe end.'],
  ['a.py', '"""Run it:\n```\nrun\n\n```\n"""'],
])('%s is not cut where its own bare fence opens: %j', (path, text) => {
  const { files, problems } = place({ [path]: null }, `Create \`${path}\`:`, fence(text, 'text'));
  expect([files, problems[0].message]).toEqual([[], expect.stringMatching(/ends it early/)]);
});

test('a file with NUL bytes is not edited', () => {
  expect(outcome({ 'a.txt': 'a\0\n\0' }, 'Append to `a.txt`:', fence('b'))).toMatch(/NUL bytes/);
});
