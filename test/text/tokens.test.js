import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { estimateTokens } from '../../src/text/tokens.js';

const BYTES = Buffer.concat(Array.from({ length: 100 }, (_, n) => createHash('sha256').update(`${n}`).digest()));

// The counts are those of the o200k tokenizer.
test.each([
  ['prose', 'The architect writes a plan, and a cheaper model carries it out one step at a time.\n'.repeat(20), 380],
  [
    'code',
    'export function totalPrice(items) {\n  return items.reduce((sum, { price }) => sum + price, 0);\n}\n'.repeat(20),
    520,
  ],
  [
    'JSON',
    JSON.stringify(
      [...BYTES.subarray(0, 50)].map((id) => ({ id, inStock: true, name: 'pear' })),
      null,
      2,
    ),
    1252,
  ],
  ['Korean', '장바구니에 할인 코드를 추가하고, 만료된 코드는 결제 전에 거부합니다.\n'.repeat(20), 460],
  ['Japanese', 'カートに割引コードを追加し、期限が切れたコードは支払いの前に拒否します。\n'.repeat(20), 520],
  ['Chinese', '在购物车中添加折扣码，并在付款之前拒绝已经过期的折扣码。\n'.repeat(20), 440],
  ['base64', BYTES.toString('base64'), 2892],
  ['hex', BYTES.toString('hex'), 3623],
])('the estimate for %s is within a quarter of the count', (_, text, count) => {
  expect(Math.abs(estimateTokens(text) / count - 1)).toBeLessThan(0.25);
});
