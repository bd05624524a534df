import { describe, expect, it } from 'vitest';
import { expectsFailure, isReadable, readExpectation } from '../../../src/checks/expectations/expectation.js';

const success = { kind: 'success' };
const failure = { kind: 'failure' };
const testsPass = { kind: 'tests-pass', topic: [] };
const exit = (code) => ({ kind: 'exit', code });
const count = (tally, min, max = min) => ({ kind: 'test-count', tally, range: { min, max } });
const matches = (min, max = min) => ({ kind: 'matches', range: { min, max } });
const text = (where, value, stream = 'either') => ({ kind: 'text', where, text: value, stream });
const no = (level) => ({ kind: 'no-diagnostics', level });
const unread = (value) => ({ kind: 'unread', text: value });

const READINGS = [
  [[success], ['', 'PASS.', '**passes**', '✅ Build succeeded', 'should still pass', 'does not fail', 'compiles']],
  [[success], ['성공', '전부 PASS', '빌드가 성공한다', 'すべて成功する', '全部通过', '編譯成功', 'ＰＡＳＳ']],
  [[success], ['PASS. If this fails, look at the lock file.', 'PASS (expected)']],
  [
    [testsPass],
    [
      'all tests pass',
      'The existing tests still pass',
      'no failures',
      '모든 테스트 통과',
      'テストがすべて通る',
      '所有测试通过',
    ],
  ],
  [[{ kind: 'tests-pass', topic: ['cart', 'total'] }], ['all cart total tests pass']],
  [
    [failure],
    ['FAIL', 'should fail', 'does not pass', 'exits non-zero', 'non-zero exit code', '실패', '失敗する', '不通过'],
  ],
  [
    [exit(0)],
    [
      'exit 0',
      'exits with code 0',
      'exit status: 0',
      '`exit 0`',
      'the command exits zero',
      '종료 코드 0',
      '退出码为 0',
    ],
  ],
  [[exit(2), text('line', 'usage')], ['exit 2 and prints `usage`']],
  [
    [failure, text('within', 'TypeError')],
    [
      'fails with TypeError',
      'FAIL with "TypeError"',
      'throws a TypeError',

      'FAIL (`TypeError`)',
      'TypeError로 실패',
    ],
  ],
  [[failure, text('within', 'KeyError: id')], ['`KeyError: id`']],
  [
    [count('passed', 4)],
    ['4 passed', '`4 passed`.', 'all four tests pass', '4 passing', '# pass 4', '4개 통과', '4件成功', '4个测试通过'],
  ],
  [
    [count('passed', 6, Infinity)],
    ['at least 6', '≥6 tests pass', '6+ passed', '6 or more tests pass', 'more than 5 pass'],
  ],
  [[count('passed', 6), count('failed', 0)], ['passed: 6; failed: 0']],
  [[count('passed', 6), testsPass], ['6 passed, 0 failed']],
  [[matches(0)], ['no matches', 'returns no hits', '0 matches', '일치 없음']],
  [[matches(1, Infinity)], ['a match', 'hits', 'at least one match', 'matches found']],
  [
    [{ kind: 'no-output', stream: 'either' }],
    ['no output', 'prints nothing', 'empty', '(empty)', '출력 없음', '无输出'],
  ],
  [
    [no('error'), no('warning')],
    ['no errors or warnings', '0 errors, 0 warnings'],
  ],
  [
    [exit(0), no('warning')],
    ['exit 0 with zero warnings', 'exit 0 & no warnings'],
  ],
  [[text('line', '1.5')], ['prints 1.5', 'prints `1.5`.', '"1.5"', '1.5', 'output: `1.5`', '输出 `1.5`']],
  [[text('line', 'no errors, and 2 passed; ok')], ['prints `no errors, and 2 passed; ok`']],
  [[text('line', 'a\nb')], ['```text\na\nb\n```']],
  [[text('within', 'x', 'stderr')], ['stderr contains `x`']],
  [[text('nowhere', 'x')], ['output does not contain `x`', 'no `x` in the output']],
  [[{ kind: 'pattern', pattern: /^a, b[/]$/im }], ['/^a, b[/]$/i', 'matches /^a, b[/]$/gi.']],
  [
    [exit(0), unread('the menu opens')],
    ['exit 0 and the menu opens', 'exit 0; the menu opens'],
  ],
  [[failure, unread('because the total is off')], ['FAIL because the total is off']],
  [
    [failure, { kind: 'missing', names: ['cart'] }],
    ['FAIL because `src/cart.ts` does not exist', 'fails — the cart is missing'],
  ],
  [[count('passed', 5)], ['5 passed (2 old + 3 new)', 'Tests: 5 passed', '5 passed in 0.1s']],
  [[success], ['PASS once the cart is implemented', 'passes. (The first run will be slow.)']],
  [[success, no('error')], ['runs without errors']],
  [[success], ['성공적으로 완료', '正常に終了する', '应通过', 'PASS if Task 2 was done correctly']],
  [[failure], ['0이 아닌 종료 코드', '非零退出', '예상대로 실패', '应失败']],
  [[exit(0)], ['All commands must exit zero', '終了コード0で終了', '종료 코드 0으로 끝남']],
  [[no('error')], ['에러 없이 종료', 'エラーなく終了する']],
  [[count('passed', 2)], ['테스트 2개 통과', 'テスト2件が成功', '2 個測試全部通過']],
  [[count('passed', 1204), testsPass], ['1,204 passed, no regressions']],
  [[count('failed', 4)], ['`4` failures']],
  [[matches(0)], ['none', 'not found', '没有结果', 'no matches (the old name is gone)']],
  [[text('line', '42')], ['42 출력', '「42」と表示される', '输出 42']],
  [[failure, { kind: 'missing', names: ['shop.cart'] }], ['errors importing `shop.cart`']],
];

describe('readExpectation', () => {
  it.each(READINGS.flatMap(([claims, texts]) => texts.map((value) => [value, claims])))('reads %j', (value, claims) => {
    expect(readExpectation(value)).toMatchObject(claims);
  });

  it.each([
    'no tests pass',
    'not all tests pass',
    'most tests pass',
    'almost all tests pass',
    'the updated tests pass',
    'no new tests',
    'passes except on Windows',
    'passes or fails',
    'passes in under 2 seconds',
    'may fail',
    'PASS if the cache is warm',
    'PASS. If the file is absent, it prints a warning.',
    'the parser test fails, the existing tests pass',
    'fails with a clear error',
    'exit 0 or 1',
    'no output (and the cache is deleted)',
    '`user.name` exists',
    'does not print `a` or `b`',
    'passes (cart + new checkout)',
    '2 passed (and the log is clean)',
    'FAIL because sync drops the id and the cart is missing it',
    'no matches outside src/',
    'prints usage',
    'prints the version',
    'does not print `a` or `b`',

    'matches /(/',
    '통과하지 않음',
    '成功しない',
    '.',
  ])('leaves %j to a reader', (value) => {
    expect(isReadable(readExpectation(value))).toBe(false);
  });

  it('knows which results call for a failure', () => {
    const failing = ['FAIL', 'exit 1', '2 failed', 'the test fails', '0 failed', 'exit 0', 'no matches'];
    expect(failing.filter((value) => expectsFailure(readExpectation(value)))).toEqual(failing.slice(0, 4));
  });

  it.each(['`', '/[', ' and', 'all ', '( ', "'a ", 'still ', ': '])('gives up on an essay of %j', (piece) => {
    expect(isReadable(readExpectation(`${piece.repeat(240)} x y`))).toBe(false);
    expect(isReadable(readExpectation(piece.repeat(100_000)))).toBe(false);
  });
});
