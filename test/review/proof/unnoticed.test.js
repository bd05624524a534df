import { expect, test } from 'vitest';
import { findAddedLines } from '../../../src/review/proof/unnoticed/added-lines.js';
import { listMutations } from '../../../src/review/proof/unnoticed/mutations.js';
import { chooseNext } from '../../../src/review/proof/unnoticed/order.js';
import { said } from '../../support/runs.js';
import { BROKEN, SOUND, testOf, watchedReview, worked } from './support.js';

const EVERY_LINE = { has: () => true };

/** Each mutation, as the text that it replaces and what it puts there. */
async function mutate(path, source) {
  const mutations = await listMutations(path, source, EVERY_LINE);
  return mutations
    .filter(({ change }) => !change.endsWith('true'))
    .map(({ start, end, text }) => `${source.slice(start, end)} → ${text}`);
}

test.each([
  [
    'a.ts',
    'async function f(é) { if (é) throw e; await g(h()); n += 1; return n; }',
    ['(é) → (((é)) && false)', 'throw e; → {}', 'await g(h()); → {}', 'n += 1; → {}', 'return n; → {}'],
  ],
  [
    'a.py',
    'def f(a):\n  n = g()\n  if a: raise E()\n  a.n = 1\n  h(n)\n  return None\n',
    ['a → ((a) and False)', 'raise E() → pass', 'a.n = 1 → pass', 'h(n) → pass'],
  ],
  [
    'a.go',
    'package a\nfunc f() int {\n\tif a = g(); a {\n\t\treturn 1\n\t}\n\tg()\n\treturn 2\n}\n',
    ['a → ((a) && false)', 'return 1 → if false { return 1 }', 'g() → if false { g() }'],
  ],
  [
    'a.rs',
    'fn f() -> u8 { if let A = a { return 1; } g()?; h() }',
    ['return 1; → if false { return 1; }', 'g()?; → if false { g()?; }'],
  ],
  ['a.c', 'int f() { if (a) return 1; g(); return 2; }', ['(a) → (((a)) && 0)', 'return 1; → {}', 'g(); → {}']],
  [
    'A.java',
    'class A { int f() { if (a) { throw e; } n = 1; return n; } }',
    ['(a) → (((a)) && false)', 'throw e; → {}', 'n = 1; → {}'],
  ],
  ['a.rb', 'def f\n  g(1) if a\n  h(2)\n  @n = 1\nend\n', ['a → ((a) && false)', 'h(2) → nil', '@n = 1 → nil']],
  ['a.py', 'if TYPE_CHECKING:\n  f()\nif sys.version_info < (3, 9):\n  g()\nlogger.debug(a)\n', []],
  ['a.txt', 'f();', []],
])('the ways to break %s: %s', async (path, source, expected) => expect(await mutate(path, source)).toEqual(expected));

test('a line that was moved or indented is not new', () => {
  const files = [
    { path: 'a', before: 'one\ntwo\nthree', now: 'new\n  one\nthree' },
    { path: 'b', before: '', now: 'two\nalso new' },
  ];
  expect([...findAddedLines(files).values()].map((lines) => [...lines])).toEqual([[1], [2]]);
});

test.each([
  ['noticed', ['2 call deleted', '3 throw deleted', '5 return deleted', '1 condition forced to true']],
  ['unnoticed', ['2 call deleted', '5 return deleted']],
  [
    'void',
    [
      '2 call deleted',
      '3 throw deleted',
      '5 return deleted',
      '1 condition forced to false',
      '1 condition forced to true',
    ],
  ],
])('when each trial is %s, those that it settles are left out', async (result, expected) => {
  const mutations = await listMutations('a.js', 'function f(a) { if (a) {\ng();\nthrow e;\n}\nreturn 1; }', EVERY_LINE);
  const tried = [];
  for (let next = chooseNext(mutations, tried); next; next = chooseNext(mutations, tried))
    tried.push({ ...next, result });
  expect(tried.map(({ line, change }) => `${line} ${change}`)).toEqual(expected);
});

test('the review names the added line that the checks do not notice, and the work is verified', async () => {
  const source = 'export function add(a, b) {\n  if (a < 0) throw new RangeError();\n  return a + b;\n}\n';
  const edits = { 'add.mjs': source, 'add.test.mjs': testOf(SOUND) };
  const repo = await worked({ 'add.mjs': BROKEN }, edits, ['grep -q RangeError add.mjs', 'node --test']);
  const report = await watchedReview(repo);
  expect(report).toMatchObject({ verified: true, unnoticed: [{ path: 'add.mjs', line: 2, change: 'throw deleted' }] });
  expect(said(report)).toBe(
    'Of 2 added lines tried, 1 can be broken, one at a time, and these checks do not notice: `node --test`.\n\n- `add.mjs`: line 2 (throw deleted)',
  );
  expect(report.tried).toContain('trial 1, with add.mjs:2 broken');
  expect(repo.read('add.mjs')).toBe(source);
});
