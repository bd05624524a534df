import { describe } from 'vitest';
import { failed, judges } from './judges.js';

describe('output', () => {
  judges('./cli', [
    ['prints 42', ' 42', 'PASS'],
    ['prints 42', '420', 'FAIL'],
    ['`ready`', 'not ready', 'UNJUDGED'],
    ['prints `ready`', 'not ready', 'FAIL'],
    ['v20', 'v20.1.0', 'UNJUDGED'],
    ['200', 'HTTP/1.1 200 OK', 'UNJUDGED'],
    ['200', 'HTTP/1.1 500', 'FAIL'],
    ['42', '420', 'FAIL'],
    ['"Ran 1 test ... OK"', 'Ran 1 test in 0.1s\n\nOK', 'UNJUDGED'],
    ['"Ran 1 test ... OK"', 'Ran 2 tests in 0.1s\n\nOK', 'FAIL'],
    ['output contains `ready`', 'not ready', 'PASS'],
    ['prints exactly `a`', 'a\nb', 'FAIL'],
    ['shows `0 files`', '10 files', 'UNJUDGED'],
    ['starts with `a` and ends with `b`', 'a\nb', 'PASS'],
    ['ends with `a`', 'a\nb', 'FAIL'],
    ['every line "OK"', 'OK a\nOK b', 'PASS'],
    ['every line "OK"', 'OK a\nNOT OK', 'FAIL'],
    ['every line "OK"', '', 'FAIL'],
    ['contains `MIT` (or similar)', 'MIT', 'PASS'],
    ['contains `MIT` (or similar)', 'BSD', 'UNJUDGED'],
    ['prints started', 'stopped', 'FAIL'],
    ['prints `a` and `b`', 'a\nb', 'PASS'],
    ['does not contain `a` or `b`', 'b', 'UNJUDGED'],
    ['does not contain `a` and `b`', 'b', 'FAIL'],
    ['prints Hello, world', 'Hello, world', 'PASS'],
    ['prints Hello, world', 'Hello', 'UNJUDGED'],
    ['prints `a`', { stderr: 'a' }, 'PASS'],
    ['prints `a` on stdout', { stderr: 'a' }, 'FAIL'],
    ['no output', { stderr: 'a' }, 'FAIL'],
    ['stdout is empty', { stderr: 'a' }, 'PASS'],
    ['prints 42', { stdout: '4', stderr: '2' }, 'FAIL'],
    ['matches `/^v\\d+/`', 'x\nv20.1', 'PASS'],
    ['/^$/', 'x', 'FAIL'],
    ['prints `/usr/lib/`', '/usr/lib/x', 'FAIL'],
    ['no errors or warnings', '0 errors, 0 warnings', 'PASS'],
    ['no errors or warnings', 'a.c:1: warning: unused', 'FAIL'],
    ['no errors', 'error: caught', 'UNJUDGED'],
    ['clean', '3 warnings', 'FAIL'],
    ['no errors', { stderr: 'TypeError: x' }, 'UNJUDGED'],
    ['contains `MIT` (or similar)', { exitCode: 1 }, 'FAIL'],
    ['ends with `a`', { stdout: 'a', stderr: 'notice' }, 'PASS'],
    ['prints `Added ... b-1.0 ...`', 'Added a b-1.0 c', 'PASS'],
    ['prints `Added ... b-1.0 ...`', 'Added a b-2.0 c', 'FAIL'],
    ['prints `Loading...`', 'Loading failed', 'UNJUDGED'],
    ['prints `took <n> ms`', 'took 12 ms', 'UNJUDGED'],
    ['prints Done.', 'Done.', 'PASS'],
    ['prints Done.', 'Done', 'PASS'],
    ['prints Hello!', 'Hello', 'FAIL'],
    ['prints café', 'café', 'PASS'],
    ['输出 42', '43', 'FAIL'],
    ['does not match /bad/', 'ok', 'PASS'],
    ['does not match /bad/', 'bad', 'FAIL'],
  ]);
});

describe('words that need a reader', () => {
  judges('./cli', [
    ['the page loads faster', '', 'UNJUDGED'],
    ['the page loads faster', { exitCode: 1 }, 'FAIL'],
    ['no failures in the log', { exitCode: 1 }, 'FAIL'],
    ['the input is rejected', { exitCode: 1 }, 'UNJUDGED'],
    ['passes, except the flaky one', '', 'UNJUDGED'],
    ['passes, except the flaky one', { exitCode: 1 }, 'UNJUDGED'],
    ['exit 0; bad input fails', { exitCode: 1 }, 'FAIL'],
  ]);
});

describe('a phrase that opens a longer line', () => {
  judges('./cli', [
    ['prints `Server started`', 'Server started on port 80', 'UNJUDGED'],
    ['prints `Server started`', '[10:02] Server started', 'UNJUDGED'],
    ['prints `Server started`', '✓ Server started in 12ms', 'PASS'],
    ['prints `Done`', 'Done.', 'PASS'],
    ['prints `1, 2`', '1, 2, 3', 'UNJUDGED'],
    ['prints `ok`', 'ok false', 'UNJUDGED'],
    ['prints 1', '1.5', 'FAIL'],
    ['prints `ready`', 'readying', 'FAIL'],
  ]);
  judges('cargo build', [
    ['`Finished`', 'Finished `dev` profile in 1s', 'PASS'],
    ['`Compiled`', 'Compiled with 3 warnings', 'UNJUDGED'],
    ['`Finished`', failed('Finished `dev` profile in 1s'), 'FAIL'],
    ['`Build succeeded`', 'BUILD SUCCESSFUL', 'UNJUDGED'],
    ['`0 errors`', '', 'PASS'],
    ['`0 errors`', failed('error: no'), 'FAIL'],
  ]);
});

describe('values', () => {
  judges('./cli', [
    ['`{"ok":true}`', '{\n  "ok": true\n}', 'PASS'],
    ['`{"ok":true}`', '{"ok": false}', 'FAIL'],
    ['`{"a":"b c"}`', '{"a":"bc"}', 'UNJUDGED'],
    ['`found N items`', 'found 3 items', 'UNJUDGED'],
    ["prints three 'true' values", 'true\ntrue\ntrue', 'PASS'],
    ["prints three 'true' values", 'true true true', 'PASS'],
    ["prints three 'true' values", 'true false true', 'UNJUDGED'],
    ['should return true', 'true', 'PASS'],
    ['returns false (off by default)', 'false', 'PASS'],
    ['returns false (off by default)', 'true', 'UNJUDGED'],
    ['lists cart.js, src/tax.js and `util`', 'cart.js\nsrc/tax.js\nutil', 'PASS'],
    ['lists cart.js, src/tax.js and `util`', 'cart.js\nutil', 'UNJUDGED'],
    ['`error: bad input`', failed('error: bad input'), 'UNJUDGED'],
  ]);
});

describe('OK', () => {
  judges('python verify.py', [
    ['OK', 'OK', 'PASS'],
    ['OK', 'ok: 3 rows', 'PASS'],
    ['OK', 'mismatch in row 3', 'UNJUDGED'],
    ['OK', 'a: ok\nb: broken', 'UNJUDGED'],
    ['OK', '', 'UNJUDGED'],
    ['OK', failed(), 'FAIL'],
  ]);
  judges('npm run build', [['OK', 'built in 1s', 'PASS']]);
  judges('test -f a', [['OK', '', 'PASS']]);
});

describe('a remark after a clear result', () => {
  const green = '3 passed in 0.1s';
  judges('pytest', [
    ['PASS (the old callers are unaffected)', green, 'PASS'],
    ['PASS (the old callers are unaffected)', failed('1 failed in 0.1s'), 'FAIL'],
    ['PASS — the cart keeps its order', green, 'UNJUDGED'],
    ['PASS — the cart keeps its order. If it hangs, stop.', `a.py::test_cart_order PASSED\n${green}`, 'PASS'],
    ['PASS — the cart keeps its order', `a.py::test_cart_order SKIPPED\n${green}`, 'UNJUDGED'],
    ['PASS (regression check)', green, 'PASS'],
    ['PASS (guard): `3 passed`', green, 'PASS'],
    ['PASS (guard): `4 passed`', green, 'FAIL'],
    ['must pass before Task 4', green, 'PASS'],
    ['FAIL — `KeyError: id` (the field is not sent yet)', failed('E   KeyError: id\n1 failed in 0.1s'), 'PASS'],
    ['FAIL — `KeyError: id` (the other tests pass)', failed('E   KeyError: id\n1 failed in 0.1s'), 'UNJUDGED'],
    ['PASS (full suite). Do not go on otherwise.', green, 'PASS'],
    ['3 passed (2 new)', green, 'PASS'],
    ['PASS (all 3)', green, 'PASS'],
    ['PASS (2 new)', green, 'UNJUDGED'],
    ['PASS (3)', green, 'PASS'],
    ['PASS (4)', green, 'UNJUDGED'],
    ['PASS (coverage stays high)', green, 'UNJUDGED'],
    ['PASS (the report shows no gaps)', green, 'UNJUDGED'],
    ['PASS (the cart test is the point)', green, 'UNJUDGED'],
    ['PASS; the cart keeps its order', green, 'UNJUDGED'],
    ['PASS. The footer is blue.', green, 'UNJUDGED'],
    ["PASS. If one fails, that's expected.", failed('1 failed in 0.1s'), 'UNJUDGED'],
    ['FAIL (the cart drops its order)', failed('1 failed in 0.1s'), 'UNJUDGED'],
  ]);
  judges('npm run lint', [
    ['exit 0 (proves nothing was touched)', '', 'PASS'],
    ['passes (no unused imports)', '', 'PASS'],
    ['passes (no unused imports)', 'warning: unused import', 'UNJUDGED'],
    ['passes (the footer is blue)', 'footer.ts: ok', 'UNJUDGED'],
    ['passes. This makes the footer blue.', '', 'UNJUDGED'],
    ['passes (the helper is not yet imported)', '', 'PASS'],
    ['no new warnings', '', 'PASS'],
    ['exit 0, no new errors', failed('error: old'), 'FAIL'],
    ['passes. If a pre-existing rule fails, fix it before you continue.', failed(), 'FAIL'],
    ['no new warnings', 'warning: old', 'UNJUDGED'],
    ['no errors in `src/a.ts`', failed('src/b.ts: error: old'), 'UNJUDGED'],
  ]);
  judges('node seed.js', [
    ['exit 0 (the admin is active)', 'admin: inactive', 'UNJUDGED'],
    ['prints 4 (the seasons)', '4', 'PASS'],
    ['login succeeds', 'login: denied', 'UNJUDGED'],
  ]);
  judges('grep -n limit a.ts', [
    ['no matches (the option was never public)', failed(), 'PASS'],
    ['no matches (the footer is blue)', failed(), 'UNJUDGED'],
    ['no matches in active code', failed(), 'PASS'],
    ['no matches in active code', '3:// limit', 'UNJUDGED'],
    ['a match (in the handler)', '3:// limit', 'UNJUDGED'],
  ]);
});

describe('words on when a check passes, and on what passed', () => {
  judges('npx vitest run', [
    ['ensures existing tests still pass', '3 passed in 0.1s', 'PASS'],
    ['runs e2e tests', 'e2e.test.ts\n3 passed in 0.1s', 'PASS'],
    ['runs e2e tests', '3 passed in 0.1s', 'UNJUDGED'],
    ['passes after the rename', '3 passed in 0.1s', 'PASS'],
    ['passes (parser + lexer tests)', 'parser.test.ts lexer.test.ts\n3 passed in 0.1s', 'PASS'],
    ['passes (parser + lexer tests)', 'parser.test.ts\n3 passed in 0.1s', 'UNJUDGED'],
    ['passes (findTarget still uses a loop)', '3 passed in 0.1s', 'PASS'],
    ['FAIL — 404 from the router', failed('AssertionError: expected 404 to be 200'), 'PASS'],
    ['`test/a.js ... passed`', '3 passed in 0.1s', 'UNJUDGED'],
  ]);
  judges('./login', [['succeeds after a restart', '', 'UNJUDGED']]);
  judges('cd web\nnode a.js 2>&1', [
    ['exit 0', '', 'PASS'],
    ['exit 0', { stderr: 'bash: line 1: cd: web: No such file or directory' }, 'UNJUDGED'],
  ]);
  judges('cd web 2>/dev/null\nnode a.js', [['exit 0', '', 'UNJUDGED']]);
  judges('exec 2>/dev/null\ncd web\nnode a.js', [['exit 0', '', 'UNJUDGED']]);
});

describe('a gloss of a count', () => {
  judges('grep -c WARNING build.log', [
    ['returns 0 (no warnings)', failed('0'), 'PASS'],
    ['returns 0 (no warnings)', '2', 'UNJUDGED'],
    ['returns 5 (one per tool)', '5', 'PASS'],
    ['returns exactly 1', '2', 'FAIL'],
  ]);
});

describe('code with escaped backticks', () => {
  judges('cargo check', [
    ['FAIL: `error[E0432]: unresolved import \\`cart\\``', failed('error[E0432]: unresolved import `cart`'), 'PASS'],
    ['FAIL: `error[E0432]: unresolved import \\`cart\\``', failed('error[E0432]: unresolved import `tax`'), 'UNJUDGED'],
  ]);
});

describe('words that only allow more', () => {
  judges('npm run lint', [
    ['exit 0 (warnings are fine)', 'warning: old', 'PASS'],
    ['exit 0 (warnings are fine)', failed(), 'FAIL'],
    ['exit 0 (empty names are ok)', '', 'UNJUDGED'],
    ['passes. It may still fail until step 2.', '', 'PASS'],
    ['passes. It may still fail until step 2.', failed(), 'UNJUDGED'],
    ['clean (or only style warnings)', '', 'PASS'],
    ['clean (or only style warnings)', 'warning: style', 'UNJUDGED'],
    ['prints `a` or `b`', 'a', 'PASS'],
    ['prints `a` or `b`', 'c', 'UNJUDGED'],
    ['no errors or crashes', 'crashed', 'UNJUDGED'],
  ]);
});

describe('text that is there, but says something else', () => {
  judges('./cli', [
    ['shows `valid`', 'input is valid.', 'PASS'],
    ['shows `valid`', 'invalid', 'UNJUDGED'],
    ['reports `found`', 'not found', 'UNJUDGED'],
    ['lists `a.js`', 'a.json', 'UNJUDGED'],
    ['FAIL — `undefined: NewStore`', failed('a.go:1:1: undefined: NewStoreX'), 'UNJUDGED'],
    ['FAIL — `Cart` not defined', failed("NameError: name 'CartItem' is not defined"), 'UNJUDGED'],
    ['FAIL — 404', failed('E   assert 404 == 200'), 'PASS'],
    ['FAIL — 404', failed('E   assert 200 == 404'), 'UNJUDGED'],
    ['FAIL — 404/405', failed('expected 200 "OK", got 405'), 'PASS'],
    ['FAIL — 404/405', failed('expected 404 "Not Found", got 200'), 'UNJUDGED'],
    ['succeeds', 'False', 'UNJUDGED'],
    ['succeeds and prints `False`', 'False', 'PASS'],
    ['no warnings', '(!) Some chunks are larger than 500 kB', 'UNJUDGED'],
    ['no errors', 'a.py:1:1: F401 `os` imported but unused', 'UNJUDGED'],
  ]);
  judges('gofmt -l .', [
    ['passes', '', 'PASS'],
    ['passes', 'a.go', 'UNJUDGED'],
  ]);
});

describe('several things that pass', () => {
  judges('make check', [
    ['lint, type checking, and all tests pass', '3 passed in 0.1s', 'PASS'],
    ['lint, type checking, and all tests pass', 'lint ok', 'UNJUDGED'],
    ['lint and migrations pass', 'migrations: 3 applied', 'PASS'],
    ['lint and migrations pass', 'lint ok', 'UNJUDGED'],
    ['all three commands exit 0', '', 'PASS'],
    ['TypeScript reports no errors', '', 'PASS'],
  ]);
  judges('vitest run', [
    ['all 2 test files pass', ' Test Files  2 passed (2)\n      Tests  5 passed (5)', 'PASS'],
    ['5 tests across 3 files', ' Test Files  2 passed (2)\n      Tests  5 passed (5)', 'UNJUDGED'],
  ]);
});

describe('an HTTP status', () => {
  judges('curl -sI localhost', [
    ['200 OK', 'HTTP/1.1 200 OK\nServer: x', 'PASS'],
    ['HTTP 200', '200', 'PASS'],
    ['HTTP 200', 'HTTP/1.1 500\nContent-Length: 200', 'UNJUDGED'],
    ['HTTP 200', 'HTTP/1.1 302 Found\n\nHTTP/1.1 200 OK', 'UNJUDGED'],
  ]);
});
