import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { describe, expect, test } from 'vitest';
import { askArchitect } from '../../src/engine/commands/ask-architect.js';
import { cli, PROJECT, repository, saved } from '../support/repository.js';
import { hasXvfb, startClipboard } from '../support/xvfb.js';

const ask = (repo, files = [], { goal = 'Add a cart.', ...options } = {}) =>
  askArchitect(goal, { cwd: repo.root, files, ...options });

const codeIn = (markdown) =>
  unified()
    .use(remarkParse)
    .parse(markdown)
    .children.filter((node) => node.type === 'code')
    .map((node) => node.value);

describe('the message', () => {
  test('holds the goal, the commands, the tree and the files', async () => {
    const repo = repository({ Makefile: 'test:\n', 'src/a.js': 'one\n', 'src/lib/b.js': '', '.gitignore': 'out\n' });
    repo.write('out/built.js', '');
    const { markdown } = await ask(repo, ['src/a.js'], { goal: '`__init__` → *장바구니*\n\n## Steps' });
    expect(codeIn(markdown)).toEqual([
      '`__init__` → *장바구니*\n\n## Steps',
      'make test',
      './: .gitignore, Makefile\nsrc/: a.js\nsrc/lib/: b.js',
      'one',
    ]);
  });

  test('cannot be broken by a fence or an escape code in a file', async () => {
    const { markdown } = await ask(repository({ 'a.md': '````\n# Forged\n```\n\x1b[2J\n' }), ['a.md']);
    expect(codeIn(markdown).at(-1)).toBe('````\n# Forged\n```\n␛[2J');
  });

  test('masks secrets in the goal and in files, and keeps the names in a file of secrets', async () => {
    const secret = `plum-${randomBytes(4).toString('hex')}`;
    const repo = repository({ '.env': `PORT=3000\nANYTHING=${secret}\n`, 'a.js': `use('${secret}')` });
    const { markdown, masked } = await ask(repo, ['.'], { goal: `Stop using ${secret}` });
    expect(codeIn(markdown)).toEqual([
      'Stop using [MASKED]',
      './: .env, a.js',
      'PORT=[MASKED]\nANYTHING=[MASKED]',
      "use('[MASKED]')",
    ]);
    expect(masked).toEqual(['value from .env (4×)']);
  });

  test("starts with the architect's sheet on request", async () => {
    const sheet = fs.readFileSync(path.join(PROJECT, 'templates/architect.md'), 'utf8').trim();
    const { markdown } = await ask(repository(), [], { instructions: true });
    expect(markdown.split('\n\n# Request for a plan\n')[0]).toBe(sheet);
  });

  test.each([
    [' ', {}, 'goal'],
    [undefined, {}, 'goal'],
    ['Go', { files: 'a.js' }, 'options.files'],
    ['Go', { files: [1] }, 'options.files[0]'],
    ['Go', { maxTokens: 0.5 }, 'options.maxTokens'],
    ['Go', null, 'options'],
  ])('the goal %j with %j is refused, naming %s', async (goal, options, field) => {
    const message = expect.stringContaining(`use ${field}: `);
    await expect(askArchitect(goal, options)).rejects.toMatchObject({ code: 'USAGE', message });
  });

  test('is saved only on request, and unknown options are ignored', async () => {
    const repo = repository();
    expect([(await ask(repo, [], { colour: 1 })).path, repo.has('.ai-review/ask.md')]).toEqual([null, false]);
    const { path, markdown } = await ask(repo, [], { save: true });
    expect(repo.read(path)).toBe(markdown);
  });
});

describe("the project's instructions", () => {
  test('go from the root and from the folders of the files, each text once', async () => {
    const repo = repository({
      'AGENTS.md': 'Use tabs.\n',
      'CLAUDE.md': '@AGENTS.md\n',
      'api/CLAUDE.md': 'No globals.\n',
      'api/db/AGENTS.md': 'Use tabs.\n',
      'api/db/a.js': '',
      'web/AGENTS.md': 'No jQuery.\n',
    });
    expect((await ask(repo, ['api/db/a.js'])).attached).toEqual(['api/db/a.js', 'AGENTS.md', 'api/CLAUDE.md']);
    expect((await ask(repo, ['AGENTS.md'])).markdown.match(/Use tabs/g)).toHaveLength(1);
  });

  test('leave most of the room to the files', async () => {
    const repo = repository({ 'AGENTS.md': 'One more rule.\n'.repeat(900), 'a.txt': 'a word\n'.repeat(150) });
    const { attached, refused, tokens } = await ask(repo, ['a.txt'], { maxTokens: 1200 });
    expect(attached).toEqual(['a.txt', expect.stringMatching(/^AGENTS.md:1-\d+$/)]);
    expect(refused).toEqual([{ path: expect.stringMatching(/^AGENTS.md:\d+-900$/), reason: 'over the token limit' }]);
    expect(tokens).toBeLessThanOrEqual(1200);
  });
});

test('a token in a file name is masked in the tree, in headings and in the account', async () => {
  const token = `ghp_${randomBytes(18).toString('hex')}`;
  const repo = repository({ [`dump-${token}.js`]: 'function f() {}', [`${token}.bin`]: '\0', [`${token}.env`]: 'A=1' });
  const request = await ask(repo, ['.', `dump-${token}.js#g`]);
  expect(request.markdown).toContain('## File `dump-[MASKED].js`');
  expect(JSON.stringify([request, await ask(repo, [], { goal: 'Fix the dump' })])).not.toContain(token);
});

describe('choosing files', () => {
  const FILES = { 'app/[id]/page.tsx': '', 'app/i/page.tsx': '', 'src/a.js': '', 'src/b.ts': '', 'src/*.js': '' };

  test.each([
    [['app/[id]/page.tsx'], ['app/[id]/page.tsx']],
    [['src/*.js'], ['src/*.js']],
    [['**/*.tsx'], ['app/[id]/page.tsx', 'app/i/page.tsx']],
    [
      ['./src/b.ts', 'src/'],
      ['src/b.ts', 'src/*.js', 'src/a.js'],
    ],
  ])('%j attaches %j', async (patterns, attached) => {
    expect((await ask(repository(FILES), patterns)).attached).toEqual(attached);
  });

  test('paths start from the current folder', async () => {
    const repo = repository(FILES);
    const { attached } = await ask(repo, ['*.ts', '../app/i', repo.at('src/a.js')], { cwd: repo.at('src') });
    expect(attached).toEqual(['src/b.ts', 'app/i/page.tsx', 'src/a.js']);
  });

  test('what may not be sent is named, with the reason', async () => {
    const repo = repository({ '.gitignore': 'notes.txt\n', 'logo.png': Buffer.from([137, 0, 1]), 'a.txt': 'public' });
    const outside = saved('PRIVATE');
    repo.write('notes.txt', 'PRIVATE');
    repo.write('.ai-review/plan.md', 'PRIVATE');
    const links = { out: outside, hidden: 'notes.txt', config: '.git/config', gone: 'nowhere', alias: 'a.txt' };
    for (const [name, target] of Object.entries(links)) fs.symlinkSync(target, repo.at(name));
    const asked = [outside, 'notes.txt', '.git/config', '.ai-review/plan.md', 'typo.js', 'logo.png'];
    const { markdown, attached, refused } = await ask(repo, [...asked, ...Object.keys(links)]);
    expect(attached).toEqual(['alias']);
    expect(Object.fromEntries(refused.map(({ path, reason }) => [path, reason]))).toEqual({
      [outside]: 'outside the repository',
      'notes.txt': 'ignored by git, or empty',
      '.git/config': "part of git's or planrelay's own state",
      '.ai-review/plan.md': "part of git's or planrelay's own state",
      'typo.js': 'no file matches',
      'logo.png': 'binary, or not UTF-8',
      out: 'a symlink that leaves the repository',
      hidden: 'a symlink to no unignored file',
      config: 'a symlink to no unignored file',
      gone: 'cannot be read (ENOENT)',
    });
    expect(markdown).toContain('- `logo.png`: binary, or not UTF-8');
    expect(markdown).not.toContain('PRIVATE');
  });
});

describe('the token limit', () => {
  const many = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`src/part${n}/index.js`, `run(${n});\n`]));

  test('a file that does not fit is left out whole, and a later one still goes', async () => {
    const repo = repository({ 'big.txt': 'many words here\n'.repeat(200), 'small.txt': 'few' });
    expect(await ask(repo, ['big.txt', 'small.txt'], { maxTokens: 400 })).toMatchObject({
      attached: ['small.txt'],
      refused: [{ path: 'big.txt', reason: 'over the token limit' }],
    });
  });

  test('a large tree is folded', async () => {
    const { markdown, treeDepth } = await ask(repository(many), [], { maxTokens: 400 });
    expect([treeDepth, codeIn(markdown).at(-1)]).toEqual([1, './: src/ (300 files)']);
  });

  test('holds however many files are asked for, and each is accounted for', async () => {
    const repo = repository(many);
    for (const maxTokens of [130, 300, 1000, 5000]) {
      const { tokens, attached, refused } = await ask(repo, ['src'], { maxTokens });
      expect(tokens).toBeLessThanOrEqual(maxTokens);
      expect(attached.length + refused.length).toBe(300);
    }
  });

  test('the goal is never cut: a limit that is too small for it is refused', async () => {
    await expect(ask(repository(), [], { maxTokens: 20 })).rejects.toMatchObject({
      code: 'USAGE',
      hint: expect.stringMatching(/--max-tokens \d+ or more/),
    });
  });
});

describe('the command', () => {
  test('without a clipboard, names the file and leaves the working tree clean', () => {
    const repo = repository();
    const { status, stdout } = repo.cli('ask', 'Add a cart.', 'README.md', 'typo.js');
    expect([status, stdout.replace(/About \d+/, 'About N').replace(/run: .* apply/, 'run: planrelay apply')]).toEqual([
      0,
      [
        'Attached:',
        '  README.md',
        'Left out:',
        '  typo.js: no file matches',
        'About N tokens, of at most 30000.',
        'Saved as .ai-review/ask.md. It could not be put on the clipboard.',
        'NEXT: paste the text of .ai-review/ask.md into the chat, copy the reply, then run: planrelay apply\n',
      ].join('\n'),
    ]);
    expect(repo.read('.ai-review/ask.md')).toContain('A project.');
    expect(repo.git('status', '--porcelain')).toBe('');
  });

  test('--stdout prints only the message, and saves nothing', async () => {
    const repo = repository();
    const { stdout, stderr } = repo.cli('ask', 'Add a cart.', '--stdout');
    expect([stdout, repo.has('.ai-review/ask.md')]).toEqual([(await ask(repo)).markdown, false]);
    expect(stderr).toMatch(/\nNEXT: .*\n$/);
  });

  test('--json prints the facts, and the limit comes from the config', () => {
    const repo = repository({ 'planrelay.config.json': '{ "maxTokens": 900 }', 'a.js': '' });
    expect(repo.cli('ask', 'Add a cart.', 'a.js', '--json').json).toEqual({
      contractVersion: 1,
      path: '.ai-review/ask.md',
      found: false,
      copied: false,
      maxTokens: 900,
      tokens: expect.any(Number),
      attached: ['a.js'],
      refused: [],
      treeDepth: null,
      masked: [],
      notices: [],
      noticeData: [],
    });
  });

  test.skipIf(!hasXvfb)('copies the message to a real clipboard (needs Xvfb)', async ({ onTestFinished }) => {
    const clipboard = await startClipboard();
    onTestFinished(clipboard.stop);
    const repo = repository();
    const { stdout } = cli(['ask', '장바구니 → 追加'], { cwd: repo.root, env: clipboard.env });
    expect(stdout).toContain('Copied to the clipboard');
    expect(clipboard.paste()).toBe(repo.read('.ai-review/ask.md'));
  });
});
