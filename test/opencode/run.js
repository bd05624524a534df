// Opt-in, and Linux only: installs the real OpenCode, then runs offline.js with no network but loopback.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const VERSION = '1.19.5';
const PACKAGE = process.arch === 'x64' ? 'opencode-linux-x64-baseline' : `opencode-linux-${process.arch}`;
/** OpenCode downloads rg when it finds none. */
const TOOLS = ['bash', 'sh', 'git', 'grep', 'rg'];

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
const cache = here(`../../node_modules/.cache/opencode-${VERSION}`);
const opencode = path.join(cache, 'node_modules', PACKAGE, 'bin/opencode');

function locate(program) {
  const folders = [...process.env.PATH.split(path.delimiter), '/usr/sbin'];
  const file = folders.map((folder) => path.join(folder, program)).find(fs.existsSync);
  if (!file) throw new Error(`this test needs ${program} on PATH`);
  return file;
}

if (!fs.existsSync(opencode)) {
  const options = ['--prefix', cache, '--ignore-scripts', '--no-audit', '--no-fund'];
  execFileSync('npm', ['install', ...options, `opencode-ai@${VERSION}`], { stdio: 'inherit' });
}

// An empty home, and a PATH of chosen tools, keep the user's own agents and credentials out of reach.
const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'planrelay-opencode-')));
try {
  const bin = path.join(home, 'bin');
  fs.mkdirSync(bin);
  for (const tool of [opencode, ...TOOLS.map(locate)]) fs.symlinkSync(tool, path.join(bin, path.basename(tool)));
  const isolation = process.getuid() === 0 ? ['--net'] : ['--net', '--map-root-user'];
  const command = ['sh', '-c', '"$0" link set lo up && exec "$@"', locate('ip'), process.execPath, here('offline.js')];
  const { status } = spawnSync(locate('unshare'), [...isolation, ...command], {
    env: { HOME: home, PATH: bin },
    stdio: ['ignore', 'inherit', 'inherit'],
  });
  process.exitCode = status ?? 1;
} finally {
  fs.rmSync(home, { recursive: true, force: true });
}
