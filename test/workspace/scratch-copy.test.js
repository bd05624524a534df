import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, test } from 'vitest';
import { relocate } from '../../src/workspace/scratch/mentions.js';
import { ScratchCopy } from '../../src/workspace/scratch/scratch-copy.js';
import { withScratchFolder } from '../../src/workspace/scratch/scratch-folder.js';
import { folder } from '../support/repository.js';

function write(root, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    if (typeof content === 'object') fs.symlinkSync(content.link, file);
    else fs.writeFileSync(file, content);
  }
  return root;
}

/** A copy of `root`, in which `sources` are what git sees. */
async function copyOf(root, sources, variant = {}, signal = new AbortController().signal) {
  const tree = new Map(sources.map((file) => [file, { mode: '100644' }]));
  const workspace = { repository: { root }, exclude: ['.ai-review'] };
  const copy = new ScratchCopy(workspace, folder(), {
    tree,
    unseen: [],
    withDependencies: true,
    isMounted: false,
    signal,
  });
  const reset = () => copy.reset({ paths: [], folder: folder(), outputBefore: Infinity, ...variant });
  await reset();
  const at = (name) => path.join(copy.root, name);
  return { root: copy.root, at, reset, read: (name) => fs.readFileSync(at(name), 'utf8') };
}

function listFiles(root) {
  const entries = fs.readdirSync(root, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return entries.map(({ parentPath, name }) => path.relative(root, path.join(parentPath, name))).sort();
}

test('links and paths in text lead into a copy that is not mounted', async () => {
  const root = folder();
  write(root, { 'build/Makefile': `é\tcd ${root}/build`, 'build/source': { link: `${root}/a.c` }, 'a.c': '' });
  const copy = await copyOf(root, ['a.c']);
  expect(copy.read('build/Makefile')).toBe(`é\tcd ${copy.root}/build`);
  expect(fs.realpathSync(copy.at('build/source'))).toBe(copy.at('a.c'));
});

test('new output and caches are left out, and old output is older than the sources', async () => {
  const kept = ['.env.test', 'a.c', 'env/pyvenv.cfg', 'node_modules/a/index.js'];
  const caches = ['node_modules/.cache/a', 'target/CACHEDIR.TAG', '.git/HEAD', '.ai-review/plan.md'];
  const root = write(folder(), Object.fromEntries([...kept, ...caches, 'out/deps/a.o'].map((name) => [name, ''])));
  fs.utimesSync(path.join(root, 'a.c'), 1, 1);
  expect(listFiles((await copyOf(root, ['a.c'], { outputBefore: 0 })).root)).toEqual(kept);
  const { at, root: copy } = await copyOf(root, ['a.c']);
  expect(listFiles(copy)).toEqual([...kept, 'out/deps/a.o']);
  expect(fs.statSync(at('a.c')).mtimeMs).toBeGreaterThan(fs.statSync(at('out/deps/a.o')).mtimeMs);
});

test('a variant replaces, removes and brings back, and a reset forgets what checks wrote', async () => {
  const root = write(folder(), { edited: 'new', 'added/a': 'new', 'swapped/a': 'new', 'node_modules/a': 'a' });
  const before = write(folder(), { edited: 'old', 'gone/a': 'old', swapped: 'old' });
  const paths = ['edited', 'added/a', 'gone/a', 'swapped', 'swapped/a'];
  const copy = await copyOf(root, ['edited', 'added/a', 'swapped/a'], { paths, folder: before });
  write(copy.root, { edited: 'written', 'out/a': 'written', 'node_modules/.cache/a': 'written' });
  await copy.reset();
  expect(listFiles(copy.root)).toEqual(['edited', 'gone/a', 'node_modules/a', 'swapped']);
  expect([copy.read('edited'), fs.existsSync(copy.at('added'))]).toEqual(['old', false]);
});

test('a signal stops the copying', async () => {
  await expect(copyOf(write(folder(), { a: 'a' }), ['a'], {}, AbortSignal.abort())).rejects.toThrow('aborted');
});

test('a copy that was left behind goes with the next one', async () => {
  const root = folder();
  const left = await withScratchFolder(root, async (scratch) => scratch);
  expect([path.dirname(left), fs.existsSync(left)]).toEqual([fs.realpathSync(os.tmpdir()), false]);
  write(left, { a: 'a' });
  expect(await withScratchFolder(root, async () => fs.existsSync(left))).toBe(false);
});

test('only whole absolute paths are moved', () => {
  const others = '@/app ./app src/app $(A)/app /application /app.js';
  expect(relocate(`/app -I/app/a file:///app A=b:/app ${others}`, '/app', '/c')).toBe(
    `/c -I/c/a file:///c A=b:/c ${others}`,
  );
});
