import { expect, test } from 'vitest';
import { definitionsNamed, findDefinitions } from '../../src/ask/outline/definitions.js';
import { drawOutline } from '../../src/ask/outline/draw-outline.js';

/** Each is a file, its lines, and its definitions as `name from-to`. */
const SAMPLES = {
  'a.ts': [
    `import x from 'x'; // no part of the next
    /** Adds. */
    export function add(a: number): number;
    export function add(a: number) {
      const local = '} function fake() {';
      const inner = () => 1;
    }
    @sealed
    export class Cart<T> {
      @logged
      async total() {}
      onClick = () => {};
    }
    export const api = { port: 1, get: () => 1, put() {} };
    const { a, b } = x;
    interface Item { price(): number }
    type Id = string;
    test('it', () => { const hidden = 1; });`,
    'add 2-3, add 4-7, add.inner 6-6, Cart 8-13, Cart.total 10-11, Cart.onClick 12-12, api 14-14, api.get 14-14, api.put 14-14, Item 16-16, Item.price 16-16, Id 17-17',
  ],
  'a.jsx': [
    `export default function Page() {
      const save = useCallback(() => {
        send();
      }, []);
      return <p>it's {save}</p>;
    }
    Cart.prototype.total = function () {};
    (function () { function wrapped() {} })();`,
    'Page 1-6, Page.save 2-4, Cart.total 7-7, wrapped 8-8',
  ],
  'a.py': [
    `RATE = 19\nclass Cart:\n    # The sum.\n    @property\n    def total(self):\n        s = """\ndef fake():\n"""\n        return s\n\nasync def 결제():\r\n    pass\r\n`,
    'RATE 1-1, Cart 2-9, Cart.total 3-9, 결제 11-12',
  ],
  'a.go': [
    `package a
    // Cart holds items.
    type Cart[T any] struct {
    }
    func (c *Cart[T]) Total() int {
      var n = 1
    }
    const (
      A = 1
      B = 2
    )`,
    'Cart 2-4, Cart.Total 5-7, A 9-9, B 10-10',
  ],
  'a.rs': [
    `/// A cart.
    #[derive(Debug)]
    struct Cart<T>(T);
    impl<T> Sum for Cart<T> {
      pub fn total(&self) {}
    }`,
    'Cart 1-3, Cart 4-6, Cart.total 5-5',
  ],
  'A.java': [
    `class Cart {
      int size = 0;
      /** Sum. */
      @Override
      int total() { int n = 1; }
    }`,
    'Cart 1-6, Cart.size 2-2, Cart.total 3-5',
  ],
  'A.cs': [
    `namespace Shop.Web {
      class Cart {
        public int Size { get; }
        /// <summary>Sum.</summary>
        [Pure]
        int Total() => 1;
      }
    }`,
    'Shop.Web 1-8, Shop.Web.Cart 2-7, Shop.Web.Cart.Size 3-3, Shop.Web.Cart.Total 4-6',
  ],
  'a.c': [
    `#define MAX 3
    struct cart { int n; };
    int total(struct cart *c);
    static char *
    name(struct cart *c)
    {
      int n = 1;
    }
    typedef int (*each)(int);
    char *
    old (a, b)
      char *a;
      int b;
    {
    }`,
    'MAX 1-1, cart 2-2, total 3-3, name 4-8, each 9-9, old 10-15',
  ],
  'a.cpp': [
    'class Cart {\n  int total();\n};\ntemplate <class T>\nint &Cart::at() {}',
    'Cart 1-3, Cart.total 2-2, Cart.at 4-5',
  ],
  'a.rb': ['class Cart\n  def self.total\n  end\nend', 'Cart 1-4, Cart.total 2-3'],
  'a.php': ['<?php\nclass Cart {\n  function total() {}\n}', 'Cart 2-4, Cart.total 3-3'],
};

const describeAll = (definitions) =>
  definitions.map(({ name, from, to }) => `${name.join('.')} ${from}-${to}`).join(', ');

test.each(Object.entries(SAMPLES))('finds the definitions of %s', async (file, [text, expected]) => {
  expect(describeAll(await findDefinitions(file, text))).toBe(expected);
});

test.each(['a.c', 'a.h'])('in %s, a macro in its head does not hide a function', async (file) => {
  const text = `int CDECL main(void)
{
}
PUBLIC(void) drop(cart *c);
static int __init start(void) { }
struct hooks { int n;
  void (CDECL *release)(void *p); };`;
  const found = await findDefinitions(file, text);
  const lines = ['main', 'drop', 'start', 'release'].map((name) => definitionsNamed(found, name)[0]?.from);
  expect(lines).toEqual([1, 4, 5, 7]);
});

test("GoogleTest's tests and C++'s operators have their own names", async () => {
  const text =
    'TEST(Cart, adds) { run(); }\nbool operator==(A a, A b) { return same(a, b); }\nCart::~Cart() { drop(); }';
  expect(describeAll(await findDefinitions('a.cc', text))).toBe('Cart.adds 1-1, operator== 2-2, Cart.~Cart 3-3');
});

test('a syntax error costs only the definition that it is in', async () => {
  const found = await findDefinitions('a.py', 'def a():\n    x = = 1\n\ndef b():\n    pass\n');
  expect(describeAll(definitionsNamed(found, 'b'))).toBe('b 4-5');
});

test.each([
  ['total', 'A.total 1-1, B.total 2-2'],
  ['B::total', 'B.total 2-2'],
  ['B#total', 'B.total 2-2'],
  ['C.total', ''],
  ['tot', ''],
])('the name %s means "%s"', async (name, expected) => {
  const found = await findDefinitions('a.js', 'class A { total() {} }\nclass B { total() {} }');
  expect(describeAll(definitionsNamed(found, name))).toBe(expected);
});

test('an outline gives up signatures, then levels, then its end', async () => {
  const lines = ['A', 'B'].flatMap((name) => [`class ${name} extends Base {`, '  total(a, b, c) {', '  }', '}']);
  const found = await findDefinitions('a.js', lines.join('\n'));
  expect([100, 28, 15, 6].map((tokens) => drawOutline(found, lines, tokens).text)).toEqual([
    '1-4 class A extends Base\n  2-3 total(a, b, c)\n5-8 class B extends Base\n  6-7 total(a, b, c)',
    '1-4 A\n  2-3 total\n5-8 B\n  6-7 total',
    '1-4 A\n5-8 B',
    '1-4 A',
  ]);
});
