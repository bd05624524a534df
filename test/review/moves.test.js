import { createTwoFilesPatch } from 'diff';
import { expect, test } from 'vitest';
import { buildReview, runPlan } from '../../src/index.js';
import { describeMoves } from '../../src/review/moves/describe-moves.ts';
import { parsePatch } from '../../src/workspace/git/read-patch.ts';
import { repository } from '../support/repository.js';
import { loaded, planText, said } from '../support/runs.js';

const HEAD = 'import os\nimport sys\n\n\n';
const PAY = `@login_required
def pay(user, amount):
    if amount <= 0:
        raise ValueError("amount")
    account = load_account(user)

    account.balance -= amount
    save_account(account)
    audit(user, amount)
`;
const REST = '\n\ndef other():\n    return os.getcwd()\n';

/** What is said of a patch between two sets of files. */
function movesBetween(before, after) {
  const patches = Object.keys({ ...before, ...after }).map(
    (name) =>
      `diff --git a/${name} b/${name}\n${createTwoFilesPatch(`a/${name}`, `b/${name}`, before[name] ?? '', after[name] ?? '').replace(/^=+\n/, '')}`,
  );
  return describeMoves(parsePatch(patches.join('')));
}

const movedAs = (text) =>
  movesBetween({ 'a.py': HEAD + PAY + REST }, { 'a.py': HEAD + REST.trimStart(), 'b.py': text });
const changesIn = (text) => movedAs(text).flatMap((note) => note.match(/^[-+].*/gm) ?? []);

test('code that only moved is named, with both places', () => {
  expect(movedAs(`import db\n\n\n${PAY}`)).toEqual(['Moved: `a.py:5-13` to `b.py:4-12`, unchanged.']);
});

test.each([
  ['an operator', ['<= 0', '< 0'], ['-    if amount <= 0:', '+    if amount < 0:']],
  ['a lost decorator', ['@login_required\n', ''], ['-@login_required']],
  ['another decorator', ['login_required', 'x'], ['-@login_required', '+@x']],
  ['a lost last line', ['    audit(user, amount)\n', ''], ['-    audit(user, amount)']],
  ['a new last line', [/$/, '\n    leak(user)\n'], ['+', '+    leak(user)']],
  [
    'a line that left its branch',
    ['        raise', '    raise'],
    ['-        raise ValueError("amount")', '+    raise ValueError("amount")'],
  ],
  [
    'white space in a string',
    ['"amount"', '"amount "'],
    ['-        raise ValueError("amount")', '+        raise ValueError("amount ")'],
  ],
])('%s inside a move is shown', (_, [old, replacement], changes) => {
  expect(changesIn(PAY.replace(old, replacement))).toEqual(changes);
});

test('no line of a moved function can be lost, added or swapped in silence', () => {
  const lines = PAY.trimEnd().split('\n');
  const edits = lines.flatMap((line, at) => [
    ...(line ? [lines.toSpliced(at, 1)] : []),
    lines.toSpliced(at + 1, 0, '    os.remove(target)'),
    ...(line && lines[at + 1] ? [lines.toSpliced(at, 2, lines[at + 1], line)] : []),
  ]);
  const silent = edits.filter((edit) => {
    const notes = movedAs(`${edit.join('\n')}\n`);
    return notes.length > 0 && notes.every((note) => note.includes('unchanged'));
  });
  expect(silent).toEqual([]);
});

test.each([
  [PAY.replace(/^(?=.)/gm, '    '), 'The whole block is indented differently.'],
  [PAY.replaceAll('\n', '\r\n'), 'Its line endings differ.'],
])('a difference of the whole is said: %#', (text, remark) => {
  expect(movedAs(text)).toEqual([`Moved: \`a.py:5-13\` to \`b.py:1-9\`, unchanged. ${remark}`]);
});

test('code that was put under a condition shows that line alone', () => {
  expect(changesIn(`if False:\n${PAY.replace(/^(?=.)/gm, '    ')}`)).toEqual(['+if False:']);
});

test('an edit in place, a copy and a few common lines are no move', () => {
  expect(movesBetween({ 'a.py': PAY }, { 'a.py': PAY.replace(/^(?=.)/gm, '  ') })).toEqual([]);
  expect(movesBetween({ 'a.py': PAY }, { 'a.py': PAY, 'b.py': PAY })).toEqual([]);
  expect(movesBetween({ 'a.js': 'return x;\n}\n' }, { 'a.js': '', 'b.js': 'return x;\n}\n' })).toEqual([]);
});

test('the Diff keeps all of a move, and a masked line in it is not called equal', async () => {
  const withKey = (key) => PAY.replace('    audit', `    password = "${key}"\n    audit`);
  const repo = await loaded(
    [[['a.py', 'b.py'], 'true']],
    {},
    repository({ 'a.py': HEAD + withKey('Xk29vLq8ZpT4') + REST.repeat(9) }),
  );
  repo.write('a.py', HEAD + REST.repeat(9));
  repo.write('b.py', withKey('Qm71bRw3NcY6'));
  const report = await repo.call(buildReview);
  expect(report.review.diff.patch).toMatch(/^-def pay.*^\+def pay/ms);
  expect(said(report)).toMatch(
    /^Moved: `a.py:5-14` to `b.py:1-10`.* What is masked, or is not UTF-8, was not compared/m,
  );
});

test('a renamed file is unchanged only if no byte of it changed', async () => {
  const binary = Buffer.from(`\0${PAY.repeat(20)}`);
  const repo = repository({ 'a.py': PAY, 'a.bin': binary });
  repo.git('mv', 'a.py', 'b.py');
  repo.git('mv', 'a.bin', 'b.bin');
  repo.write('b.bin', Buffer.concat([binary, Buffer.from('x')]));
  expect(said(await runPlan(planText([[null, 'true']]), { cwd: repo.root }))).toContain(
    'Moved as whole files: `a.bin` to `b.bin` (and changed), `a.py` to `b.py` (unchanged)',
  );
});
