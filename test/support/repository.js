import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const CLI = path.join(PROJECT, 'dist/bin/planrelay.js');

/** The tests must not read or write the clipboard of whoever runs them. */
export const ENV = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' };

/** A folder that is removed when the test ends. */
export function folder() {
  const directory = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'planrelay-test-')));
  onTestFinished(() => fs.rmSync(directory, { recursive: true, force: true, maxRetries: 3 }));
  return directory;
}

/** Saves text outside any repository and returns its path. */
export function saved(content, name = 'message.md') {
  const file = path.join(folder(), name);
  fs.writeFileSync(file, content);
  return file;
}

/** Runs the built CLI. */
export function cli(args, { cwd = os.tmpdir(), input = '', env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    input,
    env: { ...ENV, ...env },
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  // Not enumerable, so that matching a result does not parse text as JSON.
  return Object.defineProperty({ status, stdout, stderr }, 'json', { get: () => JSON.parse(stdout) });
}

const CONFIG =
  '[user]\nname = Test\nemail = test@example.invalid\n[commit]\ngpgsign = false\n[maintenance]\nauto = false\n';

/** By key, the entries of a folder as `[path, bytes]`. A subfolder has no bytes. */
const prepared = new Map();

/** Fills a folder with `make` the first time for a key, and after that from memory. Says whether it copied. */
function prepare(directory, key, make) {
  const entries = prepared.get(key);
  if (!entries) {
    make();
    const bytesOf = (file) => (fs.statSync(file).isFile() ? fs.readFileSync(file) : undefined);
    const names = fs.readdirSync(directory, { recursive: true });
    prepared.set(
      key,
      names.map((name) => [name, bytesOf(path.join(directory, name))]),
    );
    return false;
  }
  fs.mkdirSync(directory, { recursive: true });
  for (const [name, bytes] of entries) {
    if (bytes) fs.writeFileSync(path.join(directory, name), bytes);
    else fs.mkdirSync(path.join(directory, name), { recursive: true });
  }
  return true;
}

/** A real git repository on the branch `main`, with `files` in its first commit. */
export function repository(files = { 'README.md': 'A project.\n' }, { commit = true } = {}) {
  const root = folder();
  const at = (name) => path.join(root, name);
  const git = (...args) => execFileSync('git', args, { cwd: root, encoding: 'utf8', stdio: 'pipe' });
  const write = (name, content) => {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), content);
  };
  const commitAll = (message = 'Save') => {
    git('add', '-A');
    git('commit', '-qm', message);
  };
  prepare(at('.git'), 'empty', () => {
    git('init', '-qb', 'main', '--template=');
    fs.appendFileSync(at('.git/config'), CONFIG);
  });
  for (const [name, content] of Object.entries(files)) write(name, content);
  if (commit) {
    const wasCopied = prepare(at('.git'), JSON.stringify(files), commitAll);
    // The copied index holds the times and inodes of other files.
    if (wasCopied) git('update-index', '-q', '--refresh');
  }
  return {
    root,
    at,
    git,
    write,
    commitAll,
    read: (name) => fs.readFileSync(at(name), 'utf8'),
    has: (name) => fs.existsSync(at(name)),
    cli: (...args) => cli(args, { cwd: root }),
  };
}
