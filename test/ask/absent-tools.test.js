import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findAbsentTools } from '../../src/ask/tools/absent-tools.js';
import { folder } from '../support/repository.js';

const PROJECT = {
  'package.json': '{ "scripts": { "test": "true", "lint": "true" } }',
  'web/package.json': '{ "scripts": { "e2e": "true" } }',
  'web/src/a.js': '',
  'node_modules/.bin/local-linter': '',
  '.venv/bin/python': '',
  '.venv/bin/venv-tool': '',
  'tools/npm': '',
  'tools/pnpm': '',
  'tools/yarn': '',
  'tools/make': '',
  'tools/just': '',
  'tools/npx': '',
  'tools/timeout': '',
  Makefile: 'CC := cc\nbuild check: a.o\n\ttrue\ndocs-%:\n\ttrue\n',
  'lib/Makefile': 'include rules.mk\n',
  justfile: 'alias t := unit\n@unit name="a":\n  true\n',
  'hello.c': '',
};

function absent(command, { files = ['a.txt'], change = 'Do it.', expected = 'exit 0', ...settings } = {}) {
  const root = folder();
  for (const [name, text] of Object.entries(PROJECT)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), text);
  }
  const check = { command, expected };
  const plan = { steps: [{ title: 'Do', files, change, verify: [check] }], finalAcceptance: [check] };
  return findAbsentTools(plan, { root, workdir: '', env: { PATH: path.join(root, 'tools') }, ...settings });
}

test('says once what is absent, and what there is', () => {
  expect(absent('npm run test:unit')).toEqual([
    {
      step: 1,
      command: 'npm run test:unit',
      message: '`package.json` has no script `test:unit`.',
      hint: 'Use one of its scripts (`test`, `lint`), or have a step add it.',
    },
  ]);
});

test.each([
  ['cd web/src && npm test', /`web\/package.json` has no script `test`/],
  ['npm --prefix web run lint', /no script `lint`/],
  ['CI=1 timeout 9 pnpm run -s e2e -- --x', /no script `e2e`/],
  ['yarn test:unit', /no script/],
  ['make -j4 build verify', /no target `verify`/],
  ['cd web && make test', /no Makefile/],
  ['just lint', /no recipe `lint`/],
  ['true && no-such-linter .', /`no-such-linter` is not on the PATH/],
  ['local-linter .', /npx local-linter/],
  ['./scripts/check.sh', /does not exist/],
])('%s is warned of', (command, said) => {
  expect(absent(command).map(({ message, hint }) => message + hint)).toEqual([expect.stringMatching(said)]);
});

test.each([
  ['npm test && npm run lint && npm ls'],
  ['cd web && npm run e2e'],
  ['(cd web && npm run e2e) && npm run lint'],
  ['cd "$APP" && npm run e2e'],
  ['cd new-package && npm run e2e'],
  ['npm run e2e', { workdir: 'web' }],
  ['npm run e2e -w web'],
  ['npm run e2e --if-present'],
  ['pnpm --filter web run e2e'],
  ['yarn workspace web e2e'],
  ['pnpm local-linter && npx anything'],
  ['npm run e2e', { files: ['package.json'] }],
  ['npm run e2e', { files: null, change: 'Add the script `e2e`.' }],
  ['npm run e2e', { expected: 'fails with Missing script' }],
  ['make check docs-html hello CC=gcc'],
  ['make -C lib anything'],
  ['make -f other.mk anything'],
  ['make verify', { files: ['Makefile'] }],
  ['just t && just unit b'],
  ['venv-tool && [ -f a ] && echo ok && node_modules/.bin/local-linter'],
  ['./scripts/check.sh', { files: ['scripts/'] }],
  ['make build && ./build/app && ./hello'],
  ['echo true > run.sh && ./run.sh'],
  ['source env/bin/activate && mytool'],
  ['PATH=bin:$PATH mytool'],
  ['f() { true; }; f'],
  ['command -v mytool && mytool'],
  ['mytool || true'],
  ['mytool', { change: 'Run `cargo install mytool`.' }],
  ['mytool', { files: ['pyproject.toml'] }],
  ['mytool', { shell: 'docker compose exec -T app bash -c' }],
  [null],
])('%s is no alarm with %j', (command, settings) => {
  expect(absent(command, settings)).toEqual([]);
});
