import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { findProjectCommands } from '../../src/ask/commands/project-commands.js';
import { createMasker } from '../../src/workspace/secrets/masker.js';
import { folder } from '../support/repository.js';

const manifest = (scripts, rest) => JSON.stringify({ scripts, ...rest });
const TESTED = manifest({ test: 'vitest run' });
const CMAKE = 'cmake -S . -B build && cmake --build build';
const EVERYTHING = 'npm pnpm yarn bun make cmake meson cargo go uv python pytest';

/** The commands of a project with `files`, on a machine that has only `programs`. */
function find(files, { programs = EVERYTHING, from = '', shell } = {}) {
  const [root, PATH] = [folder(), folder()];
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true });
    fs.writeFileSync(path.join(root, name), content);
  }
  for (const program of programs.split(' ')) fs.writeFileSync(path.join(PATH, program), '');
  return findProjectCommands({ root, files: Object.keys(files), masker: createMasker({ root }) }, from, {
    env: { PATH },
    shell,
  });
}

test.each([
  [
    'the checks among npm scripts',
    {
      'package.json': `\uFEFF${manifest({ dev: 'vite', build: 'tsc', 'test:unit': 'jest', 'test:watch': 'jest -w' })}`,
    },
    ['npm run build  # tsc', 'npm run test:unit  # jest'],
  ],
  ['the manager of the lockfile', { 'package.json': TESTED, 'pnpm-lock.yaml': '' }, ['pnpm run test  # vitest run']],
  [
    'the declared manager',
    { 'package.json': manifest({ test: 'jest' }, { packageManager: 'yarn@4.1.0' }) },
    ['yarn run test  # jest'],
  ],
  ["nothing for npm init's script", { 'package.json': manifest({ test: 'echo "Error: no test specified"' }) }, []],
  ['nothing for a broken package.json', { 'package.json': '{' }, []],
  ['make targets, not variables', { Makefile: 'build := x\ntest: all\n\tcheck: x\nclean:\n' }, ['make test']],
  [
    'CMake, with CTest where it is on',
    { 'CMakeLists.txt': 'project(a C)\nif(TESTS)\n  enable_testing()\nendif()\n' },
    [CMAKE, `${CMAKE} && ctest --test-dir build --output-on-failure`],
  ],
  ['CMake alone', { 'CMakeLists.txt': 'PROJECT (a)\n# enable_testing()\n' }, [CMAKE]],
  ['nothing for a part of a CMake project', { 'tests/CMakeLists.txt': 'add_test(a a)\n' }, []],
  ['Meson', { 'meson.build': "project('a', 'c')\n" }, ['meson setup build && meson test -C build']],
  ['cargo', { 'Cargo.toml': '' }, ['cargo build', 'cargo test']],
  ['go', { 'go.mod': '' }, ['go build ./...', 'go test ./...']],
  [
    'pytest once, through uv',
    { 'pyproject.toml': '[tool.pytest]', 'conftest.py': '', 'uv.lock': '' },
    ['uv run pytest'],
  ],
  ['no pytest where it is not used', { 'pyproject.toml': '[project]' }, []],
  [
    'top-level folders when the root has none',
    { 'my api/pytest.ini': '', 'web/package.json': TESTED, 'web/bun.lock': '' },
    ["cd './my api' && python -m pytest", 'cd web && bun run test  # vitest run'],
  ],
])('finds %s', (_, files, commands) => {
  expect(find(files)).toEqual({ commands, notes: [] });
});

test("adds the commands of the current folder, with the root's package manager", () => {
  const files = { Makefile: 'lint:', 'yarn.lock': '', 'packages/a/package.json': TESTED };
  expect(find(files, { from: 'packages/a' }).commands).toEqual([
    'make lint',
    'cd packages/a && yarn run test  # vitest run',
  ]);
});

test.each([
  [{ 'Cargo.toml': '', Makefile: 'test:' }, 'make', ['make test'], ['`cargo` is not installed here.']],
  [{ 'package.json': TESTED, 'pnpm-lock.yaml': '' }, 'npm', ['npm run test  # vitest run'], []],
  [{ 'pytest.ini': '', 'uv.lock': '' }, 'python3 pytest', ['python3 -m pytest'], []],
  [{ 'pytest.ini': '' }, 'python3', [], ['`pytest` is not installed here.']],
  [{ 'pytest.ini': '', 'uv.lock': '', '.venv/bin/python': '' }, 'uv', ['.venv/bin/python -m pytest'], []],
  [{ 'api/manage.py': '', '.venv/bin/python': '' }, 'make', ['cd api && ../.venv/bin/python manage.py test'], []],
  [{ 'pom.xml': '', mvnw: '' }, 'make', [], ['`java` is not installed here.']],
  [
    { 'package.json': manifest({ test: 'jest' }, { devDependencies: { jest: '*' } }) },
    'npm',
    ['npm run test  # jest'],
    [expect.stringContaining('no `node_modules`')],
  ],
])('offers only what can run: %j with %s', (files, programs, commands, notes) => {
  expect(find(files, { programs })).toEqual({ commands, notes });
});

test("this machine's programs say nothing about checks that run through a wrapper", () => {
  expect(find({ 'go.mod': '' }, { programs: 'docker', shell: 'docker exec -i app sh' }).commands).toContain(
    'go test ./...',
  );
});
