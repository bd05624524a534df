import { execSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

const DEPENDENCIES = { 'markdownlint-cli2': '0.22', '@fission-ai/openspec': '1.13', repomix: '1.14' };
const CACHE = path.join(process.env.XDG_CACHE_HOME ?? path.join(os.homedir(), '.cache'), 'planrelay-bench');

/** Installs the peers outside the package, unless they are there, and returns the paths of their programs. */
export function installPeers() {
  fs.mkdirSync(CACHE, { recursive: true });
  fs.writeFileSync(path.join(CACHE, 'package.json'), JSON.stringify({ private: true, dependencies: DEPENDENCIES }));
  execSync('npm install --prefix . --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error', {
    cwd: CACHE,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const [markdownlint, openspec, repomix] = Object.keys(DEPENDENCIES).map(findProgram);
  return { markdownlint, openspec, repomix };
}

function findProgram(name) {
  const folder = path.join(CACHE, 'node_modules', name);
  const { bin } = JSON.parse(fs.readFileSync(path.join(folder, 'package.json'), 'utf8'));
  return path.join(folder, typeof bin === 'string' ? bin : Object.values(bin)[0]);
}
