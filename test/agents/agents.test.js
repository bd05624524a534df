import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { AGENT_NAMES, createAgentExecutor } from '../../src/agents/agents.js';
import { folder } from '../support/repository.js';

const PACKET = '# Work Packet\n\n$(touch injected) `touch injected` "\' → 검증\n';

const REPORTER = `#!${process.execPath}
const fs = require('node:fs');
const args = process.argv.slice(2);
const file = args.includes('--message-file') ? args[args.indexOf('--message-file') + 1] : null;
const { PWD, OPENCODE_PERMISSION } = process.env;
const packet = fs.readFileSync(file ?? 0, 'utf8');
console.error('progress');
console.log(JSON.stringify({ args, file, packet, cwd: process.cwd(), PWD, OPENCODE_PERMISSION }));
`;

let bin;
let cwd;

// PATH holds only stand-ins, so that no real agent on this machine can be started.
beforeEach(() => {
  [bin, cwd] = [folder(), folder()];
  vi.stubEnv('PATH', bin);
  vi.stubEnv('OPENCODE_PERMISSION', undefined);
});
afterEach(() => vi.unstubAllEnvs());

const standIn = (name, script) => fs.writeFileSync(path.join(bin, name), script, { mode: 0o755 });

function execute(choice, { timeBudgetSeconds = 30, signal = new AbortController().signal } = {}) {
  const context = { markdown: PACKET, cwd, signal, logFile: path.join(bin, 'agent.log') };
  return createAgentExecutor(choice)({ timeBudgetSeconds }, context);
}

const ARGUMENTS = {
  opencode: /^run --dir \/\S+$/,
  claude: /^-p --permission-mode acceptEdits$/,
  codex: /^exec --sandbox workspace-write -$/,
  gemini: /^--approval-mode auto_edit -p Carry out the work packet above\.$/,
  aider: /^--message-file \S+ --yes-always --no-auto-commits --no-dirty-commits --no-gitignore --no-suggest-shell/,
};

test.each(AGENT_NAMES)('%s gets the packet as data, in the right folder', async (agent) => {
  standIn(agent, REPORTER);
  const seen = JSON.parse(await execute({ agent }));
  expect(seen).toMatchObject({ packet: PACKET, cwd, PWD: cwd });
  expect(seen.args.join(' ')).toMatch(ARGUMENTS[agent]);
  expect(fs.readdirSync(cwd)).toEqual([]);
});

test('the packet file is removed afterwards', async () => {
  standIn('aider', REPORTER);
  const { file } = JSON.parse(await execute({ agent: 'aider' }));
  expect([path.basename(file), fs.existsSync(file)]).toEqual(['packet.md', false]);
});

test('OpenCode gets no shell, unless the user has set its permissions', async () => {
  standIn('opencode', REPORTER);
  const permissions = async () => JSON.parse(JSON.parse(await execute({ agent: 'opencode' })).OPENCODE_PERMISSION);
  expect(await permissions()).toMatchObject({ bash: 'deny', external_directory: 'deny' });
  vi.stubEnv('OPENCODE_PERMISSION', '{"bash":"allow"}');
  expect(await permissions()).toEqual({ bash: 'allow' });
});

test('a command runs in a shell, with the packet on standard input', async () => {
  standIn('mine', REPORTER);
  const seen = JSON.parse(await execute({ command: 'true && mine "$((1 + 1))"' }));
  expect(seen).toMatchObject({ args: ['2'], packet: PACKET, PWD: cwd });
  expect(fs.readdirSync(cwd)).toEqual([]);
});

test('a missing agent is named', async () => {
  await expect(execute({ agent: 'codex' })).rejects.toMatchObject({
    code: 'AGENT_FAILED',
    hint: 'install codex so that it is on PATH, or choose another agent',
  });
});

test.each([
  ['echo "not signed in" >&2; exit 3', 'the agent command exited with code 3:\nnot signed in'],
  ['kill -9 $$', 'the agent command was ended by SIGKILL'],
  ['while :; do :; done', 'the agent command did not finish within 1 s'],
])('the failure of `%s` gives its cause', async (command, message) => {
  await expect(execute({ command }, { timeBudgetSeconds: 1 })).rejects.toMatchObject({ code: 'AGENT_FAILED', message });
});

test('the signal stops the agent', async () => {
  const running = execute({ command: 'while :; do :; done' }, { signal: AbortSignal.timeout(100) });
  await expect(running).rejects.toMatchObject({ code: 'ABORTED' });
});

test.each([{ agent: 'constructor' }, { command: ' ' }])('%j is refused before anything runs', (choice) => {
  expect(() => createAgentExecutor(choice)).toThrow(expect.objectContaining({ code: 'USAGE' }));
});
