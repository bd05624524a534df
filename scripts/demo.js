// A whole loop with no agent, on a small project in a temporary repository. The architect's messages are files in
// fixtures/demo; the edits, the checks and the reviews are real.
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

function planrelay(...args) {
  console.log(`$ planrelay ${args.map((arg) => (arg.includes(' ') ? `"${arg}"` : arg)).join(' ')}`);
  const { status } = spawnSync(process.execPath, [CLI, ...args], { cwd: root, env, stdio: ['ignore', 1, 1] });
  if (status !== 0) throw new Error(`expected exit 0, got ${status}`);
}

function say(story) {
  console.log(`\n━━━ ${story}\n`);
}

function applyReply(story, file) {
  say(story);
  fs.copyFileSync(path.join(DEMO, file), path.join(scratch, file));
  // The demo's own tests are harmless, so they may run in the copy on a machine with no confinement too.
  planrelay('apply', `../${file}`, '--prove');
}

function showReview(story) {
  say(story);
  console.log(fs.readFileSync(path.join(root, '.ai-review/review.md'), 'utf8').trimEnd());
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

  say('You pack a request for the chat.');
  planrelay('ask', 'Let a cart take a percentage discount', 'src/cart.js', 'test/cart.test.js', '--stdout');
  applyReply('The chat answers with a plan. planrelay writes its code and runs its checks.', 'plan.md');
  showReview('You paste the review. It says that the check of step 3 proves nothing.');
  applyReply('The chat answers REVISE, with a fix plan.', 'revise.md');
  showReview('The review of round 2.');
  applyReply('The chat answers ACCEPT.', 'accept.md');
} finally {
  fs.rmSync(scratch, { recursive: true, force: true });
}
