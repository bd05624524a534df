// A whole loop on a small project in a temporary repository. The architect's messages and the executor's edits are
// files in fixtures/demo; the checks, the diffs and the reviews are real.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const DEMO = fileURLToPath(new URL('../fixtures/demo', import.meta.url));
const CLI = fileURLToPath(new URL('../dist/bin/planrelay.js', import.meta.url));
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'planrelay-demo-'));
const root = path.join(scratch, 'cart');
const env = { ...process.env, PATH: `${scratch}${path.delimiter}${process.env.PATH}` };

function planrelay(args, expectedStatus = 0) {
  console.log(`$ planrelay ${args.join(' ')}`);
  const { status } = spawnSync(process.execPath, [CLI, ...args], { cwd: root, env, stdio: ['ignore', 1, 1] });
  if (status !== expectedStatus) throw new Error(`expected exit ${expectedStatus}, got ${status}`);
}

function say(story) {
  console.log(`\n━━━ ${story}\n`);
}

function architect(story, file) {
  say(story);
  fs.copyFileSync(path.join(DEMO, file), path.join(scratch, file));
  planrelay(['load', `../${file}`]);
}

function executor(story, edit, expectedStatus) {
  say(story);
  fs.cpSync(path.join(DEMO, 'edits', edit), root, { recursive: true });
  planrelay(['next'], expectedStatus);
}

function review(story) {
  say(story);
  planrelay(['review', '--stdout']);
}

try {
  fs.cpSync(path.join(DEMO, 'project'), root, { recursive: true });
  // As if planrelay were installed, so that its messages name it that way.
  if (process.platform !== 'win32') fs.symlinkSync(CLI, path.join(scratch, 'planrelay'));
  const author = ['-c', 'user.name=Demo', '-c', 'user.email=demo@example.invalid', '-c', 'commit.gpgsign=false'];
  for (const args of [
    ['init', '-q'],
    ['add', '-A'],
    [...author, 'commit', '-qm', 'Start'],
  ])
    execFileSync('git', args, { cwd: root });

  architect('The architect sends a plan.', 'plan.md');
  executor('The executor writes the tests first, which must fail.', '1-test');
  executor('It forgets to round.', '2-mistake', 1);
  executor('It repairs that.', '3-repair');
  executor('It does the last step.', '4-total');
  review('planrelay builds the review from evidence.');
  architect('The architect answers REVISE, with a fix plan.', 'revise.md');
  executor('The executor makes the fix.', '5-fix');
  review('The review of round 2.');
  architect('The architect answers ACCEPT.', 'accept.md');
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
