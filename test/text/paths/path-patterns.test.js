import { expect, test } from 'vitest';
import { readBans } from '../../../src/documents/scope/bans.js';
import { findUnmatched, matchPaths } from '../../../src/text/paths/path-patterns.js';
import { TIME_LIMIT_MS, timeOf } from '../../support/time.js';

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
  ['app/[id]/*.[jt]s', 'app/[id]/a.js', 'app/[id]/a.cs'],
  ['app/[[...slug]]/*.tsx', 'app/[[...slug]]/a.tsx', 'app/other/a.tsx'],
  ['#*.md', '#1.md', '1.md'],
  ['src\\a.ts', 'src/a.ts', 'src/b.ts'],
  ['db/<timestamp>_users.sql', 'db/20260101_users.sql', 'db/20260101_orders.sql'],
  ['src/**', 'src', 'src2/a.ts'],
  ['src/*/**', 'src/a/b.ts', 'src/b.ts'],
  ['a/**/b.ts', 'a/b.ts', 'a/xb.ts'],
  ['**/*.py', 'm.py', '../m.py'],
  ['../lib/*.py', '../lib/m.py', 'lib/m.py'],
  ['{src,lib/{a,b}}/?.ts', 'lib/b/😀.ts', 'lib/c/x.ts'],
  ['v{1..3}/[!a-c]*.(js|ts)', 'v2/d.ts', 'v2/b.ts'],
  ['결제.md', '결제.md'.normalize('NFD'), '결재.md'],
  ['café/*.md'.normalize('NFD'), 'café/a.md', 'cafe/a.md'],
  ['src/+(a|b).ts', 'src/abba.ts', 'src/.ts'],
  ['src/x*(a|bc).ts', 'src/x.ts', 'src/xb.ts'],
  ['src/x*(a|bc).ts', 'src/xbcabc.ts', 'src/xd.ts'],
  ['src/a?(.test).ts', 'src/a.test.ts', 'src/a.test.test.ts'],
  ['src/@(a|b).ts', 'src/b.ts', 'src/ab.ts'],
  ['src/!(*.test).ts', 'src/a.testing.ts', 'src/a.test.ts'],
  ['src/!(gen|vendor)/**', 'src/core/a.ts', 'src/vendor/a.ts'],
  ['src/!(gen)', 'src/general/a.ts', 'src/gen/a.ts'],
  ['!(!(a*)).ts', 'ab.ts', 'b.ts'],
  ['docs/*(copy).md', 'docs/a (copy).md', 'docs/a.md'],
  ['db/[[:digit:]]*.sql', 'db/1_a.sql', 'db/d_a.sql'],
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

test.each(['*a', '{a,a}', '**/', '?(a|a)', '{*,a*}', '{', '[a]*', '+(a|aa)', '*(*(a))'])(
  'a glob that repeats %j takes no long',
  (part) => {
    const matches = matchPaths([`${part.repeat(990 / part.length)}*b`]);
    expect(timeOf(() => expect(matches(`${'a'.repeat(250)}/`.repeat(8))).toBe(false))).toBeLessThan(TIME_LIMIT_MS);
  },
);

test('exclusions inside exclusions take no long', () => {
  const matches = matchPaths([`**/${'*!(*!(*!(*!(*b)c)d)e)'.repeat(2)}f`]);
  expect(timeOf(() => expect(matches(`${'a'.repeat(250)}/`.repeat(2))).toBe(false))).toBeLessThan(TIME_LIMIT_MS);
});

test('a ban may be an extglob', () => {
  const bans = readBans(['Edit `src/@(keys|auth).ts` or `db/!(seed).sql`'], []);
  const paths = ['src/auth.ts', 'src/a.ts', 'db/1.sql', 'db/seed.sql'];
  expect(paths.filter((path) => bans.on(path).length > 0)).toEqual(['src/auth.ts', 'db/1.sql']);
});

test('thousands of listed files meet thousands of bans quickly', () => {
  const numbers = Array.from({ length: 6000 }, (_, number) => number);
  const doNot = numbers.map((number) => `\`**/*-${number}-*.ts\``);
  const listed = numbers.map((number) => `src/a-${number}-b.ts`);
  const time = timeOf(() => {
    const bans = readBans(doNot, listed);
    expect([...listed, 'src/c-7-d.ts'].flatMap(bans.on)).toEqual(['**/*-7-*.ts']);
  });
  expect(time).toBeLessThan(TIME_LIMIT_MS);
});

test('the patterns that name no path are found among thousands, in one pass', () => {
  const paths = Array.from({ length: 10_000 }, (_, at) => `src/${at}.js`);
  const patterns = [...paths, 'src/', 'src/*.js', 'src/*.ts', 'lib/'];
  expect(timeOf(() => expect(findUnmatched(patterns, paths)).toEqual(['src/*.ts', 'lib/']))).toBeLessThan(
    TIME_LIMIT_MS,
  );
});
