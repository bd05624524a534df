import fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MarkedStreams } from '../../../src/checks/process/marked-streams.js';
import { runCheck } from '../../../src/engine/checks/run-check.js';
import { folder } from '../../support/repository.js';

const run = (command, expected, options) => runCheck({ command, expected }, { cwd: folder(), ...options });

/** As `docker exec` does, it talks, and passes on neither variables, nor other descriptors, nor the status. */
const SEALED = `sealed() { echo hello; echo 'warning: old' >&2; env -i PATH="$PATH" bash -ec "$1" 3>&-; echo bye; }; sealed`;
const ONLY_SH = 'env -i PATH=/nowhere /bin/sh -c';

describe('a sealed wrapper gives the same result', () => {
  it.each([
    ["printf '%s' \"it's\" '$x'", "prints it's$x", 'PASS'],
    ['true', 'no output', 'PASS'],
    ['echo oops >&2; exit 3', 'exit 3', 'PASS'],
    ['exit 1', 'passes', 'FAIL'],
    ['ls absent | tail -1', 'passes', 'FAIL'],
    ['echo "a\nb" | false; true', '', 'UNJUDGED'],
    ['no-such-program', 'fails', 'FAIL'],
    ['echo (', 'fails', 'FAIL'],
    ['exec 2>/dev/null; ls absent | tail -1', 'passes', 'FAIL'],
    ['cat; echo 한글 > /dev/stderr', 'prints 한글', 'PASS'],
    ['sleep 60 & kill $!; echo $CI', 'prints true', 'PASS'],
  ])('%j → %j is %s', async (command, expected, status) => {
    const [plain, wrapped] = await Promise.all([run(command, expected), run(command, expected, { shell: SEALED })]);
    expect(wrapped).toEqual({ ...plain, status, durationMs: expect.any(Number) });
  });
});

it.each([
  ['true && test -d .', '', 'PASS'],
  ['true && false', '', 'FAIL'],
  ['false', 'fails', 'PASS'],
  ['false | true', '', 'UNJUDGED'],
  ['[[ -d . ]]', '', 'UNJUDGED'],
  ['echo (', 'fails', 'UNJUDGED'],
  ['cd absent && false', 'fails', 'UNJUDGED'],
])('with only sh, %j → %j is %s', async (command, expected, status) => {
  expect((await run(command, expected, { shell: ONLY_SH })).status).toBe(status);
});

it.each([
  ['true', 'true', '', 'did not start the command (exit 0)'],
  ['echo', 'true', '', 'did not start the command (exit 0)'],
  ['no-such-wrapper', 'true', 'fails', 'did not start the command (exit 127)'],
  ['>/dev/null sh -c', 'echo loud', 'no output', 'did not pass on all'],
  ['2>/dev/null sh -c', 'false | true', '', 'did not pass on all'],
  ['2>&1 sh -c', 'echo 1 >&2', 'prints 1 on stdout', 'mixes stdout and stderr'],
  ['sh -c', 'kill -9 $PPID', '', 'did not pass on all'],
])('behind %j, %j → %j is UNJUDGED', async (shell, command, expected, reason) => {
  const result = await run(command, expected, { shell });
  expect(result).toMatchObject({ status: 'UNJUDGED', reason: expect.stringContaining(reason) });
});

it('shows why the wrapper failed', async () => {
  const shell = `sh -c 'echo "service is not running" >&2; exit 1'`;
  expect(await run('false', 'fails', { shell })).toMatchObject({ exitCode: null, output: 'service is not running' });
});

it('does not judge from the files here what the check saw elsewhere', async () => {
  const [cwd, elsewhere] = [folder(), folder()];
  fs.mkdirSync(join(cwd, 'app/here.txt'), { recursive: true });
  const options = { cwd, shell: `cd ${elsewhere} && sh -c` };
  expect((await run('true', '`app/here.txt` exists', { cwd })).status).toBe('PASS');
  expect((await run('true', '`app/here.txt` exists', options)).status).toBe('UNJUDGED');
  expect((await run('mkdir app; touch app/there.txt', '`app/there.txt` exists', options)).status).toBe('UNJUDGED');
});

it('carries the variables through, as written', async () => {
  const env = { WORD: `it's $HOME \`x\`` };
  expect((await run('echo "$WORD"', '', { shell: SEALED, env })).output).toBe(env.WORD);
});

it('works behind a wrapper that splits its arguments again, as ssh does', async () => {
  const shell = 'remote() { sh -c "$*"; }; remote bash -c';
  expect((await run('echo 42', 'prints 42', { shell })).status).toBe('PASS');
});

it('fails on a timeout', async () => {
  const result = await run('sleep 60', 'fails', { shell: 'sh -c', timeout: 1 });
  expect(result).toMatchObject({ status: 'FAIL', reason: 'timed out after 1 s' });
});

it('finds the records wherever the chunks are cut', () => {
  const streams = new MarkedStreams({ isWrapped: true });
  const record = (...fields) => `${streams.mark.replace('\\036', '\x1e')}${fields.join('\x1f')}\x1d`;
  const [open, close] = [(name) => record('open', name, 'traced'), (name) => record('close', name, '7')];
  const feed = (name, text) => [...Buffer.from(text)].map((byte) => streams.sift(name, Buffer.of(byte)));
  const own = feed(
    'stderr',
    `a\n${open('stderr')}é\x1e${record('start', '5')}${record('end', '0')}\x1dz${close('stderr')}b\n`,
  );
  feed('stdout', open('stdout') + close('stdout'));
  expect(Buffer.concat(own).toString()).toBe('é\x1e\x1dz');
  expect(streams.report('')).toMatchObject({
    exitCode: 7,
    remarks: 'a\nb\n',
    tracer: { tracerFault: null },
    isMixed: false,
  });
});
