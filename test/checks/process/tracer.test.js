import fs from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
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
