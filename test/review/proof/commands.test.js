import { expect, test } from 'vitest';
import { kindOfCommand } from '../../../src/review/proof/commands.js';
import { whyNotTried } from '../../../src/review/proof/trials.js';

const KINDS = {
  tests: [
    ...['npm test', 'cd web && pnpm --filter app test | tail -5', 'CI=1 python -m pytest -q', 'go test ./...'],
    ...['cargo test --release', 'make -j 4 clean test', 'sh test.sh', 'cc -o t/run a.c && ./build/test_add'],
    ...['. .venv/bin/activate && pytest', 'bash -c "node add.test.mjs"', 'cmake --build build && ctest'],
  ],
  builds: ['npm run build', 'npx tsc --noEmit', 'make', 'make -C lib all', 'cmake -S . -B out', 'cargo clippy'],
  reads: ['grep -q a b', '! rg old src', '[ "$(wc -l < a)" = 2 ]', 'find . -name a | xargs cat', 'sed -n 1p a'],
  undefined: [
    ...['curl localhost:3000', 'node server.js', 'node -e "run()" test/a.js', 'npm ci', 'npm run build:deploy'],
    ...['make -s flash', 'make flash test', 'make install', 'mvn verify deploy', 'cmake --install build'],
    ...['docker compose run app pytest', 'timeout 9 poetry run pytest', 'git diff', 'npm test && ./notify'],
    ...['find . -delete', 'sed -i s/a/b/ c', 'ls | xargs rm', 'echo $(./send)', 'bash -c "./send"', '. ./setup.sh'],
  ],
};

test.each(Object.entries(KINDS).flatMap(([kind, commands]) => commands.map((command) => [command, kind])))(
  '`%s` is of the kind %s',
  (command, kind) => expect(String(kindOfCommand(command, {}))).toBe(kind),
);

test("a team's runner is tried", () => {
  expect(kindOfCommand('./verify all', { runners: [{ name: 'own', command: './verify', summary: '' }] })).toBe('tests');
});

const ORIGINAL = 'an absolute path leads to the original folder';
const OUTSIDE = 'it names a path outside the project';

test.each([
  ['npm test', { shell: 'bash -c' }, 'a `shell` wrapper may not run it in the copy'],
  ['cd /home/a/app && npm test', {}, ORIGINAL],
  ['pytest', { env: { PYTHONPATH: 'lib:/home/a/app/src' } }, ORIGINAL],
  ['cc -I/home/a/app a.c', {}, ORIGINAL],
  ...['npm test > /tmp/log', 'echo a >> $LOG', 'cc -o ~/bin/a a.c', 'cd .. && make', 'cd "$APP" && make', 'cd; make']
    .concat(['OUT=/srv/www npm run build', 'cargo build --target-dir=../t', 'ls | tee /tmp/a', 'grep a /etc/passwd'])
    .map((command) => [command, {}, OUTSIDE]),
  ...['npm test > log 2>/dev/null', 'grep "from \'../a\'" b', 'grep -q /api/users a', '/usr/bin/make']
    .concat(['cd a && make && cd .. && make', 'grep -q /home/a/application b'])
    .map((command) => [command, {}, undefined]),
  ['cd .. && make', { workdir: 'web' }, undefined],
])('`%s` with %j: %s', (command, settings, reason) => {
  expect(whyNotTried(command, { workdir: '', ...settings }, '/home/a/app')).toBe(reason);
});
