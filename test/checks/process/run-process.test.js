import { spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { rolldown } from 'rolldown';
import { describe, expect, it } from 'vitest';
import { shellInvocation } from '../../../src/checks/process/find-shell.js';
import { runProcess } from '../../../src/checks/process/run-process.js';
import { folder, PROJECT } from '../../support/repository.js';

const run = (command, options) =>
  runProcess({ ...shellInvocation(command), cwd: folder(), timeoutSeconds: 30, ...options });

/** A process that has ended but was not yet collected by its parent is in state Z. */
function isRunning(pid) {
  return /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid.trim()], { encoding: 'utf8' }).stdout.trim());
}

const expectEnded = (pid) => {
  expect(pid).toMatch(/^\d+\n$/);
  return expect.poll(() => isRunning(pid), { timeout: 5000 }).toBe(false);
};
const savedPid = async (cwd) => {
  const read = () => fs.readFileSync(join(cwd, 'pid'), 'utf8');
  await expect.poll(read, { timeout: 10_000 }).toMatch(/\n/);
  return read();
};

/** A script that calls runProcess in a process of its own, and prints its peak memory in megabytes. */
async function hostScript(cwd, command) {
  const bundle = await rolldown({ input: join(PROJECT, 'src/checks/process/run-process.ts'), platform: 'node' });
  await bundle.write({ file: join(cwd, 'runner.mjs') });
  const options = { ...shellInvocation(command), cwd, timeoutSeconds: 50, logFile: join(cwd, 'log') };
  const script = `import { runProcess } from './runner.mjs';
    await runProcess(${JSON.stringify(options)});
    console.log(process.resourceUsage().maxRSS / 1024);`;
  fs.writeFileSync(join(cwd, 'host.mjs'), script);
  return join(cwd, 'host.mjs');
}

describe('the outcome', () => {
  it('has the exit code and each stream', async () => {
    const outcome = await run('cat; echo "$WORD" >&2; exit 3', { input: '한글\n', env: { WORD: 'two' } });
    expect(outcome).toMatchObject({
      exitCode: 3,
      stdout: '한글\n',
      stderr: 'two\n',
      timedOut: false,
      truncated: false,
    });
  });

  it('is not upset by input that is never read, or by a very long timeout', async () => {
    expect(await run('sleep 0.05', { input: 'x'.repeat(2 ** 22), timeoutSeconds: 1e9 })).toMatchObject({ exitCode: 0 });
  });

  it('says why a program did not start', async () => {
    expect((await run('', { file: 'no-such-program' })).startError).toContain('ENOENT');
    expect((await run('true', { cwd: '/no/such/folder' })).startError).toBe(
      'the folder /no/such/folder does not exist',
    );
    expect((await run('a\0b')).startError).toContain('null bytes');
  });

  it('keeps whole lines from both ends of a long output', async () => {
    const { stdout, truncated } = await run('seq 1000000 1400000');
    const lines = stdout.trimEnd().split('\n');
    expect([truncated, lines[0], lines.at(-1)]).toEqual([true, '1000000', '1400000']);
    expect(lines.filter((line, index) => index > 0 && Number(line) !== Number(lines[index - 1]) + 1)).toEqual([
      '[... output omitted ...]',
      expect.stringMatching(/^\d{7}$/),
    ]);
  });

  it('takes 250 MB in bounded memory, and logs its end', async () => {
    const cwd = folder();
    const host = await hostScript(cwd, 'head -c 250000000 /dev/zero; echo; echo last');
    const megabytes = Number.parseFloat(spawnSync(process.execPath, [host], { encoding: 'utf8' }).stdout);
    expect(megabytes).toBeLessThan(150);
    const log = fs.readFileSync(join(cwd, 'log'), 'latin1');
    expect(log.length).toBeLessThan(17 * 2 ** 20);
    expect(log.slice(-6)).toBe('\nlast\n');
  });
});

describe('no process is left', () => {
  it('after a timeout, even one that ignores SIGTERM', async () => {
    const outcome = await run("trap '' TERM; sleep 60 & echo $!; wait", { timeoutSeconds: 0.5 });
    expect(outcome).toMatchObject({ timedOut: true, exitCode: null });
    await expectEnded(outcome.stdout);
  });

  it.each(['sleep 60 & echo $!', 'sleep 60 >/dev/null 2>&1 & echo $!'])('after %j has exited', async (command) => {
    const outcome = await run(command);
    expect(outcome).toMatchObject({ exitCode: 0, timedOut: false });
    await expectEnded(outcome.stdout);
  });

  it.runIf(process.platform === 'linux').each(['set -m; sleep 60 & echo $!', 'setsid sleep 60 & echo $!; wait'])(
    'though %j moves it to another group',
    async (command) => expectEnded((await run(command, { timeoutSeconds: 0.5 })).stdout),
  );

  it('after an abort', async () => {
    const [cwd, controller] = [folder(), new AbortController()];
    const running = run('sleep 60 & echo $! > pid; wait', { cwd, signal: controller.signal });
    const pid = await savedPid(cwd);
    controller.abort();
    expect(await running).toMatchObject({ aborted: true, timedOut: false });
    await expectEnded(pid);
  });

  it('when the caller itself is killed', async () => {
    const cwd = folder();
    const host = spawn(process.execPath, [await hostScript(cwd, 'sleep 0.2; sleep 60 & echo $! > pid; wait')]);
    const pid = await savedPid(cwd);
    host.kill('SIGKILL');
    await expectEnded(pid);
  });
});

describe('the log', () => {
  it('replaces a symlink and leaves its target alone', async () => {
    const cwd = folder();
    const [target, logFile] = [join(cwd, 'target'), join(cwd, 'log')];
    fs.writeFileSync(target, 'mine');
    fs.symlinkSync(target, logFile);
    await run('echo logged', { logFile });
    expect([fs.readFileSync(target, 'utf8'), fs.readFileSync(logFile, 'utf8')]).toEqual(['mine', 'logged\n']);
  });

  it('costs nothing but itself when it cannot be written', async () => {
    const outcome = await run('echo fine', { logFile: folder() });
    expect(outcome).toMatchObject({ exitCode: 0, stdout: 'fine\n', logError: expect.stringContaining('EISDIR') });
  });
});
