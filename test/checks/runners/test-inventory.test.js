import { expect, test } from 'vitest';
import { listTests } from '../../../src/checks/runners/test-inventory.js';

test.each([
  ['def test_a():\r\n    pass', 'top-level'],
  ['class TestCart:\n# a comment\n    def test_a(self):', 'suite'],
  ['class Cart(unittest.TestCase):\n    text = """\nleft:\n"""\n    def test_a(self):', 'suite'],
  ['class CartTests:  # not collected\n    def test_a(self):', 'unclear'],
  ['def helper():\n    def test_a():', 'unclear'],
  ['"""\ndef test_a():\n"""', 'unclear'],
  ["describe('a', () => {\n  describe('b', () => {\n    it('c', f);", 'suite'],
  ["const glob = 'src/*';\ntest('a', f);", 'top-level'],
  ["describe.skip('a', () => {\n  describe('b', () => {\n    it('c', f);", 'unclear'],
  ["describe('a', { skip: true }, () => {\n  it('b', f);", 'unclear'],
  ["if (slow) {\n  it('a', f);", 'unclear'],
  ["/*\ntest('a', f);\n*/", 'unclear'],
  ["describe.only('a', f);\nit('b', f);", 'unclear'],
])('the test in %j is %s', (source, place) => {
  expect(listTests('a', source).map((found) => found.place)).toEqual([place]);
});
