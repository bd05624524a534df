import fs from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { findBash } from '../../../src/checks/process/find-shell.js';
import { runCheck } from '../../../src/engine/checks/run-check.js';
import { folder } from '../../support/repository.js';

const run = (command, expected = '', options = {}) => runCheck({ command, expected }, { cwd: folder(), ...options });

afterEach(() => vi.unstubAllEnvs());

/** The next note ends the shell with status 0, as an error in a trap does under bash 3.2. */
const DIE = '__planrelay_tell() { test $1 != between || exit 0; builtin printf "$__planrelay_format" "$@" >&217; }';

describe.each([undefined, 'sh -c'])('a tracer that dies gives no PASS (wrapper: %s)', (shell) => {
  const evaluate = (command) => run('eval "$CODE"', '', { shell, env: { CODE: command } });

  it.each([
    `${DIE}; grep -q x /dev/null || true`,
    `trap 'echo bye' EXIT; ${DIE}; grep -q x /dev/null || true`,
    `( ${DIE}; grep -q x /dev/null || true )`,
    'set -n; true',
  ])('%s', async (command) => {
    const { status, reason } = await evaluate(command);
    expect([status, reason]).toEqual(['UNJUDGED', expect.stringMatching(/stopped reporting|cannot be seen/)]);
  });

  it('unlike one that lives', async () => {
    expect((await evaluate('true; true')).status).toBe('PASS');
  });
});

it.each(['exec 217>&-; false; true', 'unset -f __planrelay_note; false; true', 'eval "$OFF"; false; true'])(
  'a tracer that %j blinds gives no PASS',
  async (command) => {
    expect((await run(command, '', { env: { OFF: 'trap - DEBUG' } })).status).toBe('UNJUDGED');
  },
);

it('a shell that ends before the command gives no PASS', async () => {
  const bin = folder();
  fs.writeFileSync(join(bin, 'bash'), '#!/bin/sh\nexit 0', { mode: 0o755 });
  fs.writeFileSync(join(bin, 'startup'), 'exit 0');
  expect((await run('false', '', { env: { BASH_ENV: join(bin, 'startup') } })).status).toBe('UNJUDGED');
  vi.stubEnv('PATH', [bin, process.env.PATH].join(delimiter));
  expect(await run('false')).toMatchObject({ status: 'UNJUDGED', reason: expect.stringContaining('did not report') });
});

it.each([
  ['set -euo pipefail; echo ran', 'PASS', 'ran'],
  ['set -euo pipefail; (echo ran; false)', 'FAIL', 'ran'],
  ["set -u; trap 'echo bye' EXIT; echo ran", 'PASS', 'ran\nbye'],
  ['set -u; true; echo $- | tr -cd u', 'PASS', 'u'],
  ['exec echo ran', 'PASS', 'ran'],
  [`set -e; (exit 3) | cat; echo \${PIPESTATUS[*]} | cat; (exit 4) | cat; exit $PIPESTATUS`, 'FAIL', '3 0'],
])('%j runs in full', async (command, status, output) => {
  expect(await run(command)).toMatchObject({ status, output });
});

it('a bash that gets only the three standard streams is traced', async () => {
  const bin = folder();
  fs.writeFileSync(join(bin, 'bash'), `#!/bin/sh\nexec ${findBash()} "$@" 3>&-`, { mode: 0o755 });
  vi.stubEnv('PATH', [bin, process.env.PATH].join(delimiter));
  expect(await run('echo a >&2')).toMatchObject({ status: 'PASS', output: 'a' });
  expect((await run('false; true')).status).not.toBe('PASS');
});

it("on Windows, Git's bash comes first, and WSL's is never taken", () => {
  const top = folder();
  const programs = ['System32/bash.exe', 'msys/bash.exe', 'shims/git.exe', 'Git/bin/bash.exe'];
  for (const program of programs) {
    fs.mkdirSync(join(top, program, '..'), { recursive: true });
    fs.writeFileSync(join(top, program), `#!/bin/sh\necho ${top}/Git/mingw64/libexec/git-core`, { mode: 0o755 });
  }
  const found = (...folders) => {
    vi.stubEnv('PATH', folders.map((name) => join(top, name)).join(delimiter));
    return findBash('win32')?.slice(top.length);
  };
  expect(found('System32', 'msys', 'shims')).toBe('/Git/bin/bash.exe');
  expect(found('System32', 'msys')).toBe('/msys/bash.exe');
  expect(found('System32')).toBeUndefined();
});
