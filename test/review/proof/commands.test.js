import { expect, test } from 'vitest';
import { NEEDS_CONSENT } from '../../../src/review/proof/proof.js';
import { kindOfCheck } from '../../../src/review/proof/scratch/commands.js';
import { whyNotTried } from '../../../src/review/proof/scratch/permission.js';

test.each([
  ['cd web && npm run lint && pnpm --filter app test | tail -5', 'tests'],
  ['bash -c "node add.test.mjs"', 'tests'],
  ['make && ./app --help', 'runs'],
  ['npm run build', 'builds'],
  ['npx eslint .', 'lints'],
  ['cd src && [ "$(wc -l < a)" = 2 ]', 'reads'],
])('`%s` %s', (command, kind) => expect(kindOfCheck(command, {})).toBe(kind));

const why = (command, permission = {}, settings = {}) => whyNotTried(command, { settings, root: '/a/app', permission });
const MOUNTED = { confinement: { mountsCopy: true } };

test.each(['grep -q a b', '! rg old src 2>/dev/null', 'cd a && [ "$(wc -l < a)" = 2 ]', 'bash -c "ls | head -1"'])(
  '`%s` only reads, so it needs no consent',
  (command) => expect(why(command)).toBeUndefined(),
);

test.each([
  ...['npm test', 'make', 'sh test.sh', 'echo $(./send)', 'bash -c "./send"', '. ./setup.sh', './bin/diff a b'],
  ...['grep a b > ../c', 'ls | tee a', 'sort -o a b', "sed -n 'w c' a", 'rg --pre ./send a', 'find . -exec ./send ;'],
  ...['PATH=bin grep a b', 'PATH=bin; grep a b', 'export PATH=bin; ls', 'npx diff a b', 'python3 -m file'],
])('`%s` needs confinement or consent', (command) => {
  const reasons = [{}, MOUNTED, { hasConsent: true }].map((permission) => why(command, permission));
  expect(reasons).toEqual([NEEDS_CONSENT, undefined, undefined]);
});

test.each([
  ['npm test', { hasConsent: true }, { shell: 'bash -c' }, /wrapper/],
  ['npm publish', { hasConsent: true }, {}, /needed approval/],
  ['test -z "$(git status -s)"', MOUNTED, {}, /no git repository/],
  ['npm test', MOUNTED, { env: { BASH_ENV: './setup.sh' } }, /outside any confinement/],
  ['grep a b', {}, { env: { PATH: 'bin' } }, /cannot be confined/],
  ['grep a /a/app/b', {}, {}, /absolute path/],
])('`%s` is not tried with %j %j', (command, permission, settings, reason) => {
  expect(why(command, permission, settings)).toMatch(reason);
});
