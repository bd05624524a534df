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
const plan = path.join(os.homedir(), 'plan.md');
const FORBIDDEN_TOOLS = ['bash', 'shell', 'webfetch', 'websearch', 'task', 'subagent'];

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

// The two versions name some parameters differently, and each ignores the other's.
const write = (file, content) => {
  const filePath = path.join(root, file);
  return { tool: 'write', input: { filePath, path: filePath, content } };
};
const result = (file) => ({ text: `Status: complete\nSummary: Wrote the word.\nFiles changed: \`${file}\`` });

/** The model's turns in each session. The second gets it wrong and claims success; the third is the repair. */
const SESSIONS = [
  [{ tool: 'skill', input: { name: 'plan-executor', id: 'plan-executor' } }, write('a.txt', 'one\n'), result('a.txt')],
  [write('b.txt', 'too\n'), result('b.txt')],
  [write('b.txt', 'two\n'), result('b.txt')],
];

/** The last request of each session, which holds all of its messages. */
const requests = [];

const server = await startModelServer((request) => {
  if (!request.tools?.length) return { text: 'A title' };
  if (request.model === 'spent') return { status: 402, text: 'Insufficient credits' };
  const turn = request.messages.filter(({ role }) => role === 'tool').length;
  requests[turn === 0 ? requests.length : requests.length - 1] = request;
  return SESSIONS[requests.length - 1]?.[turn] ?? { text: 'Status: blocked\nSummary: The script has ended.' };
});
after(server.stop);

const provider = {
  npm: '@ai-sdk/openai-compatible',
  options: { baseURL: server.url },
  models: { script: {}, spent: {} },
};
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
  fs.writeFileSync(plan, PLAN);
  fs.mkdirSync(root);
  await run('git', 'init', '-q');
  await planrelay('init');
  // A project's own settings must not give the preset a shell.
  // OpenCode 1 would add this key to the file.
  const $schema = 'https://opencode.ai/config.json';
  const lenient = { permission: { bash: 'allow', webfetch: 'allow' } };
  fs.writeFileSync(
    path.join(root, 'opencode.json'),
    JSON.stringify({ $schema, ...lenient, agent: { build: lenient } }),
  );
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
  assert.ok(tools.includes('write'));
  assert.deepEqual(
    tools.filter((name) => FORBIDDEN_TOOLS.includes(name)),
    [],
  );
});

test('a stand-in takes over when the model that OpenCode was given is out of credit', async () => {
  await planrelay('abort');
  await run('git', 'clean', '-fq', 'a.txt', 'b.txt');
  const standIn = path.join(os.homedir(), 'bin/codex');
  fs.writeFileSync(standIn, '#!/bin/sh\ntest -e a.txt && echo two > b.txt || echo one > a.txt', { mode: 0o755 });

  const choice = ['--agent', 'opencode,codex', '--model', 'local/spent'];
  const report = JSON.parse(await planrelay('drive', plan, ...choice, '--json'));

  assert.equal(report.verified, true);
  assert.equal(report.tally.attempts, 2);
});
