// Started by run.js, which sets up the isolation.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { after, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { startModelServer } from '../support/model-server.js';

const isIsolated = Object.keys(os.networkInterfaces()).join() === 'lo' && os.homedir().includes('planrelay-opencode-');
assert.ok(isIsolated, 'start this with: npm run test:opencode');

const CLI = fileURLToPath(new URL('../../dist/bin/planrelay.js', import.meta.url));
const root = path.join(os.homedir(), 'project');

const step = (number, file, word) =>
  `### Step ${number}: Write ${file}\n- Files: \`${file}\`\n- Change: Put the word ${word} in it.\n- Verify: \`grep -x ${word} ${file}\` → exit 0\n`;

const PLAN = `# Implementation Plan

## Goal
Count to two.

## Steps

${step(1, 'a.txt', 'one')}
${step(2, 'b.txt', 'two')}
## Final acceptance
- \`grep -c . a.txt b.txt\` → exit 0
`;

const write = (file, content) => ({ tool: 'write', input: { filePath: path.join(root, file), content } });
const result = (file) => ({ text: `Status: complete\nSummary: Wrote the word.\nFiles changed: \`${file}\`` });

/** The model's turns in each session. The second gets it wrong and claims success; the third is the repair. */
const SESSIONS = [
  [{ tool: 'skill', input: { name: 'plan-executor' } }, write('a.txt', 'one\n'), result('a.txt')],
  [write('b.txt', 'too\n'), result('b.txt')],
  [write('b.txt', 'two\n'), result('b.txt')],
];

/** The last request of each session, which holds all of its messages. */
const requests = [];

const server = await startModelServer((request) => {
  if (!request.tools?.length) return { text: 'A title' };
  const turn = request.messages.filter(({ role }) => role === 'tool').length;
  requests[turn === 0 ? requests.length : requests.length - 1] = request;
  return SESSIONS[requests.length - 1]?.[turn] ?? { text: 'Status: blocked\nSummary: The script has ended.' };
});
after(server.stop);

const provider = { npm: '@ai-sdk/openai-compatible', options: { baseURL: server.url }, models: { script: {} } };
const switchedOff = { autoupdate: false, share: 'disabled', snapshot: false, lsp: false, formatter: false };
const env = {
  ...process.env,
  npm_config_offline: 'true',
  OPENCODE_PURE: '1',
  OPENCODE_DISABLE_AUTOUPDATE: '1',
  OPENCODE_DISABLE_MODELS_FETCH: '1',
  OPENCODE_DISABLE_DEFAULT_PLUGINS: '1',
  OPENCODE_DISABLE_LSP_DOWNLOAD: '1',
  OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...switchedOff, model: 'local/script', provider: { local: provider } }),
};

/** Asynchronous, because the model's server lives in this process. */
function run(file, ...args) {
  return new Promise((resolve, reject) => {
    const done = (error, stdout) => (error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout));
    execFile(file, args, { cwd: root, env, timeout: 300_000 }, done).stdin.end();
  });
}

const planrelay = (...args) => run(process.execPath, CLI, ...args);
const said = (request, role) => JSON.stringify(request.messages.filter((message) => message.role === role));

test('OpenCode finds the installed skill, and completes a plan after one repair', async () => {
  const plan = path.join(os.homedir(), 'plan.md');
  fs.writeFileSync(plan, PLAN);
  fs.mkdirSync(root);
  await run('git', 'init', '-q');
  await planrelay('init');
  await run('git', 'add', '-A');
  await run('git', '-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', 'commit', '-qm', 'Start');

  const report = JSON.parse(await planrelay('drive', plan, '--agent', 'opencode', '--json'));

  assert.equal(report.verified, true);
  assert.equal(await run('git', 'status', '--porcelain'), '?? a.txt\n?? b.txt\n');
  assert.match(fs.readFileSync(path.join(root, '.ai-review/review.md'), 'utf8'), /^\+one$.*^\+two$/ms);
  assert.equal(requests.length, SESSIONS.length);
  assert.match(said(requests[0], 'user'), /Put the word one in it/);
  assert.match(said(requests[0], 'tool'), /# Plan executor/);
  const tools = requests[0].tools.map((tool) => tool.function.name);
  assert.deepEqual([tools.includes('write'), tools.includes('bash'), tools.includes('webfetch')], [true, false, false]);
});
