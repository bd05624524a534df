import { describe, expect, test } from 'vitest';
import { findMentions } from '../../src/ask/find/mentions.js';
import { queryOf } from '../../src/ask/find/query.js';
import { Ranking } from '../../src/ask/find/rank.js';
import { splitFile } from '../../src/ask/find/split-file.js';
import { askArchitect } from '../../src/engine/commands/ask-architect.js';
import { cli, repository } from '../support/repository.js';

const functions = (name, count) =>
  Array.from({ length: count }, (_, at) => `function ${name}${at}(value) {\n  return value + ${at};\n}\n`).join('\n');

describe('ranking', () => {
  const FILES = {
    'README.md': 'This is the shop. It rounds the VAT rate, and validates orders.\n',
    'src/discount-codes.js': '',
    'src/tax.js': 'export const vatRate = 19;\n',
    'src/other.js': 'export const rate = vat;\n',
    'src/check.py': 'def order_validator(): pass\n',
    'test/check.test.py': 'order_validator()\n',
    'src/pay.js': '// 결제를 처리한다\n',
    'src/ship.js': '// 送料を計算する\n',
  };

  test.each([
    ['Let the discounts expire', 'src/discount-codes.js'],
    ['Round vat_rate up', 'src/tax.js'],
    ['Validation of orders is slow', 'src/check.py'],
    ['결제가 실패합니다', 'src/pay.js'],
    ['送料が高すぎる', 'src/ship.js'],
  ])('%s → %s', (goal, file) => {
    const ranking = new Ranking(queryOf(goal, ''));
    for (const [name, text] of Object.entries(FILES)) ranking.add(name, text);
    expect(ranking.files()[0].file).toBe(file);
  });

  test('a file is cut between its functions, and no line is lost', () => {
    const lines = functions('f', 50).split('\n');
    const parts = splitFile(lines);
    expect(parts.flatMap(({ from, to }) => lines.slice(from - 1, to))).toEqual(lines);
    expect(parts.filter(({ from, to }) => !lines[from - 1].startsWith('function') || to - from >= 40)).toEqual([]);
  });
});

test.each([
  ['    at total (/app/src/cart.js:12:5)', ['src/cart.js:12']],
  ['    at file:///home/me/shop/src/cart.js:12:5', ['src/cart.js:12']],
  ['    at total (C:\\shop\\src\\cart.js:12:5)', ['src/cart.js:12']],
  ['  File "/srv/shop/api/views.py", line 40, in get', ['api/views.py:40']],
  ['\tat com.shop.Order.pay(Order.java:7)', ['src/main/java/com/shop/Order.java:7']],
  ['src/cart.js(3,9): error TS2304', ['src/cart.js:3']],
  ['See cart.js.', ['src/cart.js:undefined']],
  ['./lib/index.js:2', ['lib/index.js:2']],
  ['    at run (/app/node_modules/x/lib/index.js:2:1)', []],
  ['  File "/usr/lib/python3/site-packages/rest/api/views.py", line 4', []],
  ['/elsewhere/cart.js:12', []],
  ['index.js:2', []],
])('%s names %j', (text, places) => {
  const files = [
    'a/index.js',
    'api/views.py',
    'b/index.js',
    'lib/index.js',
    'src/cart.js',
    'src/main/java/com/shop/Order.java',
  ];
  expect(findMentions(text, files).map(({ file, line }) => `${file}:${line}`)).toEqual(places);
});

describe('with no file named', () => {
  const project = (files) =>
    repository({
      'src/a.js': functions('a', 300),
      'src/b.js': `${functions('b', 300)}\nfunction shippingCost(weight) {\n  return weight * 4711;\n}\n`,
      'test/a.test.js': "import { test } from 'node:test';\n",
      ...files,
    });
  const ask = (repo, goal, options) => askArchitect(goal, { cwd: repo.root, maxTokens: 2000, ...options });

  test('the best parts and a test go along, within the limit', async () => {
    const repo = project();
    const { markdown, attached, found, tokens } = await ask(repo, 'Shipping costs too much');
    expect(markdown).toContain('weight * 4711');
    expect(attached).toEqual([expect.stringMatching(/^src\/b\.js:.*-1203$/), 'test/a.test.js']);
    expect([found, tokens <= 2000]).toEqual([true, true]);
    expect(await ask(repo, 'Shipping costs too much', { find: false })).toMatchObject({ attached: [], found: false });
    expect((await ask(repo, 'Shipping', { files: ['test'] })).attached).toEqual(['test/a.test.js']);
  });

  test('a stack trace counts more than the words', async () => {
    const { attached } = await ask(project(), 'shippingCost crashes\n    at x (/app/src/a.js:602:3)');
    expect(attached[0]).toMatch(/^src\/a\.js:.*572-617/);
  });

  test('a small project goes whole, whatever the words', async () => {
    const { attached } = await ask(repository({ 'a.js': 'one\n', 'b.py': 'two\n', LICENSE: 'three\n' }), '고쳐 주세요');
    expect(attached).toEqual(['a.js', 'b.py']);
  });

  test('ignored files, lockfiles and files of secrets stay out, and a guess at a secret finds nothing', async () => {
    const repo = project({
      '.gitignore': 'out\n',
      '.env': 'PLUM=1\n',
      'yarn.lock': 'plum\n',
      'src/db.js': 'const password = "plumXq7Zk2vLw";\n',
    });
    repo.write('out/plum.js', 'plum\n');
    expect((await ask(repo, 'Is it plum, or plumXq7Zk2vLw?')).attached).toEqual(['test/a.test.js']);
  });

  test('`ask -` reads the goal, and `--run` brings the output and the code of its trace', () => {
    const repo = project({ 'src/z.js': `${functions('z', 200)}\nconst marker = 90210;\nthrow new Error('boom');\n` });
    const args = ['ask', '-', '--run', 'node src/z.js', '--max-tokens', '3000', '--stdout'];
    const { stdout, stderr } = cli(args, { cwd: repo.root, input: 'It crashes\n' });
    expect(stdout).toMatch(/```text\nIt crashes\n```.*exited with 1.*Error: boom.*marker = 90210/s);
    expect(stderr).toMatch(/as found from the goal.*\n {2}src\/z\.js:/);
  });
});
