import { expect, test } from 'vitest';
import { matchPaths } from '../../src/scope/path-patterns.js';

test.each([
  ['src/a.ts', 'src/a.ts', 'src/a.tsx'],
  ['./src/a.ts', 'src/a.ts', 'lib/src/a.ts'],
  ['src', 'src/deep/a.ts', 'src2/a.ts'],
  ['src/', './src/a.ts', 'srcs'],
  ['src/*.ts', 'src/.hidden.ts', 'src/deep/a.ts'],
  ['**/*.{lock,sum}', '.config/a.lock', 'a.locks'],
  ['packages/*/dist/', 'packages/a/dist/index.js', 'packages/a/src/index.js'],
  ['app/[id]/page.tsx', 'app/[id]/page.tsx', 'app/i/page.tsx'],
  ['app/(auth)/[id]/*.tsx', 'app/(auth)/[id]/page.tsx', 'app/other/page.tsx'],
  ['src\\a.ts', 'src/a.ts', 'src/b.ts'],
  ['db/<timestamp>_users.sql', 'db/20260101_users.sql', 'db/20260101_orders.sql'],
  ['!important*.md', '!important.md', 'other.md'],
])('%s matches %s and not %s', (pattern, inside, outside) => {
  expect([inside, outside].map(matchPaths([pattern]))).toEqual([true, false]);
});

test('the root holds every path, and an empty pattern none', () => {
  expect([['.'], ['./'], [''], []].map((patterns) => matchPaths(patterns)('src/a.ts'))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('a pattern too long to be a glob is still matched as written', () => {
  const name = `*${'a'.repeat(70_000)}`;
  expect([name, 'a'].map(matchPaths([name]))).toEqual([true, false]);
});
