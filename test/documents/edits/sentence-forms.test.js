import { describe, expect, test } from 'vitest';
import { placeStep } from '../../../src/documents/edits/place-step.js';
import { placeSteps } from '../../../src/documents/edits/place-steps.js';
import { block, fence, outcome, place, reader, step, textsOf } from './support.js';

describe('Replace every', () => {
  test.each([
    ['a.js', 'user', 'id', 'user(users, my_user, user$, éuser).user\r\n', 'id(users, my_user, user$, éuser).id\r\n'],
    ['a.php', 'user', 'id', '$user = 1;', '$id = 1;'],
    ['a.js', 'a.b(', '$&(', 'a.b(1); axb(2); ca.b(3)\n', '$&(1); axb(2); ca.b(3)\n'],
    ['a.js', 'v', 'v + v', 'v\n', 'v + v\n'],
  ])('in %s, `%s` with `%s`', (path, old, fresh, text, result) => {
    expect(outcome({ [path]: text }, `Replace every \`${old}\` with \`${fresh}\`.`)).toEqual({ [path]: result });
  });

  test('works on the result of the edits before, and passes over a file with no match', () => {
    const disk = { 'a.js': 'x\n', 'b.js': null, 'c.js': 'none\n' };
    const placement = place(disk, 'Rename `a.js` to `b.js`.', 'Replace every `x` with `y`.');
    expect([textsOf(placement), placement.complete]).toEqual([{ 'a.js': null, 'b.js': 'y\n' }, true]);
    expect(place(disk, 'Replace every `x` with `y`.', 'Mend the other files.').complete).toBe(false);
  });

  test.each([
    [{ 'a.js': 'xs\n' }, /none of the step's Files/],
    [{ 'a.js': 'x\n', 'src/': null }, /exact path/],
    [{ 'a.js': 'x\n', 'b.js': 'x\0' }, /NUL bytes/],
  ])('is refused for %j', (disk, message) => {
    expect(outcome(disk, 'Replace every `x` with `y`.')).toMatch(message);
  });
});

describe('Execute', () => {
  const ran = (count, ...parts) => ({ ...step(['a', 'b'], ...parts), executed: { count, changed: [] } });
  const parts = [block('a', '', 'one'), 'Execute `make b`.', block('b', 'made', 'two'), 'Execute `tidy`.'];

  test('parts the edits, and each part is placed when its turn comes', () => {
    const turns = [0, 1, 2].map((count) => placeStep(ran(count, ...parts), reader(count ? { b: 'made\n' } : {})));
    expect(turns.map((turn) => [textsOf(turn), turn.command, turn.complete, turn.problems])).toEqual([
      [{ a: 'one\n' }, 'make b', false, []],
      [{ b: 'two\n' }, 'tidy', false, []],
      [{}, null, true, []],
    ]);
    expect(turns[0].later).toEqual({
      commands: ['make b', 'tidy'],
      files: [],
      waiting: [expect.stringContaining('made')],
    });
  });

  test.each([
    ['an edit before it does not fit', [block('a', 'x', 'y'), 'Execute `go`.']],
    ['code before it is left to the executor', ['In `a`, after the loop:', fence('x'), 'Execute `go`.']],
    ['an edit after it can never apply', ['Execute `go`.', block('c', '', 'x')]],
    ['it shares its paragraph', ['Execute `go`. Then look.']],
    ['it has a condition', ['If that fails:', 'Execute `go`.']],
    ['it is quoted', ['> Execute `go`.']],
    ['it is the text of a file', ['Create `a`:', fence('Execute `go`.')]],
    ['it says more', ['Execute `go` twice.']],
  ])('nothing is run when %s', (_, change) => {
    expect(placeStep(ran(0, ...change), reader({})).command).toBeNull();
  });

  test('in a step that may not run commands, it and all after it is work for the executor', () => {
    const placement = place({ a: null, b: null }, ...parts);
    expect(textsOf(placement)).toEqual({ a: 'one\n' });
    expect(placement).toMatchObject({ command: null, complete: false, problems: [] });
  });

  test('leaves prose to the executor while a listed file is unchanged', () => {
    const isComplete = (changed) =>
      placeStep({ ...ran(1, 'Execute `go`.', 'Mend `b`.'), executed: { count: 1, changed } }, reader({})).complete;
    expect([isComplete(['a']), isComplete(['a', 'b'])]).toEqual([false, true]);
  });

  test("a later step's edit may build on what it writes", () => {
    const [, { problems }] = placeSteps([ran(0, 'Execute `go`.'), ran(0, block('b', 'x', 'y'))], reader({}));
    expect(problems).toEqual([]);
  });
});
