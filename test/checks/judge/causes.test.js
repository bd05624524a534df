import { readFileSync } from 'node:fs';
import { describe } from 'vitest';
import { failed, judges } from './judges.js';

const replay = (name) =>
  failed(readFileSync(new URL(`../../../fixtures/runner-output/${name}.txt`, import.meta.url), 'utf8'));
const QUOTING_RUNNERS = ['pytest', 'pytest-short', 'unittest', 'vitest'];

describe('an error that is only mentioned', () => {
  judges('npm test', [
    ...QUOTING_RUNNERS.flatMap((runner) => [
      ['fails with LookupError', replay(`${runner}-other-error`), 'UNJUDGED'],
      ['fails with "no such id"', replay(`${runner}-other-error`), 'UNJUDGED'],
      ['fails with /no such/', replay(`${runner}-other-error`), 'UNJUDGED'],
      ['fails because `cart` does not exist', replay(`${runner}-other-error`), 'UNJUDGED'],
      ['fails with "is not defined"', replay(`${runner}-other-error`), 'PASS'],
      ['fails because `parse` does not exist', replay(`${runner}-other-error`), 'PASS'],
      [`fails with ${runner === 'vitest' ? 'Reference' : 'Name'}Error`, replay(`${runner}-other-error`), 'PASS'],
    ]),
    ['fails with "new Error"', replay('jest-mixed'), 'UNJUDGED'],
    ['fails with "new Error"', replay('bun-mixed'), 'UNJUDGED'],
    ['fails with "2 is not 3"', replay('bun-mixed'), 'PASS'],
    ['fails with ModuleNotFoundError', replay('pytest-broken-file'), 'PASS'],
    ['fails with NotFoundError', replay('pytest-broken-file'), 'UNJUDGED'],
  ]);
});

const pytest = (error) => failed(`E   ${error}\n1 failed in 0.1s`);

describe('a named error', () => {
  judges('pytest', [
    [
      'FAIL — `ImportError: cannot import name cart`',
      pytest("ImportError: cannot import name 'cart' from 'shop'"),
      'PASS',
    ],
    ['fails with `No module named "shop"`', pytest("ModuleNotFoundError: No module named 'shop'"), 'PASS'],
    ['fails with `No module named "shop"`', pytest("ModuleNotFoundError: No module named 'shop.cart'"), 'UNJUDGED'],
    ['fails with ImportError', pytest("ModuleNotFoundError: No module named 'shop'"), 'PASS'],
    ['fails with ModuleNotFoundError', pytest("ImportError: cannot import name 'cart'"), 'UNJUDGED'],
    ['fails with KeyError', pytest('ValueError: bad'), 'FAIL'],
    ['FAIL with "function not defined"', pytest("NameError: name 'total' is not defined"), 'UNJUDGED'],
    ['fails with `KeyError` or `ValueError`', pytest('ValueError: bad'), 'PASS'],
    ['FAIL — `KeyError` / import errors', pytest('ImportError: no'), 'PASS'],
    ['FAIL — `KeyError` / import errors', pytest('ValueError: bad'), 'UNJUDGED'],
    ['FAIL — 404 (the route is missing)', pytest('assert 404 == 200'), 'PASS'],
    ['FAIL — 404 (the route is missing)', pytest('assert 500 == 200'), 'UNJUDGED'],
    ['ImportError for cart', pytest("ImportError: cannot import name 'cart'"), 'PASS'],
    ['ImportError for cart', pytest("ImportError: cannot import name 'tax'"), 'UNJUDGED'],
    ['`KeyError` in each of the cases', pytest('KeyError: id'), 'UNJUDGED'],
    ['FAIL because `add` and `drop` are too slow', pytest('assert 3 < 2'), 'UNJUDGED'],
    ['all fail', failed('2 failed in 0.1s'), 'PASS'],
    ['all fail', failed('1 failed, 1 passed in 0.1s'), 'UNJUDGED'],
  ]);
  judges('cargo test', [
    ['FAIL to compile', failed('error[E0425]: cannot find function `add`', 101), 'PASS'],
    ['FAIL to compile', failed('error: failed to download `serde`', 101), 'UNJUDGED'],
    [
      '`error[E0425]: cannot find function add`',
      failed('error[E0425]: cannot find function `add` in this scope'),
      'PASS',
    ],
  ]);
});

describe('code that is missing', () => {
  judges('pytest', [
    ['FAIL because `Cart` has no `total`', pytest("AttributeError: 'Cart' object has no attribute 'total'"), 'PASS'],
    ['FAIL because `Cart` has no `total`', pytest("AttributeError: 'Cart' object has no attribute 'size'"), 'UNJUDGED'],
    ['FAIL (module missing)', pytest("ModuleNotFoundError: No module named 'shop'"), 'PASS'],
    ['FAIL，因为 `total` 尚未定义', pytest("NameError: name 'total' is not defined"), 'PASS'],
  ]);
  judges('vitest run', [
    [
      'FAIL — cannot resolve `./Cart`',
      failed('Error: Failed to resolve import "./Cart" from "src/Cart.test.ts"'),
      'PASS',
    ],
    [
      'FAIL — cannot resolve `./Cart`',
      failed('Error: Failed to resolve import "msw" from "src/Cart.test.ts"'),
      'UNJUDGED',
    ],
  ]);
});
