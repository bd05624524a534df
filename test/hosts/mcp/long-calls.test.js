import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadMessage } from '../../../src/index.js';
import { planText } from '../../support/plans.js';
import { CLI, ENV, folder, repository } from '../../support/repository.js';
import { connect, ERAS, editing } from './client.js';

const CREATE = 'Create `a.txt`:\n\n```\none\n```\n';
const PATIENCE = { timeout: 15_000 };

/** A check that says when it has started, and waits to be let go. */
function waitingCheck() {
  const marks = folder();
  const [pid, go] = ['pid', 'go'].map((name) => path.join(marks, name));
  const readPid = () => Number(fs.readFileSync(pid, 'utf8'));
  const script = `echo $$ > ${pid}\nwhile [ -d ${marks} ] && [ ! -e ${go} ]; do sleep 0.05; done\n`;
  return {
    repo: repository({ 'wait.sh': script }),
    plan: planText([
      [[], 'sh wait.sh'],
      [['b.txt'], 'test -f b.txt'],
    ]),
    started: () => vi.waitFor(() => expect(readPid()).toBeGreaterThan(0), PATIENCE),
    ended: () => vi.waitFor(() => expect(() => process.kill(readPid(), 0)).toThrow(), PATIENCE),
    release: () => fs.writeFileSync(go, ''),
  };
}

test.each(Object.keys(ERAS))('a silent check sends progress, and is cancelled, for the %s protocol', async (era) => {
  const { repo, plan, started, ended, release } = waitingCheck();
  const { call, load } = await connect(repo.root, { era });
  await load(plan);
  const stop = new AbortController();
  const seen = [];
  const running = call('next', {}, { signal: stop.signal, onprogress: (progress) => seen.push(progress) });
  await started();
  await vi.waitFor(
    () => expect(seen.filter(({ message }) => message === 'step 1: sh wait.sh').length).toBeGreaterThan(1),
    PATIENCE,
  );
  expect(seen[1].progress).toBeGreaterThan(seen[0].progress);
  stop.abort();
  await expect(running).rejects.toThrow();
  await ended();
  release();
  expect((await call('next')).work.step).toBe(2);
});

test('a check that the host cuts short twice is sent to a terminal', async () => {
  const { repo, plan, started, ended } = waitingCheck();
  const { call, load } = await connect(repo.root);
  await load(plan);
  for (const stop of [new AbortController(), new AbortController()]) {
    await expect(
      call(
        'next',
        {},
        {
          signal: stop.signal,
          onprogress: ({ message }) => message.includes('wait.sh') && started().then(() => stop.abort()),
        },
      ),
    ).rejects.toThrow();
    await ended();
  }
  expect((await call('next')).text).toMatch(/^NEXT: STOP\. .* cutting the check short.* next$/m);
});

test('work that outlasts its call goes on, and `wait` brings its review', async () => {
  const { repo, started, release } = waitingCheck();
  await loadMessage(planText([[['a.txt'], 'sh wait.sh']], { change: CREATE }), { cwd: repo.root });
  const { call } = await connect(repo.root, { wait: 0.2 });
  let result = await call('apply');
  await started();
  for (const { verified, text } of [result, await call('status'), await call('wait')])
    expect([verified, text]).toEqual([false, expect.stringContaining('NEXT: call `wait`')]);
  release();
  while (result.action.reason === 'still_working') result = await call('wait');
  expect(result).toMatchObject({ verified: true, checks: [{}, {}], markdown: expect.stringContaining('+one') });
});

test('work that no call waits for ends with the server', async () => {
  const { repo, plan, started, ended } = waitingCheck();
  await loadMessage(plan, { cwd: repo.root });
  const { client, call } = await connect(repo.root, { args: ['--wait', '0.1'] });
  expect((await call('next')).action.reason).toBe('still_working');
  await started();
  await client.close();
  await ended();
  expect(fs.readdirSync(repo.at('.ai-review/locks'))).toEqual([]);
});

test.each([
  ['a check', 'sh wait.sh', CREATE, /^call `apply`$/],
  ['a command', 'test -f a.txt', '\n\nExecute `sh wait.sh`.\n', /^STOP\. .* next --retry/],
])('after `apply` is cancelled in %s, the written step is not asked for again', async (_name, check, change, next) => {
  const { repo, started } = waitingCheck();
  const { call, load } = await connect(repo.root);
  await load(planText([[['a.txt'], check]], { change }));
  const stop = new AbortController();
  const running = call('apply', {}, { signal: stop.signal });
  await started();
  stop.abort();
  await expect(running).rejects.toThrow();
  await vi.waitFor(() => expect(fs.readdirSync(repo.at('.ai-review/locks'))).toEqual([]), PATIENCE);
  expect((await call('status')).action.instruction).toMatch(next);
});

test('calls that are sent together are served in order', async () => {
  const { call, load } = await connect(repository({ 'n.sh': 'echo 1\n' }).root);
  const [, applied] = await Promise.all([load(editing('echo 1', 'echo 2')), call('apply')]);
  expect(applied.verified).toBe(true);
});

test('while a check runs, status answers, and a repeated call spends no attempt of the next step', async () => {
  const { repo, plan, started, release } = waitingCheck();
  const { call, load } = await connect(repo.root);
  await load(plan);
  const first = call('next');
  await started();
  const second = call('next');
  expect((await call('status')).text).toContain('is working in this repository');
  release();
  expect(await second).toEqual(await first);
  expect((await call('status')).work).toMatchObject({ step: 2, failures: 0 });
});

test('a check can neither read the protocol nor write to it', async () => {
  const { client, call, load } = await connect(repository().root, { args: [] });
  client.onerror = vi.fn();
  await load(planText([[[], ['cat', 'no output'], ['echo {}', 'prints `{}`']]]));
  expect((await call('next')).checks.map(({ status }) => status)).toEqual(['PASS', 'PASS', 'PASS']);
  expect(client.onerror).not.toHaveBeenCalled();
});

test.each([
  ['the end of its input', (server) => server.stdin.end()],
  ['SIGTERM', (server) => server.kill()],
])('%s ends the check and the server, which has printed only protocol', async (_name, stop) => {
  const { repo, plan, started, ended } = waitingCheck();
  const server = spawn(process.execPath, [CLI, 'mcp'], { cwd: repo.root, env: ENV });
  onTestFinished(() => server.kill('SIGKILL'));
  let output = '';
  server.stdout.on('data', (chunk) => (output += chunk));
  const clientInfo = { name: 'test', version: '1' };
  for (const message of [
    { id: 1, method: 'initialize', params: { protocolVersion: '2024-11-05', capabilities: {}, clientInfo } },
    { method: 'notifications/initialized' },
    { id: 2, method: 'tools/call', params: { name: 'load', arguments: { message: plan } } },
    { id: 3, method: 'tools/call', params: { name: 'next' } },
  ])
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  await started();
  stop(server);
  expect(await once(server, 'close')).toEqual([0, null]);
  await ended();
  const messages = output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(messages).toMatchObject([{ id: 1, result: { protocolVersion: '2024-11-05' } }, { id: 2 }]);
  expect(fs.readdirSync(repo.at('.ai-review/locks'))).toEqual([]);
});
