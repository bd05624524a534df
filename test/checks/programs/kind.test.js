import { expect, test } from 'vitest';
import { kindOf } from '../../../src/checks/programs/kind.js';
import { isKnownProgram } from '../../../src/checks/programs/table.js';
import { readCommandLine } from '../../../src/checks/shell/command-line.js';

const KINDS = {
  risky: 'git push, npm publish, sudo make test, make deploy',
  works: `npm ci, npm uninstall eslint, pip install pytest, pnpm add -D vitest, mvn verify deploy, npm run db:migrate,
    mkdir test, git commit -m test, sed -i s/a/b/ c, echo a > b, make install`,
  formats: 'prettier --write ., black ., ruff format, cargo fmt, gofmt -w ., npm run lint:fix, npm run format',
  tests: 'npm test, npm run test:upload, uv run pytest -k migrate, sh test.sh, ./build/test_add, npm run e2e',
  builds:
    'npm run build, make, make -j 4 clean all, cmake -S . -B out, cc a.c, ./gradlew assembleDebug, go build ./...',
  lints: `staticcheck ./..., rake lint, npx tsc --noEmit, pnpm eslint src, prettier --check ., cargo fmt --check,
    gofmt -l ., npm run test:types, npm run type-check, node --check test/a.js, yarn workspace web run lint`,
  prepares: 'cd web, export CI=1, source .venv/bin/activate, nvm use, A=1',
  reads: 'grep install a, git diff, test -f a, sed -n 1p a, echo a > /dev/null, wc -l a',
  unknown:
    'node server.js, curl localhost, make flash, npm run report, find . -delete, cargo run --release, git tag -l',
};

test.each(Object.entries(KINDS).flatMap(([kind, list]) => list.split(/,\s+/).map((command) => [command, kind])))(
  '`%s` %s',
  (command, kind) => expect(kindOf(readCommandLine(command)[0])).toBe(kind),
);

test('a keyword of the shell is no program', () => {
  expect(['git', 'staticcheck', 'return', 'the'].filter(isKnownProgram)).toEqual(['git', 'staticcheck']);
});
