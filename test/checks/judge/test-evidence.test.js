import { describe, expect, it } from 'vitest';
import { judgeCheck } from '../../../src/checks/judge/judge-check.js';
import { lacksProgramOrModule } from '../../../src/checks/judge/missing-dependency.js';

function judges(title, rows) {
  describe(title, () => {
    it.each(rows)('%j → %j with %j is %s', (command, expected, result, right) => {
      const differences = typeof result === 'string' ? { stdout: result } : result;
      const { status, reason } = judgeCheck(
        { command, expected },
        { exitCode: 0, stdout: '', stderr: '', ...differences },
      );
      expect(status, reason).toBe(right);
    });
  });
}

const CARGO = 'test result: ok. 1 passed; 0 failed; 0 ignored\n';
const MOSTLY_SKIPPED = 'Tests:       2 skipped, 1 passed, 3 total\n';
const NO_MAVEN_TESTS = '[INFO] No tests to run.\n[INFO] BUILD SUCCESS\n';

judges('which claims need evidence', [
  ['./check.sh', 'all tests pass', '', 'UNJUDGED'],
  ['./check.sh', 'all pass', '', 'PASS'],
  ['npm test', 'all pass', '', 'UNJUDGED'],
  ['npm test', '', '', 'UNJUDGED'],
  ['npm test', 'exit 0', '', 'PASS'],
  ['npm test', 'passes', 'All tests passed', 'UNJUDGED'],
  ['mvn package', 'succeeds', NO_MAVEN_TESTS, 'PASS'],
  ['mvn test', 'exit 0', NO_MAVEN_TESTS, 'UNJUDGED'],
  ['npx turbo run build', 'succeeds', { stderr: ' WARNING  No tasks were executed as part of this run.' }, 'UNJUDGED'],
]);

judges('skipped tests', [
  ['jest', 'passes', MOSTLY_SKIPPED, 'UNJUDGED'],
  ['jest -t adds', 'passes', MOSTLY_SKIPPED, 'PASS'],
  ['npm test -- --testNamePattern=adds', 'passes', MOSTLY_SKIPPED, 'PASS'],
  ['npm test', 'passes', `\n> test\n> jest -t adds\n\n${MOSTLY_SKIPPED}`, 'PASS'],
  ['jest', 'passes, 2 skipped', MOSTLY_SKIPPED, 'PASS'],
  ['pytest -k db', 'passes', '1 passed, 2 skipped in 0.1s', 'UNJUDGED'],
  ['cargo nextest run adds', 'passes', 'Summary [ 0.1s] 1 test run: 1 passed, 9 skipped', 'PASS'],
  ['cargo nextest run -p cart', 'passes', 'Summary [ 0.1s] 1 test run: 1 passed, 9 skipped', 'UNJUDGED'],
]);

judges('several test commands', [
  ['pytest && npm test', 'all pass', '2 passed in 1s', 'UNJUDGED'],
  ['cargo test && npm test', 'all pass', CARGO + CARGO, 'UNJUDGED'],
  ['cargo test && npm test', 'all pass', `${CARGO}  2 passing`, 'PASS'],
  ['npm run test:types && npm test', 'all pass', '  2 passing', 'PASS'],
  ['npm test', 'passes', '\n> test\n> mocha --dry-run\n\n  2 passing', 'UNJUDGED'],
]);

judges('statuses that no trace shows', [
  ['cd app && grep -r old .', 'no matches', { exitCode: 1 }, 'PASS'],
  ['cd app && grep -r old .', 'no matches', { exitCode: 1, stderr: 'bash: cd: app: No such file' }, 'UNJUDGED'],
  ['make && grep -r old .', 'no matches', { exitCode: 1 }, 'UNJUDGED'],
  ['cd app\nmake', 'succeeds', '', 'PASS'],
  ['! grep old a', 'exit 0', '', 'PASS'],
  ['! grep old a', 'exit 0', { stderr: 'grep: a: No such file' }, 'UNJUDGED'],
  ['! grep old a 2>/dev/null', 'exit 0', '', 'UNJUDGED'],
  ['! grep -s old a', 'exit 0', '', 'UNJUDGED'],
  ['grep old a | wc -l', 'no matches', '0', 'PASS'],
  ['grep old a | wc -l', 'a match', '0', 'FAIL'],
  ['cat a | grep old | sort', '2 matches', 'old\nold', 'PASS'],
  ['grep -q old a || echo clean', 'prints clean', 'clean', 'PASS'],
  ['test -f a && echo yes || echo no', 'exit 0', 'no', 'UNJUDGED'],
  ['grep old a; grep old b', 'no matches', '', 'UNJUDGED'],
  ['./report | head -1', 'prints 42', '42', 'UNJUDGED'],
  ['pytest | tail -1', 'all tests pass', '2 passed in 1s', 'PASS'],
  ['pytest | tail -1', 'exit 0', '2 passed in 1s', 'UNJUDGED'],
  ['cargo test | tail -1', 'all tests pass', CARGO, 'UNJUDGED'],
  ['make && make install; echo done', 'succeeds', '', 'UNJUDGED'],
  ['set -e\nmake\nmake install', 'succeeds', '', 'PASS'],
  ['for f in a b; do test -f $f; done', 'succeeds', '', 'UNJUDGED'],
  ['if make; then echo ok; fi', 'succeeds', '', 'UNJUDGED'],
  ['diff a b | cat', 'succeeds', '< a', 'UNJUDGED'],
  ['make | cat', 'fails', '', 'UNJUDGED'],
  ['make && ./app', 'fails', { exitCode: 2 }, 'UNJUDGED'],
  ['make && pytest', 'fails', { exitCode: 1, stdout: '1 failed in 1s' }, 'PASS'],
]);

it.each([
  [127, '', true],
  [1, 'sh: 1: vitest: not found', true],
  [2, 'make: go: No such file or directory', true],
  [1, "Error: Cannot find module '@shop/cart'", true],
  [1, "Error: Cannot find module './cart.js'", false],
  [1, "Error: Cannot find module '/project/cart.js'", false],
  [1, "Cannot find module '@/cart' from 'a.test.js'", false],
  [1, 'user 7: not found', false],
  [1, "No module named 'yaml'\nAssertionError: 1 != 2", false],
  [0, 'bash: jq: command not found', false],
])('exit %i with %j is for want of a program or a module: %s', (exitCode, output, lacks) => {
  expect(lacksProgramOrModule({ exitCode, output })).toBe(lacks);
});
