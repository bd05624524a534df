// Opt-in, and Linux only: installs the real OpenCode, then runs offline.js with no network but loopback.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const BUILD = process.arch === 'x64' ? 'linux-x64-baseline' : `linux-${process.arch}`;
/** The makers' packages that hold just the program. */
const RELEASES = [
  { name: `opencode-${BUILD}`, version: '1.19.5' },
  { name: `@opencode/cli-${BUILD}`, version: '2.2.5' },
];
/** OpenCode downloads rg when it finds none. */
const TOOLS = ['bash', 'sh', 'git', 'grep', 'rg'];

const here = (name) => fileURLToPath(new URL(name, import.meta.url));

function locate(program) {
  const folders = [...process.env.PATH.split(path.delimiter), '/usr/sbin'];
  const file = folders.map((folder) => path.join(folder, program)).find(fs.existsSync);
  if (!file) throw new Error(`this test needs ${program} on PATH`);
  return file;
}

function install({ name, version }) {
  const cache = here(`../../node_modules/.cache/opencode-${version}`);
  const opencode = path.join(cache, 'node_modules', name, 'bin/opencode');
  const options = ['--prefix', cache, '--ignore-scripts', '--no-audit', '--no-fund'];
  if (!fs.existsSync(opencode))
    execFileSync('npm', ['install', ...options, `${name}@${version}`], { stdio: 'inherit' });
  return opencode;
}

/** An empty home, and a PATH of chosen tools, keep the user's own agents and credentials out of reach. */
function passesOffline(opencode) {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'planrelay-opencode-')));
  try {
    const bin = path.join(home, 'bin');
    fs.mkdirSync(bin);
    for (const tool of [opencode, ...TOOLS.map(locate)]) fs.symlinkSync(tool, path.join(bin, path.basename(tool)));
    const isolation = process.getuid() === 0 ? ['--net'] : ['--net', '--map-root-user'];
    const command = [
      'sh',
      '-c',
      '"$0" link set lo up && exec "$@"',
      locate('ip'),
      process.execPath,
      here('offline.js'),
    ];
    const { status } = spawnSync(locate('unshare'), [...isolation, ...command], {
      env: { HOME: home, PATH: bin },
      stdio: ['ignore', 'inherit', 'inherit'],
    });
    return status === 0;
  } finally {
    fs.rmSync(home, { recursive: true, force: true });
  }
}

// `npm run test:opencode -- 2` runs only version 2.
for (const release of RELEASES.filter(({ version }) => version.startsWith(process.argv[2] ?? ''))) {
  console.log(`# OpenCode ${release.version}`);
  if (!passesOffline(install(release))) process.exitCode = 1;
}
