import { expect, test } from 'vitest';
import { cutPassingOutput } from '../../src/review/passing-output.js';

const NOISE = 'working\n'.repeat(20);

test.each([
  ['short output', 'a\nb\nc', 'exit 0', 'a\nb\nc'],
  ['output with no result in it', `${NOISE}a\nb\nc`, 'exit 0', '…\na\nb\nc'],
  ['the expected text, far from the end', `version 2.1\n${NOISE}done`, 'prints `version 2.1`', 'version 2.1\n…'],
  [
    'node:test',
    `${NOISE}ok 3 - adds\n# tests 3\n# suites 0\n# pass 2\n# fail 0\n# skipped 1\n# duration_ms 40`,
    'exit 0',
    '…\n# tests 3\n…\n# pass 2\n…\n# skipped 1\n…',
  ],
  ['pytest', `${NOISE}=== 4 passed, 1 warning in 0.1s ===`, '4 passed', '…\n=== 4 passed, 1 warning in 0.1s ==='],
  ['go test', `${NOISE}ok  \tshop/cart\t0.01s`, 'exit 0', '…\nok  \tshop/cart\t0.01s'],
])('of %s, it keeps what shows the result', (_, output, expected, kept) => {
  expect(cutPassingOutput(output, expected)).toBe(kept);
});
