import { expect, test } from 'vitest';
import { openProject } from '../../src/context/project.js';
import { findProjectCommands } from '../../src/context/project-commands.js';
import { repository } from '../support/repository.js';

const manifest = (scripts, rest) => JSON.stringify({ scripts, ...rest });
const TESTED = manifest({ test: 'vitest run' });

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
])('finds %s', async (_, files, commands) => {
  expect(await findProjectCommands(await openProject(repository(files).root), '')).toEqual(commands);
});

test("adds the commands of the current folder, with the root's package manager", async () => {
  const { root } = repository({ Makefile: 'lint:', 'yarn.lock': '', 'packages/a/package.json': TESTED });
  expect(await findProjectCommands(await openProject(root), 'packages/a')).toEqual([
    'make lint',
    'cd packages/a && yarn run test  # vitest run',
  ]);
});
