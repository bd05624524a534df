import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { resolveTree } from '../../src/workspace/git/repository.js';
import { folder, repository } from '../support/repository.js';
import { AWKWARD_NAMES, age, contentsOf, lines, open, project } from './git/project.js';

afterEach(() => vi.unstubAllEnvs());

/** Edits, diffs and undoes in `root`, and expects the right result at each step. */
async function expectFullCycle(repo, root = repo.root) {
  const opened = await open(repo, root);
  const before = opened.contents();
  const tree = await opened.snapshot();
  const point = await opened.save();
  fs.writeFileSync(`${root}/README.md`, 'Edited.\n');
  fs.writeFileSync(`${root}/new.txt`, 'new\n');
  expect(await opened.changedSince(tree)).toEqual(['README.md', 'new.txt']);
  expect((await opened.patchSince(tree)).text).toContain('+++ b/README.md\n@@ -1 +1 @@\n-A project.\n+Edited.\n');
  await opened.undo(point);
  expect(opened.contents()).toEqual(before);
  expect(await opened.snapshot()).toBe(tree);
}

describe('what a snapshot holds', () => {
  test("a clean checkout is HEAD's tree, and a dirty one is what git would commit", async () => {
    const repo = await project({ '.gitignore': '.ai-review\n*.log\n', 'a.txt': 'a\n', 'b/c.txt': 'c\n', d: 'd\n' });
    expect(await repo.snapshot()).toBe(await resolveTree(repo.workspace.repository));
    repo.remove('b');
    fs.symlinkSync('d', repo.at('b'));
    repo.remove('d');
    repo.write('d/c.txt', 'e\n');
    repo.write('x.log', 'ignored\n');
    fs.chmodSync(repo.at('a.txt'), 0o755);
    for (const name of AWKWARD_NAMES) repo.write(name, name);
    const tree = await repo.snapshot();
    repo.commitAll();
    expect(tree).toBe(await resolveTree(repo.workspace.repository));
  });

  test('an edit of the same size in the same second is seen', async () => {
    const repo = await project({ 'a.txt': '0\n' });
    for (const digit of '123456') {
      const tree = await repo.snapshot();
      repo.write('a.txt', `${digit}\n`);
      expect(await repo.changedSince(tree)).toEqual(['a.txt']);
    }
  });

  test('an excluded file changes no snapshot', async () => {
    const repo = await project({ 'plan.md': 'one\n' });
    const tree = await repo.snapshot();
    repo.write('plan.md', 'two\n');
    repo.write('.ai-review/review.md', 'text\n');
    expect(await repo.snapshot()).toBe(tree);
  });

  test.each(['--assume-unchanged', '--skip-worktree'])('%s hides no edit', async (flag) => {
    const repo = repository();
    repo.git('update-index', flag, 'README.md');
    await expectFullCycle(repo);
  });

  test('a huge untracked file is neither copied nor deleted', async () => {
    const repo = await project();
    const tree = await repo.snapshot();
    const point = await repo.save();
    repo.write('disk.img', '');
    fs.truncateSync(repo.at('disk.img'), 2 ** 31);
    expect(await repo.snapshot()).toBe(tree);
    expect((await repo.undo(point)).removed).toEqual([]);
    expect(fs.statSync(repo.at('disk.img')).size).toBe(2 ** 31);
  });

  test('a folder with new files may become a link', async () => {
    const repo = await project();
    repo.write('lib/a.txt', 'a\n');
    const tree = await repo.snapshot();
    fs.renameSync(repo.at('lib'), repo.at('src'));
    fs.symlinkSync('src', repo.at('lib'));
    expect(await repo.changedSince(tree)).toEqual(['lib', 'lib/a.txt', 'src/a.txt']);
  });

  test('a pipe in place of a file counts as its deletion', async () => {
    const repo = await project();
    const tree = await repo.snapshot();
    repo.remove('README.md');
    execFileSync('mkfifo', [repo.at('README.md')]);
    expect((await repo.patchSince(tree)).text).toContain('deleted file');
  });
});

describe('ignored files', () => {
  test('one that is force-added is a change, until it is un-added', async () => {
    const repo = await project({ '.gitignore': '.env\n' });
    repo.write('.env', 'mine\n');
    const tree = await repo.snapshot();
    await repo.save();
    repo.git('add', '-f', '.env');
    expect(await repo.changedSince(tree)).toEqual(['.env']);
    repo.git('rm', '-q', '--cached', '.env');
    expect(await repo.changedSince(tree)).toEqual([]);
  });

  test('un-tracking and ignoring a file hides no edit to it, even after it was gone for a while', async () => {
    const repo = await project({ 'a.txt': 'a\n' });
    const tree = await repo.snapshot();
    await repo.save();
    repo.git('rm', '-q', '--cached', 'a.txt');
    repo.write('.gitignore', 'a.txt\n');
    repo.git('commit', '-qm', 'Hide');
    expect(await repo.changedSince(tree)).toEqual(['.gitignore']);
    repo.remove('a.txt');
    expect(await repo.changedSince(tree)).toEqual(['.gitignore', 'a.txt']);
    repo.write('a.txt', 'b\n');
    expect((await repo.patchSince(tree)).text).toContain('-a\n+b\n');
  });

  test('those that a broken .gitignore exposed leave when it is repaired', async () => {
    const repo = await project({ '.gitignore': 'node_modules\n' });
    repo.write('node_modules/a/index.js', 'a\n');
    const tree = await repo.snapshot();
    await repo.save();
    repo.write('.gitignore', '');
    expect(await repo.changedSince(tree)).toEqual(['.gitignore', 'node_modules/a/index.js']);
    repo.write('.gitignore', 'node_modules\n');
    expect(await repo.snapshot()).toBe(tree);
  });

  test('a new file leaves when .git/info/exclude comes to ignore it', async () => {
    const repo = await project();
    const tree = await repo.snapshot();
    await repo.save();
    repo.write('notes.txt', 'mine\n');
    expect(await repo.changedSince(tree)).toEqual(['notes.txt']);
    repo.write('.git/info/exclude', 'notes.txt\n');
    expect(await repo.changedSince(tree)).toEqual([]);
  });
});

describe("the user's repository", () => {
  test('stays byte-identical, and none of its programs runs', async () => {
    const repo = repository();
    const marker = `${folder()}/ran`;
    repo.write('.gitattributes', '* diff=shout\n');
    repo.git('config', 'core.splitIndex', 'true');
    repo.git('config', 'core.untrackedCache', 'true');
    repo.commitAll();
    repo.write('.git/hooks/post-index-change', `#!/bin/sh\ntouch ${marker}\n`);
    fs.chmodSync(repo.at('.git/hooks/post-index-change'), 0o755);
    for (const key of ['core.fsmonitor', 'diff.external', 'diff.shout.textconv', 'diff.shout.command']) {
      repo.git('config', key, repo.at('.git/hooks/post-index-change'));
    }
    const before = contentsOf(repo.at('.git'));
    await expectFullCycle(repo);
    expect(contentsOf(repo.at('.git'))).toEqual(before);
    expect(fs.existsSync(marker)).toBe(false);
  });

  test('may be locked, and the environment may be that of a hook', async () => {
    const repo = repository();
    const other = repository({ 'other.txt': 'x' });
    repo.write('.git/index.lock', '');
    const env = { GIT_DIR: other.at('.git'), GIT_INDEX_FILE: other.at('.git/index'), GIT_WORK_TREE: other.root };
    const more = { EDITOR: 'vi', PAGER: 'false', GIT_DIFF_OPTS: '-u0', GIT_LITERAL_PATHSPECS: '1' };
    const config = { GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: 'core.pager', GIT_CONFIG_VALUE_0: 'false' };
    for (const [name, value] of Object.entries({ ...env, ...more, ...config })) vi.stubEnv(name, value);
    await expectFullCycle(repo);
  });

  test("the user's global settings count for ignoring, but not for the patch", async () => {
    const home = folder();
    fs.writeFileSync(`${home}/ignore`, '*.swp\n');
    const core = `[core]\nexcludesFile = ${home}/ignore\nautocrlf = true\nsafecrlf = true\nignoreStat = true\n`;
    fs.writeFileSync(`${home}/config`, `${core}[color]\nui = always\n[diff]\nnoprefix = true\n`);
    const repo = repository();
    vi.stubEnv('GIT_CONFIG_GLOBAL', `${home}/config`);
    await expectFullCycle(repo);
    const opened = await open(repo);
    const tree = await opened.snapshot();
    repo.write('a.swp', 'x');
    expect(await opened.snapshot()).toBe(tree);
  });

  test('may have no commit and no index', () => expectFullCycle(repository(undefined, { commit: false })));

  test('may be empty', async () => {
    const repo = await project({}, { commit: false });
    expect(await repo.snapshot()).toBe(await resolveTree(repo.workspace.repository));
  });

  test('may use SHA-256', async () => {
    const repo = repository(undefined, { commit: false });
    fs.rmSync(repo.at('.git'), { recursive: true });
    repo.git('init', '-q', '--object-format=sha256');
    repo.git('add', '-A');
    await expectFullCycle(repo);
  });

  test('may have a colon and a quote in its path', async () => {
    const repo = repository();
    const root = `${folder()}/a:b "c" 한`;
    repo.git('clone', '-q', '.', root);
    await expectFullCycle(repo, root);
  });

  test('may be a linked worktree', async () => {
    const repo = repository();
    const root = `${folder()}/linked`;
    repo.git('worktree', 'add', '-q', root);
    await expectFullCycle(repo, root);
  });

  test('may be a sparse checkout, whose absent files are neither deleted nor brought in', async () => {
    const repo = repository({ 'README.md': 'A project.\n', 'in/a.txt': 'a\n', 'out/b.txt': 'b\n' });
    repo.git('sparse-checkout', 'set', '--sparse-index', 'in');
    await expectFullCycle(repo);
    const opened = await open(repo);
    const tree = await opened.snapshot();
    expect(tree).toBe(await resolveTree(opened.workspace.repository));
    const point = await opened.save();
    repo.write('out/b.txt', 'edited\n');
    expect(await opened.changedSince(tree)).toEqual(['out/b.txt']);
    expect((await opened.undo(point)).removed).toEqual(['out/b.txt']);
    expect(await opened.changedSince(tree)).toEqual([]);
  });

  test('may have skipped a file that appears later', async () => {
    const repo = await project({ 'out/a': 'a\n', 'out/b': 'b\n' });
    repo.git('update-index', '--skip-worktree', 'out/a', 'out/b');
    repo.remove('out');
    const tree = await repo.snapshot();
    repo.write('out/a', 'edited\n');
    expect(await repo.changedSince(tree)).toEqual(['out/a']);
    repo.write('out/b', 'edited\n');
    expect(await repo.changedSince(tree)).toEqual(['out/a', 'out/b']);
  });

  test('may drop content that it held without its index changing', async () => {
    const repo = await project();
    const first = await repo.snapshot();
    repo.write('a.txt', 'stashed\n');
    repo.git('hash-object', '-w', 'a.txt');
    await repo.snapshot();
    repo.git('prune');
    expect((await repo.patchSince(first)).text).toContain('+stashed\n');
  });

  test('may hold nested repositories, with or without a commit', async () => {
    const repo = repository();
    repo.git('clone', '-q', '.', 'vendor/cloned');
    repo.git('init', '-q', 'vendor/empty');
    await expectFullCycle(repo);
  });

  test('may drop staged and amended content without harm to a snapshot', async () => {
    const repo = await project({ 'old.txt': 'committed\n' });
    repo.write('staged.txt', 'only staged\n');
    age(repo, 'staged.txt');
    repo.git('add', 'staged.txt');
    const before = repo.contents();
    const first = await repo.snapshot();
    const point = await repo.save();
    repo.write('later.txt', lines(3));
    repo.git('add', 'later.txt');
    const second = await repo.snapshot();
    repo.git('rm', '-qf', 'old.txt', 'staged.txt', 'later.txt');
    repo.git('commit', '-q', '--amend', '--allow-empty', '-m', 'Nothing');
    repo.git('reflog', 'expire', '--expire=now', '--all');
    repo.git('gc', '-q', '--prune=now');
    expect((await repo.patchSince(second)).text).toContain('-line 2\n');
    expect((await repo.patchSince(first)).text).toContain('-only staged\n');
    await repo.undo(point);
    expect(repo.contents()).toEqual(before);
  });
});

describe('the snapshot repository', () => {
  test('what a killed snapshot left behind is cleared', async () => {
    const repo = await project();
    const tree = await repo.snapshot();
    const work = repo.at('.ai-review/snapshots/work');
    fs.writeFileSync(`${work}/${fs.readdirSync(work)[0]}.lock`, 'half');
    repo.write('a.txt', 'a\n');
    expect(await repo.changedSince(tree)).toEqual(['a.txt']);
    expect(fs.readdirSync(work)).toHaveLength(1);
  });

  test.each(['latest.json', 'work'])('%s is only a cache', async (name) => {
    const repo = await project();
    const tree = await repo.snapshot();
    repo.remove(`.ai-review/snapshots/${name}`);
    repo.write('a.txt', 'a\n');
    expect(await repo.changedSince(tree)).toEqual(['a.txt']);
  });

  test('a link in its place is not written through', async () => {
    const repo = await project();
    const outside = folder();
    fs.mkdirSync(repo.at('.ai-review'));
    fs.symlinkSync(outside, repo.workspace.directory);
    await expect(repo.snapshot()).rejects.toMatchObject({ code: 'UNSAFE_STATE' });
    expect(fs.readdirSync(outside)).toEqual([]);
  });

  test('a failing write is an IO error', async () => {
    const repo = await project();
    repo.write('.ai-review/snapshots', 'a file');
    await expect(repo.snapshot()).rejects.toMatchObject({ name: 'PlanrelayError', code: 'IO' });
  });
});
