import { describe, expect, test } from 'vitest';
import { namesInGoal } from '../../src/ask/find/goal-names.js';
import { findMentions } from '../../src/ask/find/mentions.js';
import { queryOf } from '../../src/ask/find/query.js';
import { Ranking } from '../../src/ask/find/rank.js';
import { splitFile } from '../../src/ask/find/split-file.js';
import { readContext } from '../../src/ask/read-context.js';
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

  test('a part that shares a rare name with the best one comes before one that does not', () => {
    const texts = { 'a.js': 'refund(ledgerEntry)', 'b.js': 'other(plainThing)', 'c.js': 'other(ledgerEntry)' };
    const ranking = new Ranking(queryOf('Refund twice', ''));
    for (const [name, text] of Object.entries(texts)) ranking.add(name, text);
    const parts = ranking.parts(ranking.files().map((each) => ({ ...each, lines: [texts[each.file]] })));
    expect(parts.map(({ file }) => file)).toEqual(['a.js', 'c.js', 'b.js']);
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

test.each([
  ['Rename projectsDir to workspace_root.', ['projectsDir', 'workspace_root']],
  ['Rename the matching folder to tracking, and test it', ['matching']],
  ['Move matching/ and src/tax.js; keep `total`', ['matching', 'src/tax.js', 'total']],
  ['Add a cache folder, see https://a.example/b_c', []],
  ['Fix it\n\n    at runAll (src/a.js:1)', []],
])('the names in %j are %j', (goal, names) => {
  expect(namesInGoal(goal, ['app/matching/a.js', 'test/a.js'])).toEqual(names);
});

test('a search shows code before prose, and `path#name` falls back on the lines with the name', async () => {
  const notes = Array.from({ length: 40 }, (_, at) => [`.plans/${at}.md`, 'We will call drawChart soon.\n'.repeat(5)]);
  const repo = repository({
    ...Object.fromEntries(notes),
    'page.py': `${'x = 1\n'.repeat(20)}PAGE = '''\nfunction drawChart() {\n  return 4711;\n}\n'''\n`,
    'z.js': Array.from({ length: 40 }, (_, at) => `drawChart(${at});\n\n\n\n\n\n\n`).join(''),
  });
  const searched = await readContext({ cwd: repo.root, searches: ['drawChart'] });
  expect(searched.markdown).toMatch(/drawChart\(39\).*Matches not shown: `\.plans/s);
  const { markdown, refused } = await readContext({ cwd: repo.root, files: ['page.py#drawChart'] });
  expect(markdown).toMatch(/lines 19-25 of 25.*return 4711.*No definition of `drawChart` was found/s);
  expect(refused).toEqual([]);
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

  test('every file that holds a name is listed, and a list that does not fit is not called whole', async () => {
    const repo = project({ 'page.html': '<script>shippingCost(1)</script>\n', 'notes.md': 'shippingCost\n' });
    const { markdown } = await ask(repo, 'Rename shippingCost to freightCost');
    expect(markdown).toContain('The list is whole:\n\n```text\n./: notes.md, page.html\nsrc/: b.js\n```');
    expect(markdown).toContain("No file's text holds `freightCost`.");
    for (let at = 0; at < 101; at++) repo.write(`more/${at}.js`, 'shippingCost();\n');
    const crowded = await ask(repo, 'Rename shippingCost', { maxTokens: 30_000 });
    expect(crowded.markdown).toContain('`shippingCost` is in too many files to list here.');
  });

  test('the manifest goes along, and prose and weak matches do not fill the room', async () => {
    const notes = Array.from({ length: 60 }, (_, at) => [`plans/${at}.md`, 'Shipping costs by weight.\n'.repeat(30)]);
    const repo = project({
      ...Object.fromEntries(notes),
      'package.json': '{}\n',
      'src/weak.js': `${functions('w', 300)}// at no cost\n`,
    });
    const { attached } = await ask(repo, 'Fix shippingCost', { maxTokens: 12_000 });
    expect(attached).toContain('package.json');
    expect(attached.filter((file) => file.startsWith('plans/')).length).toBeLessThan(8);
    expect(attached).not.toContain('src/weak.js');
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
