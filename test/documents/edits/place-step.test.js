import { expect, test } from 'vitest';
import { placeStep } from '../../../src/documents/edits/place-step.js';
import { resolveEdits } from '../../../src/documents/edits/resolve-edits.js';
import { block, fence, place, reader, step, textsOf } from './support.js';

const nothing = () => null;

test('resolveEdits gives the files that fit, and the problems of the others', () => {
  const edits = step(['a.js', 'b.js'], block('a.js', 'a', 'A'), block('b.js', 'b', 'B'), block('b.js', 'z', 'Z'));
  expect(resolveEdits(edits, reader({ 'a.js': 'a\n', 'b.js': 'b\n' }))).toEqual({
    files: [{ path: 'a.js', text: 'A\n' }],
    problems: [{ path: 'b.js', message: 'The old text is not in the file: its line 1 matches none.' }],
  });
});

test.each([
  ['/etc/a.js', /absolute/],
  ['C:\\a.js', /absolute/],
  ['~/a.js', /absolute/],
  ['src/../../a.js', /`\.\.`/],
  ['..\\a.js', /`\.\.`/],
  ['.git/hooks/pre-commit', /`\.git`/],
  ['sub/.GIT/config', /`\.git`/],
  ['.git./config', /`\.git`/],
  ['./.AI-Review/plan.md', /`\.ai-review`/],
  ['.g\u200cit/config', /invisible/],
  ['path/to/a.js', /exact name/],
  ['db/<timestamp>.sql', /exact name/],
])('%s is refused unread, also when it is listed', (path, message) => {
  for (const files of [null, [path], ['**']]) {
    const read = [];
    const placement = placeStep(step(files, block(path, '', 'x')), (name) => void read.push(name));
    expect([placement.files, placement.problems[0].message, read]).toEqual([[], expect.stringMatching(message), []]);
  }
});

test.each([
  block('b.js', '', 'x'),
  `Create \`b.js\`:\n\n${fence('x')}`,
  `Create \`../a.js\`:\n\n${fence('x')}`,
  'Delete `b.js`.',
  'Rename `src/a.js` to `b.js`.',
  `Replace all of \`a.js\` with:\n\n${fence('x')}`,
])("a path outside the step's Files is a problem: %s", (change) => {
  const { files, problems } = placeStep(step(['src/a.js'], change), reader({ 'src/a.js': 'a\n', 'a.js': 'a\n' }));
  expect([files, problems.map(({ message }) => message)]).toEqual([[], [expect.stringMatching(/Files|`\.\.`/)]]);
});

test('composed and decomposed names are one file, which keeps its own spelling', () => {
  const [composed, decomposed] = ['한글.txt'.normalize('NFC'), '한글.txt'.normalize('NFD')];
  const edits = step([decomposed], block(composed, 'a', 'b'), block(decomposed, 'b', 'c'));
  expect(placeStep(edits, reader({ [decomposed]: 'a\n' }))).toMatchObject({
    files: [{ path: decomposed, text: 'c\n' }],
    complete: true,
  });
});

test('an error of `read` is a problem for that path', () => {
  const read = () => {
    throw new Error('a.js is a link.');
  };
  expect(placeStep(step(['a.js'], block('a.js', '', 'x')), read).problems).toMatchObject([
    { path: 'a.js', message: 'a.js is a link.', nearest: null },
  ]);
});

const create = block('src/a.js', '', 'x');

test.each([
  [['src/a.js'], create, true],
  [['src/'], create, true],
  [['src/*.js'], create, true],
  [null, create, true],
  [[], 'Only run the checks.', true],
  [['src/a.js', 'src/b.js'], create, false],
  [['src/a.js', 'test/'], create, false],
  [['src/a.js'], 'Write it.', false],
  [null, 'Write it.', false],
  [[], create, false],
  [['src/a.js'], `${create}\n\nRun:\n\n${fence('npm install left-pad', 'bash')}`, false],
  [['src/a.js'], `${create}\n\n${fence('git add .\ngit commit -m "Add a"', 'bash')}`, true],
  [['src/a.js'], `${create}\n\nExpected output:\n\n${fence('ok')}`, true],
])('with Files %j, completeness of %j is %s', (files, change, complete) => {
  expect(placeStep(step(files, change), nothing).complete).toBe(complete);
});

test("a fence with the step's own check is no work to do", () => {
  const edits = {
    ...step(['src/a.js'], create, fence('npm test', 'sh')),
    verify: [{ command: 'npm test', expected: '' }],
  };
  expect(placeStep(edits, nothing).complete).toBe(true);
});

test.each([
  ['named', `In \`a.js\`, after the loop:\n\n${fence('more();')}`],
  ['unnamed', `Then add:\n\n${fence('more();')}`],
  ['under a new heading', `**Step 2: Finish**\n\n${fence('more();', 'js')}`],
  ['in a command', fence('echo "more();" >> a.js', 'bash')],
])('code that a reader must place, %s, holds back its file and is no problem', (_, more) => {
  const placement = place({ 'a.js': 'a\n', 'b.css': 'b\n' }, block('b.css', 'b', 'B'), block('a.js', 'a', 'A'), more);
  expect([textsOf(placement), placement.problems, placement.unplaced.length]).toEqual([{ 'b.css': 'B\n' }, [], 1]);
});

test("a block that may build on a reader's code is no problem", () => {
  const { problems, unplaced } = place({ 'a.js': 'a\n' }, 'In `a.js`, add:', fence('b'), block('a.js', 'b', 'c'));
  expect([problems, unplaced.length]).toEqual([[], 2]);
});

test('the sentences are those that nobody acts on', () => {
  const parts = ['Keep it simple. Create `a.js`:', fence('a'), 'Delete `b.js`. Then tell the team.'];
  const more = ['Create `c.js` and register it:', fence('a\nb\nc\nd')];
  expect(place({ 'a.js': null, 'b.js': '', 'c.js': null }, ...parts, ...more)).toMatchObject({
    complete: true,
    sentences: ['Keep it simple.', 'Then tell the team.', 'Create `c.js` and register it:'],
  });
});

test.each(['- ', '(', '`a` ', '*a_ ', '> ', ' ', 'add ', 'a.\n'])('100 KB of %j does not hang', (unit) => {
  const text = unit.repeat(100_000 / unit.length);
  expect(place({ 'a.js': 'a\n' }, `x${text}x`, fence(`${text.replaceAll('`', '')}x`)).files).toEqual([]);
});
