import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { runCheck } from '../../src/run/run-check.js';

const cwd = mkdtempSync(join(tmpdir(), 'planrelay-judge-'));
const testFile = (second) =>
  `import assert from 'node:assert'; import test from 'node:test';
  test('adds', () => {}); test('rounds', () => assert.equal(${second}, 2));`;
mkdirSync(join(cwd, 'app'));
writeFileSync(join(cwd, 'fruit'), 'apple\npear\n');
writeFileSync(join(cwd, 'app/main'), 'pear\n');
writeFileSync(join(cwd, 'green.mjs'), testFile(2));
writeFileSync(join(cwd, 'red.mjs'), testFile(1));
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
  ['false; echo $?', 'exit 0', 'UNJUDGED'],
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
  ['false; echo "exit=$?"', '`exit=1`', 'PASS'],
  ['false; code=$?; [ $code -eq 1 ]', 'exit 0', 'PASS'],
  ['test "$(grep -c plum fruit)" = 0', 'exit 0', 'PASS'],
  ['n=$(grep plum fruit | wc -l); [ "$n" -eq 0 ]', 'exit 0', 'PASS'],
  ['n=$(grep -c plum fruit); echo $n', 'prints 0', 'PASS'],
  ['yes | head -1', 'prints y', 'PASS'],
  ['(cd app && test -f main)', 'exit 0', 'PASS'],
  ["trap 'true' EXIT; true | cat", 'exit 0', 'PASS'],
  ['set -euo pipefail\ntrue | cat', 'exit 0', 'PASS'],
  ['exec true', 'exit 0', 'PASS'],
  ["bash -c 'cd app; test -f main'", 'exit 0', 'PASS'],
  ['ls & wait $!', 'exit 0', 'PASS'],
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
]);

judges('output', [
  ['echo " 42 "', 'prints 42', 'PASS'],
  ['echo 420', 'prints 42', 'FAIL'],
  ['if test -f absent; then echo PASS; else echo FAIL; fi', 'PASS', 'FAIL'],
  [`node -p "console.log(1 > 2 ? 'ok' : 'bad')"`, 'ok', 'FAIL'],
  ['grep -q plum fruit && echo dirty || echo clean', 'clean', 'PASS'],
  ['cat fruit', 'pear', 'PASS'],
  ['cat fruit', 'plum', 'UNJUDGED'],
  ['echo "not ready"', '`ready`', 'FAIL'],
  ['echo "not ready"', 'output contains `ready`', 'PASS'],
  ['echo a; echo b', 'prints exactly `a`', 'FAIL'],
  ['echo 10 files', 'shows `0 files`', 'UNJUDGED'],
  ['echo a; echo b', 'starts with `a` and ends with `b`', 'PASS'],
  ['echo a; echo b', 'ends with `a`', 'FAIL'],
  ['echo OK a; echo OK b', 'every line "OK"', 'PASS'],
  ['echo OK a; echo NOT OK', 'every line "OK"', 'FAIL'],
  ['true', 'every line "OK"', 'FAIL'],
  ['cat fruit', 'this output:\napple\npear', 'PASS'],
  ['cat fruit', 'this output:\npear\napple', 'UNJUDGED'],
  ['echo MIT', 'contains `MIT` (or similar)', 'PASS'],
  ['echo BSD', 'contains `MIT` (or similar)', 'UNJUDGED'],
  ['echo stopped', 'prints started', 'FAIL'],
  ['echo a; echo b', 'prints `a` and `b`', 'PASS'],
  ['echo b', 'does not contain `a` or `b`', 'UNJUDGED'],
  ['echo b', 'does not contain `a` and `b`', 'FAIL'],
  ['echo Hello, world', 'prints Hello, world', 'PASS'],
  ['echo Hello', 'prints Hello, world', 'UNJUDGED'],
  ['echo a >&2', 'prints `a`', 'PASS'],
  ['echo a >&2', 'prints `a` on stdout', 'FAIL'],
  ['echo a >&2', 'no output', 'FAIL'],
  ['echo a >&2', 'stdout is empty', 'PASS'],
  ['printf 4; echo 2 >&2', 'prints 42', 'FAIL'],
  ["printf '\\033[1;31mready\\033[0m\\r\\n'", 'prints ready', 'PASS'],
  ["printf '10%%\\rready\\n'", 'prints ready', 'PASS'],
  ["printf 'ready\\rbroken\\n'", 'prints ready', 'FAIL'],
  ['echo x; echo v20.1', 'matches `/^v\\d+/`', 'PASS'],
  ['echo x', '/^$/', 'FAIL'],
  ['echo /usr/lib/x', 'prints `/usr/lib/`', 'FAIL'],
  [`echo ${'a'.repeat(50)}!`, 'matches /^(a+)+$/', 'UNJUDGED'],
  ['echo "0 errors, 0 warnings"', 'no errors or warnings', 'PASS'],
  ['echo "a.c:1: warning: unused"', 'no errors or warnings', 'FAIL'],
  ['echo "error: caught"', 'no errors', 'UNJUDGED'],
  ['echo "3 warnings"', 'clean', 'FAIL'],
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
  ['node --test red.mjs | head -1', 'prints `TAP version 13`', 'UNJUDGED'],
  ['node --test --test-name-pattern=typo green.mjs', 'tests pass', 'FAIL'],
  ['echo "3 skipped in 0.1s"', 'exit 0', 'UNJUDGED'],
  ['echo "2 passed in 1s"; echo "no tests ran in 0.1s"', 'tests pass', 'UNJUDGED'],
  ['echo "1 failed in 1s"; echo "2 passed in 1s"', '2 passed', 'FAIL'],
  ['echo "1 passed in 1s"; echo "2 passed in 1s"', '3 passed', 'PASS'],
  ['echo "1 passed in 1s"; echo "2 passed in 1s"', '2 passed', 'UNJUDGED'],
  ['echo "ok  example/shop 0.1s"', '1 passed', 'UNJUDGED'],
  ['echo done', '2 passed', 'UNJUDGED'],
  ['echo "2 passed" # parser', 'parser tests pass', 'PASS'],
  ['echo "2 passed"', 'parser tests pass', 'UNJUDGED'],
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
]);

judges(
  'once the work is done',
  [
    ['true', 'fails with TypeError', 'UNJUDGED'],
    ['grep -q pear fruit', 'exit 1', 'FAIL'],
  ],
  { redObservable: false },
);

judges('words that need a reader', [
  ['true', 'the page loads faster', 'UNJUDGED'],
  ['false', 'the page loads faster', 'FAIL'],
  ['false', 'no failures in the log', 'FAIL'],
  ['false', 'the input is rejected', 'UNJUDGED'],
  ['true', 'passes, except the flaky one', 'UNJUDGED'],
  ['false', 'passes, except the flaky one', 'UNJUDGED'],
  ['false', 'exit 0; bad input fails', 'FAIL'],
]);
