import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { runCheck } from '../../../src/engine/checks/run-check.js';
import { folder } from '../../support/repository.js';

const run = (command, expected = '', options = {}) => runCheck({ command, expected }, { cwd: folder(), ...options });

afterEach(() => vi.unstubAllEnvs());

describe('runCheck', () => {
  it('reports what it saw as plain text', async () => {
    expect(await run("printf '\\033[31m41\\033[0m\\b\\n'", 'prints 42')).toEqual({
      command: "printf '\\033[31m41\\033[0m\\b\\n'",
      expected: 'prints 42',
      status: 'FAIL',
      exitCode: 0,
      reason: 'printed `41␈`, not `42`',
      output: '41␈',
      durationMs: expect.any(Number),
    });
  });

  it('names the command whose failure was hidden', async () => {
    expect((await run('ls absent | tail -1')).reason).toMatch(
      /^`ls absent` failed \(exit \d\), and the pipe hid that$/,
    );
  });

  it('does not run a manual check', async () => {
    expect(await run(null, 'the menu opens')).toMatchObject({ status: 'NOT RUN', exitCode: null });
  });

  it('closes stdin and sets CI', async () => {
    expect((await run('cat; echo $CI')).output).toBe('true');
  });

  it('fails on a timeout, whatever was expected, and keeps the output', async () => {
    const result = await run('echo started; sleep 60', 'fails', { timeout: 1 });
    expect(result).toMatchObject({ status: 'FAIL', exitCode: null, reason: 'timed out after 1 s', output: 'started' });
  });

  it('refuses a timeout that is no duration', async () => {
    await expect(run('true', '', { timeout: Number.NaN })).rejects.toMatchObject({ code: 'USAGE' });
  });

  it('throws ABORTED, and starts nothing once the signal has fired', async () => {
    const cwd = folder();
    await expect(run('sleep 60', '', { signal: AbortSignal.timeout(100) })).rejects.toMatchObject({ code: 'ABORTED' });
    await expect(run('touch ran', '', { cwd, signal: AbortSignal.abort() })).rejects.toMatchObject({ code: 'ABORTED' });
    expect(existsSync(join(cwd, 'ran'))).toBe(false);
  });

  it('without bash, passes only what the exit code shows', async () => {
    vi.stubEnv('PATH', folder());
    const statuses = [];
    for (const command of ['true && test -d .', 'false', 'false | true', 'false; true', 'false &>/dev/null']) {
      statuses.push((await run(command)).status);
    }
    expect(statuses).toEqual(['PASS', 'FAIL', 'UNJUDGED', 'UNJUDGED', 'UNJUDGED']);
  });
});

describe('a watched command behaves as in a plain bash', () => {
  it.each([
    'echo a b; echo $_ $0 $#',
    'false | true; echo $PIPESTATUS $?',
    'false; (echo $?); f() { return 4; }; f; echo $?',
    'set -eu; false && true; ! true; echo on; false; echo never',
    "trap 'echo bye $?' EXIT; exit 3",
    "trap 'echo caught' ERR; false; echo on",
    '[[ abc =~ b ]]; echo $BASH_REMATCH',
    'IFS=:; false; echo a\necho $LINENO',
    'cat <<EOF\n$(echo in) \\$x\nEOF',
    'exec 3>&1; echo three >&3; wait; echo out > /dev/stdout',
    'env | grep -ci "^_*planrelay_[tpf]"',
    'yes | head -1; exit',
  ])('%j', async (command) => {
    const plain = spawnSync('bash', ['-c', 'set -o pipefail; bash -c "$1" | cat', 'bash', command], {
      encoding: 'utf8',
    });
    expect(await run(command)).toMatchObject({ exitCode: plain.status, output: plain.stdout.trimEnd() });
  });
});
