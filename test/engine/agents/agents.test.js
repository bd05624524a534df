import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { AGENT_NAMES, createAgentExecutor } from '../../../src/engine/agents/agents.js';
import { findExecutor } from '../../../src/hosts/cli/run/agent.js';
import { folder } from '../../support/repository.js';

const PACKET = '# Work Packet\n\n$(touch injected) `touch injected` "\' → 검증\n';

const REPORTER = `#!${process.execPath}
const fs = require('node:fs');
const args = process.argv.slice(2);
const file = args.includes('--message-file') ? args[args.indexOf('--message-file') + 1] : null;
const { PWD, BROWSER, OPENCODE_CONFIG_CONTENT: config } = process.env;
const packet = fs.readFileSync(file ?? 0, 'utf8');
console.error('progress');
console.log(JSON.stringify({ args, file, packet, cwd: process.cwd(), PWD, BROWSER, config }));
`;

let bin;
let cwd;

// PATH holds only stand-ins, so that no real agent on this machine can be started.
beforeEach(() => {
  [bin, cwd] = [folder(), folder()];
  vi.stubEnv('PATH', bin);
  vi.stubEnv('OPENCODE_PERMISSION', undefined);
  vi.stubEnv('OPENCODE_CONFIG_CONTENT', undefined);
});
afterEach(() => vi.unstubAllEnvs());

const standIn = (name, script) => fs.writeFileSync(path.join(bin, name), script, { mode: 0o755 });

/** One that notes each start in the file `starts`. */
const scripted = (name, script) => standIn(name, `#!/bin/sh\necho "${name} $*" >> ${bin}/starts\n${script}`);
const starts = () => fs.readFileSync(path.join(bin, 'starts'), 'utf8').trimEnd().split('\n');
const startedNames = () => starts().map((line) => line.split(' ')[0]);

function call(executor, { timeBudgetSeconds = 30, files = null, ...rest } = {}) {
  const context = { markdown: PACKET, cwd, signal: new AbortController().signal, logFile: path.join(bin, 'agent.log') };
  return executor({ timeBudgetSeconds, files }, { ...context, ...rest });
}

const execute = (choice, options) => call(createAgentExecutor(choice), options);

const ARGUMENTS = {
  opencode: /^run --dir \/\S+ --agent planrelay$/,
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

describe('aider', () => {
  test("sees the step's files, from the root of the repository, and opens no browser", async () => {
    standIn('aider', REPORTER);
    const app = path.join(cwd, 'app');
    for (const name of ['.git', 'app/src']) fs.mkdirSync(path.join(cwd, name), { recursive: true });
    fs.writeFileSync(path.join(app, 'made.js'), '');
    vi.stubEnv('BROWSER', 'firefox');
    const seen = JSON.parse(await execute({ agent: 'aider' }, { cwd: app, files: ['made.js', 'new.js', 'src/'] }));
    expect(seen.args.slice(seen.args.indexOf('--file'))).toEqual(['--file', path.join(app, 'made.js')]);
    expect(seen).toMatchObject({ BROWSER: 'true', packet: expect.stringContaining('start in `app/`') });
    expect([path.basename(seen.file), fs.existsSync(seen.file)]).toEqual(['packet.md', false]);
  });

  test.each([
    ['litellm.RateLimitError: slow down', 'aider is out of quota'],
    ['Hi\nTokens: 2k sent\nlitellm.BadRequestError: no', 'aider gave up after BadRequestError'],
  ])('has failed after %j, though it exits 0', async (output, cause) => {
    scripted('aider', `echo '${output}'`);
    await expect(execute({ agent: 'aider' })).rejects.toThrow(cause);
  });

  test('has not failed when it tried again and got an answer', async () => {
    scripted('aider', "echo 'litellm.RateLimitError: slow down\nRetrying\nDone\nTokens: 2k sent'");
    expect(await execute({ agent: 'aider' })).toContain('Done');
  });
});

describe('Gemini CLI', () => {
  test('gets no @name to expand, and is told so', async () => {
    standIn('gemini', REPORTER);
    const { packet, args } = JSON.parse(await execute({ agent: 'gemini' }, { markdown: 'Add @Override to \\@a' }));
    expect(packet).toBe('Add \\@Override to \\\\@a');
    expect(args.at(-1)).toMatch(/^[^@]*backslash[^@]*$/);
  });

  test('is not made to trust a folder: the person is told how', async () => {
    scripted('gemini', 'exit 55');
    await expect(execute({ agent: 'gemini' })).rejects.toMatchObject({
      message: 'gemini does not trust this folder',
      hint: expect.stringContaining('GEMINI_CLI_TRUST_WORKSPACE'),
    });
  });
});

describe('OpenCode', () => {
  test('gets no shell, unless the user has set its permissions, and keeps their other settings', async () => {
    standIn('opencode', REPORTER);
    const config = async () => JSON.parse(JSON.parse(await execute({ agent: 'opencode' })).config);
    expect((await config()).agent.planrelay.permission).toMatchObject({ bash: 'deny', external_directory: 'deny' });
    vi.stubEnv('OPENCODE_PERMISSION', '{"bash":"allow"}');
    vi.stubEnv('OPENCODE_CONFIG_CONTENT', '{"model":"a/b","agent":{"mine":{}}}');
    expect(await config()).toEqual({
      model: 'a/b',
      agent: { mine: {}, planrelay: { mode: 'primary', permission: { bash: 'allow' } } },
    });
  });

  test('is known for version 2 once it has rejected --dir', async () => {
    scripted('opencode', 'case $2 in --dir) echo "Unrecognized flag: --dir" >&2; exit 1;; esac');
    const executor = createAgentExecutor({ agent: 'opencode', model: 'a/b' });
    await call(executor);
    await call(executor);
    expect(starts().slice(1)).toEqual(Array(2).fill('opencode run --standalone --agent planrelay --model a/b'));
  });
});

describe('of a list of agents', () => {
  test.each([
    ["You've hit your session limit · resets 3:50pm", 'is out of quota'],
    ['5-hour limit reached ∙ resets 5am', 'is out of quota'],
    ['Opus weekly limit reached ∙ resets Oct 9, 5pm', 'is out of quota'],
    ['Your org is out of usage · contact your admin', 'is out of quota'],
    ['You hit your spend cap set by the owner of your workspace.', 'is out of quota'],
    ['Your access token could not be refreshed.', 'is not signed in'],
    ['Credit balance is too low', 'is out of quota'],
    ['ERROR: Quota exceeded. Check your plan and billing details.', 'is out of quota'],
    ['Invalid API key · Please run /login', 'is not signed in'],
  ])('the next takes over after %j, for good', async (message, cause) => {
    scripted('claude', `echo "${message}"; exit 1`);
    scripted('codex', 'echo done');
    const [executor, notify] = [createAgentExecutor({ agent: ['claude', 'codex'], model: 'big' }), vi.fn()];
    expect([await call(executor, { notify }), await call(executor, { notify })]).toEqual(['done\n', 'done\n']);
    expect(starts().map((line) => line.endsWith('--model big'))).toEqual([true, false, false]);
    expect(notify.mock.calls).toEqual([[`claude ${cause}, and exited with code 1. codex took over.`]]);
  });

  test('two workers that find one missing tell the person once', async () => {
    scripted('codex', 'echo done');
    const [executor, notify] = [createAgentExecutor({ agent: ['claude', 'codex'] }), vi.fn()];
    expect(await Promise.all([call(executor, { notify }), call(executor, { notify })])).toEqual(['done\n', 'done\n']);
    expect(notify.mock.calls).toEqual([[expect.stringMatching(/^claude could not be started.* codex took over\.$/)]]);
  });

  test('none takes over from one that fails otherwise, or only speaks of limits', async () => {
    scripted('codex', '');
    scripted('claude', 'echo crashed; exit 1');
    await expect(execute({ agent: ['claude', 'codex'] })).rejects.toThrow('claude exited with code 1');
    scripted('claude', 'echo "Added the message: rate limit exceeded"');
    await execute({ agent: ['claude', 'codex'] });
    expect(startedNames()).toEqual(['claude', 'claude']);
  });

  test('when all are out, each cause is named, and the next call begins with the first', async () => {
    scripted('codex', 'echo "Quota exceeded"; exit 1');
    const executor = createAgentExecutor({ agent: ['claude', 'codex'] });
    await expect(call(executor)).rejects.toThrow(/^claude could not be started.*; codex is out of quota/);
    scripted('claude', '');
    await call(executor);
    expect(startedNames()).toEqual(['codex', 'claude']);
  });
});

describe('the command line', () => {
  // The config in force is that of the repository's open run, if it has one.
  const git = execFileSync('sh', ['-c', 'command -v git'], { encoding: 'utf8' }).trim();
  beforeEach(() => {
    fs.symlinkSync(git, path.join(bin, 'git'));
    execFileSync(git, ['init', '-q'], { cwd });
  });

  test.each([
    [{}, 'claude big'],
    [{ model: 'small' }, 'claude small'],
    [{ agent: 'claude, codex' }, 'claude big'],
    [{ agent: 'codex' }, 'codex -'],
  ])('%j with a config starts %s', async (flags, started) => {
    fs.writeFileSync(path.join(cwd, 'planrelay.config.json'), '{ "agent": ["claude"], "model": "big" }');
    for (const name of ['claude', 'codex']) scripted(name, '');
    await call(await findExecutor(flags, cwd));
    expect(starts().map((line) => line.replace(/ .* /, ' '))).toEqual([started]);
  });

  test('names no agent by default, and then takes no model', async () => {
    expect(await findExecutor({}, cwd)).toBeUndefined();
    await expect(findExecutor({ model: 'big' }, cwd)).rejects.toMatchObject({ code: 'USAGE' });
  });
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
  ['/bin/sleep 60', 'the agent command did not finish within 0.1 s', 0.1],
])('the failure of `%s` gives its cause', async (command, message, timeBudgetSeconds) => {
  await expect(execute({ command }, { timeBudgetSeconds })).rejects.toMatchObject({ code: 'AGENT_FAILED', message });
});

test('the signal stops the agent', async () => {
  const running = execute({ command: '/bin/sleep 60' }, { signal: AbortSignal.timeout(50) });
  await expect(running).rejects.toMatchObject({ code: 'ABORTED' });
});

test.each([{ agent: 'constructor' }, { agent: [] }, { agent: 'codex', model: '--yolo' }, { command: ' ' }, {}, null])(
  '%j is refused before anything runs',
  (choice) => {
    expect(() => createAgentExecutor(choice)).toThrow(expect.objectContaining({ code: 'USAGE' }));
  },
);
