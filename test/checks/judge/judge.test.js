import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { runCheck } from '../../../src/engine/checks/run-check.js';

const cwd = mkdtempSync(join(tmpdir(), 'planrelay-judge-'));
const testFile = (second) =>
  `import assert from 'node:assert'; import test from 'node:test';
  test('adds', () => {}); test('rounds', () => assert.equal(${second}, 2));`;
mkdirSync(join(cwd, 'app'));
writeFileSync(join(cwd, 'fruit'), 'apple\npear\n');
writeFileSync(join(cwd, 'app/main'), 'pear\n');
writeFileSync(join(cwd, 'green.mjs'), testFile(2));
writeFileSync(join(cwd, 'red.mjs'), testFile(1));
writeFileSync(join(cwd, 'unclosed.mjs'), testFile('(2'));
writeFileSync(join(cwd, 'titled.mjs'), `import test from 'node:test'; test('throws RangeError', () => absent());`);
writeFileSync(join(cwd, 'package.json'), JSON.stringify({ scripts: { hello: 'echo hi' } }));
execFileSync('git', ['init', '--quiet'], { cwd });
afterAll(() => rmSync(cwd, { recursive: true }));

/** Each row is run in a real bash. */
function judges(title, rows, options = {}) {
  describe(title, () => {
    it.each(rows)('%j → %j is %s', async (command, expected, status) => {
      const result = await runCheck({ command, expected }, { cwd, ...options });
      expect(result.status, result.reason).toBe(status);
    });
  });
}

it.each([
  ['true', 'UNJUDGED'],
  ['false', 'FAIL'],
])('%s in a command that is too long to read is %s', async (program, status) => {
  const result = await runCheck({ command: `${program} ${'x'.repeat(16_000)}`, expected: 'exit 0' }, { cwd });
  expect(result.status).toBe(status);
});

judges('a formatter that lists files and succeeds', [
  ['gofmt() { echo a.go; }; gofmt -l .', 'clean', 'FAIL'],
  ['gofmt() { :; }; gofmt -l .', 'clean', 'PASS'],
]);

judges('exit codes', [
  ['true', '', 'PASS'],
  ['false', '', 'FAIL'],
  ['exit 4', 'exit code 4', 'PASS'],
  ['exit 4', 'exit 5', 'FAIL'],
  ['true', 'exit 1', 'FAIL'],
  ['exit 127', 'exit 127', 'PASS'],
  ['kill -KILL $$', 'fails', 'FAIL'],
  ['sh -c "kill -KILL \\$\\$"', 'fails', 'FAIL'],
  ['if then', 'fails', 'FAIL'],
  ['./fruit', 'fails', 'FAIL'],
  ['timeout 0.05 sleep 5', 'fails', 'UNJUDGED'],
]);

judges('a failure that the exit code hides', [
  ['cat absent | tail -1', 'exit 0', 'FAIL'],
  ['true | false | cat', 'passes', 'UNJUDGED'],
  ['cat absent | sort', 'no output', 'FAIL'],
  ['cat absent 2>/dev/null | wc -l', 'prints 0', 'UNJUDGED'],
  ['cat absent 2>/dev/null | grep plum', 'no matches', 'UNJUDGED'],
  ['! cat absent | grep plum', 'exit 0', 'UNJUDGED'],
  ['false || true', 'exit 0', 'UNJUDGED'],
  ['false || :', 'exit 0', 'UNJUDGED'],
  ['false || exit 0', 'exit 0', 'UNJUDGED'],
  ['ls absent || cat fruit', 'exit 0', 'UNJUDGED'],
  ['test -f absent || echo missing', 'exit 0', 'UNJUDGED'],
  ['test -f absent && echo yes || echo no', 'exit 0', 'UNJUDGED'],
  ['false || true; echo done', 'prints done', 'UNJUDGED'],
  ['false; true', 'exit 0', 'UNJUDGED'],
  ['false; exit 0', 'exit 0', 'UNJUDGED'],
  ['false; exec true', 'exit 0', 'UNJUDGED'],
  ['false && true\ntrue', 'exit 0', 'UNJUDGED'],
  ['! true\ntrue', 'exit 0', 'UNJUDGED'],
  ['! grep -q pear fruit; echo done', 'prints done', 'UNJUDGED'],
  ['grep -q plum fruit\necho done', 'prints done', 'UNJUDGED'],
  ['grep plum fruit\necho done', 'prints done', 'UNJUDGED'],
  ['diff fruit app/main\necho done', 'prints done', 'UNJUDGED'],
  ['grep plum fruit\ngrep pear fruit', 'exit 0', 'UNJUDGED'],
  ['[[ -f absent ]]; (( 1 ))', 'exit 0', 'UNJUDGED'],
  ['(false; true)', 'exit 0', 'UNJUDGED'],
  ['(false | cat)', 'exit 0', 'UNJUDGED'],
  ['(false); true', 'exit 0', 'UNJUDGED'],
  ['(exit 3); true', 'exit 0', 'UNJUDGED'],
  ['(cat absent) | cat', 'exit 0', 'UNJUDGED'],
  ['{ false; true; } | cat', 'exit 0', 'UNJUDGED'],
  ['if true; then (ls absent); fi; true', 'exit 0', 'UNJUDGED'],
  ['f() { false; true; }; f', 'exit 0', 'UNJUDGED'],
  ['f() { return 1; }; f; true', 'exit 0', 'UNJUDGED'],
  ['eval "false; true"', 'exit 0', 'UNJUDGED'],
  ['code="false; true"; eval "$code"', 'exit 0', 'UNJUDGED'],
  ['echo "$(cat absent)"', 'exit 0', 'UNJUDGED'],
  ['echo `false`', 'exit 0', 'UNJUDGED'],
  ['export x=$(false)', 'exit 0', 'UNJUDGED'],
  ['test "$(grep -c plum fruit)" = 5; true', 'exit 0', 'UNJUDGED'],
  ['diff <(cat absent) /dev/null', 'exit 0', 'UNJUDGED'],
  ['for f in absent fruit; do test -f $f; done', 'exit 0', 'UNJUDGED'],
  ['cat fruit | while read -r l; do test $l = pear; done', 'exit 0', 'UNJUDGED'],
  ['while read -r l; do :; done < absent; true', 'exit 0', 'UNJUDGED'],
  ['if ls absent; then echo ok; fi', 'exit 0', 'UNJUDGED'],
  ['if ! ls absent; then echo failed; fi', 'exit 0', 'UNJUDGED'],
  ['false &', 'exit 0', 'UNJUDGED'],
  ['false & wait', 'exit 0', 'UNJUDGED'],
  ['false & wait; echo done', 'prints done', 'UNJUDGED'],
  ["trap 'exit 0' EXIT; false", 'exit 0', 'UNJUDGED'],
  ["trap 'true' EXIT; false | cat", 'exit 0', 'UNJUDGED'],
  ['trap - EXIT; false | cat', 'exit 0', 'UNJUDGED'],
  ['trap - DEBUG; false; true', 'exit 0', 'UNJUDGED'],
  ['set +e; false; true', 'exit 0', 'UNJUDGED'],
  ['set -e; false | cat; true', 'exit 0', 'UNJUDGED'],
  ['cat <<EOF | grep -q plum\npear\nEOF\ntrue', 'exit 0', 'UNJUDGED'],
  ["bash -c 'false | cat'", 'exit 0', 'UNJUDGED'],
  ["bash -c 'false || true'", 'exit 0', 'UNJUDGED'],
  ['sh <<EOF\nfalse\ntrue\nEOF', 'exit 0', 'UNJUDGED'],
  ['cd absent; true', 'exit 0', 'UNJUDGED'],
  ['cat absent & sleep 0.5; echo ok', 'prints ok', 'UNJUDGED'],
  ['cat absent & true & wait $!', 'exit 0', 'UNJUDGED'],
  ['cat absent & a=$!; ls & wait $a $!', 'exit 0', 'UNJUDGED'],
  ['if cat absent; then echo ok; fi; echo done', 'prints done', 'UNJUDGED'],
  ['if cat absent; then echo ok; fi; test -f fruit || exit 1', 'exit 0', 'UNJUDGED'],
  ['cat absent || cat fruit', 'exit 0', 'UNJUDGED'],
  ["bash -c 'cat absent && cat fruit; true'", 'exit 0', 'UNJUDGED'],
  ['cat absent || test -f fruit', 'exit 0', 'UNJUDGED'],
  ['cat absent; echo "exit $?"; echo ok', 'prints ok', 'UNJUDGED'],
  ['cat absent; code=$?; test -f fruit', 'exit 0', 'UNJUDGED'],
  ['find . -name fruit -exec false {} \\;', 'exit 0', 'UNJUDGED'],
  ['! node absent.js', 'exit 0', 'UNJUDGED'],
  ['echo FAIL', 'PASS', 'UNJUDGED'],
  ['echo "3 stories, 1 failure"', 'passes', 'UNJUDGED'],
]);

judges('a command that could not do its job', [
  ['no-such-program | cat', 'no output', 'FAIL'],
  ['no-such-program 2>/dev/null || true', 'exit 0', 'FAIL'],
  ['! no-such-program', 'exit 0', 'FAIL'],
  ['no-such-program | grep x', 'fails', 'FAIL'],
  ['test -z "$(no-such-program)"', 'exit 0', 'FAIL'],
  ['test -z "$(grep plum absent)"', 'exit 0', 'FAIL'],
  ['if grep -q plum absent; then exit 1; fi', 'exit 0', 'FAIL'],
  ['grep -s plum absent | wc -l', 'prints 0', 'FAIL'],
  ['grep plum absent', 'fails', 'FAIL'],
  ['! [ 1 -eq one ]', 'exit 0', 'FAIL'],
  ['cd absent && false', 'fails', 'FAIL'],
  ['grep plum absent', 'exit 2', 'PASS'],
]);

judges('a status that the command deals with', [
  ['if test -f absent; then exit 1; fi', 'exit 0', 'PASS'],
  ['if grep -q plum fruit; then echo found; else echo clean; fi', 'prints clean', 'PASS'],
  ['if ls absent; then exit 1; fi', 'exit 0', 'PASS'],
  ['if ! grep -q pear fruit; then exit 1; fi', 'exit 0', 'PASS'],
  ['if false; then :; fi; for x in 1 2; do true; done; true | cat', 'exit 0', 'PASS'],
  ['while read -r l; do test -n "$l"; done < fruit', 'exit 0', 'PASS'],
  ['cat fruit | while read -r l; do echo "$l"; done', 'prints pear', 'PASS'],
  ['n=0; until [ $n -ge 2 ]; do n=$((n + 1)); done', 'exit 0', 'PASS'],
  ['for ((n = 0; n < 2; n++)); do if false; then :; fi; done', 'exit 0', 'PASS'],
  ['test -f absent || test -f fruit', 'exit 0', 'PASS'],
  ['test -d app/x || mkdir -p app', 'exit 0', 'PASS'],
  ['grep -q plum fruit || echo clean', 'prints `clean`', 'PASS'],
  ['test -f fruit && echo ok', 'prints ok', 'PASS'],
  ['test -f absent && echo yes || echo no', 'prints no', 'PASS'],
  ['grep -q plum fruit && exit 1; true', 'exit 0', 'PASS'],
  ['grep -q plum fruit && { echo found; exit 1; } || true', 'exit 0', 'PASS'],
  ['! grep plum fruit\n! grep -q fig fruit', 'exit 0', 'PASS'],
  ['! test -f absent && ! cat fruit | grep -q plum', 'exit 0', 'PASS'],
  ['! (cd app && grep -q plum main)', 'exit 0', 'PASS'],
  ['ls absent; echo $?', 'prints 2', 'PASS'],
  ['ls absent; echo $?', 'exit code 2', 'PASS'],
  ['false; echo "exit=$?"', 'exits 1', 'PASS'],
  ['true; echo $?', 'exit 0', 'PASS'],
  ['false; echo $?', 'exit 0', 'FAIL'],
  ['echo 2; echo $?', 'exit 2', 'FAIL'],
  ['false; echo "exit=$?"', '`exit=1`', 'PASS'],
  ['false; code=$?; [ $code -eq 1 ]', 'exit 0', 'PASS'],
  ['test "$(grep -c plum fruit)" = 0', 'exit 0', 'PASS'],
  ['n=$(grep plum fruit | wc -l); [ "$n" -eq 0 ]', 'exit 0', 'PASS'],
  ['n=$(grep -c plum fruit); echo $n', 'prints 0', 'PASS'],
  ['yes | head -1', 'prints y', 'PASS'],
  ['if cat absent; then echo read; else echo refused; fi', 'prints refused', 'PASS'],
  ['f=absent; until cat $f; do f=fruit; done', 'exit 0', 'PASS'],
  ['ls absent || ls fruit', 'exit 0', 'PASS'],
  ['cat absent & wait $!; echo $?', 'prints 1', 'PASS'],
  ['set -eu; sleep 9 & kill $!; echo ok', 'prints ok', 'PASS'],
  ['sleep 9 & exit 3', 'exit 3', 'PASS'],
  ['echo "FAILED: 0"', 'passes', 'PASS'],
  ['(cd app && test -f main)', 'exit 0', 'PASS'],
  ["trap 'true' EXIT; true | cat", 'exit 0', 'PASS'],
  ['set -euo pipefail\ntrue | cat', 'exit 0', 'PASS'],
  ['exec true', 'exit 0', 'PASS'],
  ["bash -c 'cd app; test -f main'", 'exit 0', 'PASS'],
  ['ls & wait $!', 'exit 0', 'PASS'],
  ['ls & a=$!; ls app & wait $a && wait $!', 'exit 0', 'PASS'],
  ['sleep 9 & kill $!; wait $!; true', 'exit 0', 'PASS'],
  ['tail -f fruit >/dev/null & echo started', 'prints started', 'PASS'],
  ['# a comment\ncat <<EOF\nfalse | true\nEOF', 'exit 0', 'PASS'],
]);

judges('searches and comparisons', [
  ['grep plum fruit', 'no matches', 'PASS'],
  ['grep plum fruit', 'exit 0', 'FAIL'],
  ['grep plum fruit', 'a match', 'FAIL'],
  ['grep plum fruit', 'the old name is gone', 'UNJUDGED'],
  ['grep plum fruit', 'the new branch is present', 'FAIL'],
  ['grep plum fruit || true', 'no output', 'PASS'],
  ['grep plum fruit || echo none', 'no matches', 'PASS'],
  ['grep plum fruit; grep fig fruit', 'no matches', 'PASS'],
  ['grep -q pear fruit; grep fig fruit', 'no matches', 'FAIL'],
  ['grep -q plum fruit && ls absent', 'no output', 'FAIL'],
  ['grep -q pear fruit', 'no matches', 'FAIL'],
  ['grep pear fruit >/dev/null || true', 'no matches', 'FAIL'],
  ['grep -q pear fruit', 'matches', 'PASS'],
  ['grep -q pear fruit', '2 matches', 'UNJUDGED'],
  ['! grep plum fruit', 'no matches', 'PASS'],
  ['(cd app && grep plum main)', 'no matches', 'PASS'],
  ['true; (grep plum fruit)', 'no matches', 'PASS'],
  ['grep pear fruit | grep -v pear', 'no matches', 'PASS'],
  ['echo fruit | xargs grep plum', 'no matches', 'PASS'],
  ['echo absent | xargs grep plum', 'no matches', 'FAIL'],
  ['grep p fruit', 'two matches', 'PASS'],
  ['grep p fruit', 'one match', 'FAIL'],
  ['grep p fruit | head -1', 'one match', 'UNJUDGED'],
  ['grep -A1 apple fruit', '2 matches', 'UNJUDGED'],
  ['grep -c p fruit', '≥2 matches', 'PASS'],
  ['grep -c plum fruit', 'no matches', 'PASS'],
  ['grep -c plum fruit', '0', 'PASS'],
  ['grep -c pear fruit', 'returns 0', 'UNJUDGED'],
  ['grep -c plum fruit || true', 'prints 0', 'PASS'],
  ['find . -name "*.orig"', 'no matches', 'PASS'],
  ['find . -name main', 'no matches', 'FAIL'],
  ['diff fruit fruit', 'no differences', 'PASS'],
  ['diff fruit app/main', 'no differences', 'FAIL'],
  ['diff fruit app/main', 'exit 1', 'PASS'],
  ['true', 'no diff', 'UNJUDGED'],
  ['true', 'one match', 'FAIL'],
  ['grep plum fruit', 'not found', 'PASS'],
  ['grep plum fruit', '결과 없음', 'PASS'],
  ['grep plum fruit', '旧名称不再出现', 'UNJUDGED'],
  ['grep pear fruit', '0건', 'FAIL'],
  ['grep -c p fruit', 'at least 2', 'PASS'],
  ['grep -c p fruit', '≥ 3', 'FAIL'],
  ['wc -l fruit', '2', 'PASS'],
  ['wc -l fruit app/main', '3 lines', 'PASS'],
  ['cat fruit', '3 lines', 'FAIL'],
  ['find . -name main', 'clean', 'FAIL'],
  ['diff fruit app/main >/dev/null | cat', 'no changes', 'UNJUDGED'],
]);

judges('one number, expected of a counter', [
  ['grep -c plum fruit app/main', '0', 'PASS'],
  ['grep -c pear fruit app/main', '`1`', 'PASS'],
  ['grep -c pear fruit app/main', '2', 'UNJUDGED'],
  ['grep -hc apple fruit app/main', '0', 'FAIL'],
  ['grep -hc apple fruit app/main', 'prints 0', 'UNJUDGED'],
  ['grep -hc apple fruit app/main', 'prints `1` and `0`', 'PASS'],
  ['grep -c apple fruit; grep -c plum fruit', 'prints 0', 'UNJUDGED'],
  // Like ripgrep, git prints no count for a file without a match.
  ['git grep --untracked -c plum fruit', '0', 'PASS'],
  ['git grep --untracked -c plum fruit', '1', 'FAIL'],
]);

judges('a search that prints nothing', [
  ['grep -q pear fruit', 'no output', 'UNJUDGED'],
  ['grep -q pear fruit', 'exit 0, no output', 'PASS'],
  ['grep -q plum fruit', 'no output', 'PASS'],
  ['! grep -q plum fruit', 'no output', 'PASS'],
  ['grep -q pear fruit || echo missing', 'no output', 'PASS'],
]);

judges("a package manager's banner", [
  ['npm run hello', 'prints exactly `hi`', 'PASS'],
  ['npm run hello', 'does not contain `echo`', 'PASS'],
  ['npm run hello', 'contains `hello`', 'UNJUDGED'],
  ['npm run hello', 'matches /hello/', 'UNJUDGED'],
  ['npm run absent --if-present', 'all tests pass', 'UNJUDGED'],
  ["printf '\\n> hello\\n> there\\n\\n'", 'contains `hello`', 'PASS'],
]);

judges('files', [
  ['ls absent', 'No such file or directory', 'PASS'],
  ['ls absent fruit', 'No such file or directory', 'UNJUDGED'],
  ['ls fruit', 'no such file', 'FAIL'],
  ['ls absent', '`No such file or directory`', 'UNJUDGED'],
  ['ls absent', 'not found', 'UNJUDGED'],
  ['test -f absent', 'file does not exist', 'PASS'],
  ['ls absent', '`absent.js`', 'FAIL'],
  ['ls absent', 'lists only the bundle', 'FAIL'],
  ['ls fruit', 'not found', 'FAIL'],
  ['test -f fruit', 'not found', 'UNJUDGED'],
  ['git diff --exit-code', 'no changes', 'PASS'],
  ['git diff --exit-code', 'clean working tree', 'UNJUDGED'],
  ['git status --short -uno', 'nothing to commit', 'UNJUDGED'],
  ['git status --short', 'clean working tree', 'FAIL'],
  ['git init -q empty && git -C empty status --short', 'clean working tree', 'PASS'],
  ['test -f fruit', 'the file exists', 'PASS'],
  ['true', 'exists', 'UNJUDGED'],
  ['true', 'exit 0 and the file `app/main` exists', 'PASS'],
  ['true', '`app/main.js` exists', 'FAIL'],
  ['cd app', '`app/main.js` exists', 'UNJUDGED'],
  ['git status --short', '`docs/` is unchanged', 'PASS'],
  ['git status', '`app/` untouched', 'FAIL'],
  ['git status --short', '`app/main` is unchanged', 'UNJUDGED'],
  ['git status -uno', '`app/` untouched', 'UNJUDGED'],
]);

judges('output', [
  ['if test -f absent; then echo PASS; else echo FAIL; fi', 'PASS', 'FAIL'],
  [`node -p "console.log(1 > 2 ? 'ok' : 'bad')"`, 'ok', 'FAIL'],
  ['grep -q plum fruit && echo dirty || echo clean', 'clean', 'PASS'],
  ['cat fruit', 'pear', 'PASS'],
  ['cat fruit', 'plum', 'UNJUDGED'],
  ['node -e "console.assert(false)"', 'passes', 'UNJUDGED'],
  ['cat fruit', 'this output:\napple\npear', 'PASS'],
  ['cat fruit', 'this output:\npear\napple', 'UNJUDGED'],
  ["printf '\\033[1;31mready\\033[0m\\r\\n'", 'prints ready', 'PASS'],
  ["printf '10%%\\rready\\n'", 'prints ready', 'PASS'],
  ["printf 'ready\\rbroken\\n'", 'prints ready', 'FAIL'],
  [`echo ${'a'.repeat(50)}!`, 'matches /^(a+)+$/', 'UNJUDGED'],
  [`echo ${'a'.repeat(50)}!`, 'does not match /^(a+)+$/', 'UNJUDGED'],
]);

judges('output beyond the buffer', [
  ['seq 1000000', 'exit 0', 'PASS'],
  ['seq 1000000', 'prints 1000000', 'PASS'],
  ['seq 1000000', 'prints 500000', 'UNJUDGED'],
  ['seq 1000000', 'does not contain `500000`', 'UNJUDGED'],
  ['seq 500000; echo 1 failed; seq 500000; echo 2 passed', '2 passed', 'UNJUDGED'],
]);

judges('test runs', [
  ['node --test green.mjs', '2 passed, 0 failed', 'PASS'],
  ['node --test --test-reporter=spec green.mjs | tail -9', 'all 2 tests pass', 'PASS'],
  ['node --test green.mjs', 'at least 3', 'FAIL'],
  ['node --test red.mjs', '1 passed', 'FAIL'],
  ['node --test red.mjs', '1 passed, 1 failed', 'PASS'],
  ['node --test red.mjs || true', 'exit 0', 'FAIL'],
  ['node --test --test-reporter=tap red.mjs | head -1', 'prints `TAP version 13`', 'UNJUDGED'],
  ['echo "3 skipped in 0.1s"', 'tests pass', 'FAIL'],
  ['echo "3 skipped in 0.1s"', 'exit 0', 'UNJUDGED'],
  ['echo "2 passed in 1s"; echo "no tests ran in 0.1s"', 'tests pass', 'UNJUDGED'],
  ['echo "1 failed in 1s"; echo "2 passed in 1s"', '2 passed', 'FAIL'],
  ['echo "1 passed in 1s"; echo "2 passed in 1s"', '3 passed', 'PASS'],
  ['echo "1 passed in 1s"; echo "2 passed in 1s"', '2 passed', 'UNJUDGED'],
  ['echo "ok  example/shop 0.1s"', '1 passed', 'UNJUDGED'],
  ['echo done', '2 passed', 'UNJUDGED'],
  ['echo "2 passed, 2 skipped in 1s"', 'PASS (4 tests)', 'UNJUDGED'],
  ['echo "2 passed, 2 skipped in 1s"', '4 tests, all pass', 'UNJUDGED'],
  ['echo "2 passed, 2 skipped in 1s"', 'PASS (2 tests)', 'PASS'],
  ['echo "2 passed, 2 skipped in 1s"', 'PASS (4 tests, 2 skipped)', 'PASS'],
  ['echo "2 passed, 2 skipped in 1s"', '4 tests', 'PASS'],
  ['echo "2 passed in 1s"', '1 suite passed, 2 tests passed', 'UNJUDGED'],
  ['echo "2 passed in 1s"', '2 test suites pass', 'UNJUDGED'],
  ['echo "2 passed in 1s"', 'the test suite passes', 'PASS'],
  ['echo "2 passed" # parser', 'parser tests pass', 'PASS'],
  ['echo "2 passed"', 'parser tests pass', 'UNJUDGED'],
  ['echo "4 passed, 1 failed in 1s"', 'contains `4 passed`', 'FAIL'],
  ['echo "Results: 16 passed, 0 failed"', '6 passed, 0 failed', 'FAIL'],
  ['node --test --test-name-pattern=typo green.mjs >/dev/null', 'tests pass', 'UNJUDGED'],
  ['if test -f absent; then npm test; fi', 'tests pass', 'UNJUDGED'],
  ['echo "no test specified"', 'tests pass', 'FAIL'],
  ['node --test green.mjs', 'all pass, including the adds and rounds tests', 'PASS'],
  ['node --test --test-name-pattern=adds green.mjs', 'all pass, including the rounds test', 'UNJUDGED'],
  ['node --test green.mjs', 'all pass, including 2 new tests', 'UNJUDGED'],
  ['node --test green.mjs', 'all pass, including 3 new tests', 'FAIL'],
  ['wc -l fruit', '2-3 lines', 'PASS'],
  ['wc -l fruit', '5-9 lines', 'FAIL'],
  ['wc -l fruit', 'about 5-9 lines', 'UNJUDGED'],
  ['echo OK a; echo OK b', 'two "OK" lines', 'PASS'],
  ['echo OK a', 'two "OK" lines', 'FAIL'],
  ['echo "error: too deep"', 'pass without excessively deep type errors', 'UNJUDGED'],
  ['echo "cannot find cart"; false', 'FAIL because `cart` does not exist, `price` is missing', 'UNJUDGED'],
  ['echo "cannot find cart or price"; false', 'FAIL because `cart` does not exist, `price` is missing', 'PASS'],
  ['echo "1 passed in 1s"', '1 passed (`test_cart`)', 'UNJUDGED'],
]);

judges('checks that should fail', [
  ['node --test red.mjs', 'fails with `AssertionError`', 'PASS'],
  ['node --test red.mjs', 'fails with TypeError', 'FAIL'],
  ['node --test mistyped.mjs', 'FAIL', 'UNJUDGED'],
  ['false', 'does not pass', 'PASS'],
  ['false', 'FAIL because the parser is missing', 'UNJUDGED'],
  [`node -e "require('./parser')"`, 'FAIL because `src/parser.js` does not exist yet', 'PASS'],
  [`node -e "require('./lexer')"`, 'FAIL because `src/parser.js` does not exist yet', 'UNJUDGED'],
  ['node --test red.mjs', 'the adds test fails', 'UNJUDGED'],
  ['true', 'does not pass', 'FAIL'],
  ['false | cat', 'fails', 'UNJUDGED'],
  ['node --test unclosed.mjs', 'fails', 'UNJUDGED'],
  ['node --test titled.mjs', 'fails with RangeError', 'UNJUDGED'],
  ['node absent.js', 'fails', 'UNJUDGED'],
  ['node absent.js', 'fails because `absent.js` does not exist', 'PASS'],
  ['false && node --test red.mjs', 'tests fail', 'UNJUDGED'],
  ['false && echo passed', 'fails', 'PASS'],
  ['sh -c "kill -HUP \\$\\$"', 'fails', 'UNJUDGED'],
  ['true', 'fails with `404` or similar', 'FAIL'],
  ['false', 'fails with `404` or similar', 'UNJUDGED'],
]);

judges('an error that is only mentioned', [
  [`node -e "absent(); throw new RangeError('x')"`, 'throws RangeError', 'UNJUDGED'],
  [`node -e "throw new RangeError('x')"`, 'throws RangeError', 'PASS'],
  ['node -e "assert.throws(() => {}, RangeError)"', 'fails with RangeError', 'UNJUDGED'],
  ['node -e "assert.throws(() => {}, RangeError)"', 'fails with AssertionError', 'PASS'],
  [`echo "E   Failed: DID NOT RAISE <class 'KeyError'>"; false`, 'fails with KeyError', 'UNJUDGED'],
  ['node --test titled.mjs', 'fails with "throws Range"', 'UNJUDGED'],
  ['node --test titled.mjs', 'FAIL (`throws RangeError`)', 'PASS'],
  ['echo "✖ no such table"; false', 'fails with "no such table"', 'PASS'],
]);

judges(
  'once the work is done',
  [
    ['true', 'fails with TypeError', 'UNJUDGED'],
    ['grep -q pear fruit', 'exit 1', 'FAIL'],
  ],
  { redObservable: false },
);
