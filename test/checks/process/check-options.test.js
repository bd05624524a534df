import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { runCheck, runCheckOn } from '../../../src/engine/checks/run-check.js';
import { folder } from '../../support/repository.js';

const run = (command, expected = '', options = {}) => runCheck({ command, expected }, { cwd: folder(), ...options });

afterEach(() => vi.unstubAllEnvs());

describe('the locale', () => {
  const SHOW = `word=한글; echo "\${#word} $LANGUAGE$LC_ALL$LC_MESSAGES"`;

  it.each([undefined, 'sh -c'])("is not the user's, and is UTF-8 (wrapper: %s)", async (shell) => {
    for (const [name, value] of Object.entries({ LANGUAGE: 'de', LC_ALL: 'C', LC_MESSAGES: 'de_DE', LANG: 'C' }))
      vi.stubEnv(name, value);
    expect((await run(SHOW, '', { shell })).output).toBe('2');
    expect((await run(SHOW, '', { shell, env: { LC_ALL: 'C' } })).output).toBe('6 C');
  });
});

it.each([undefined, 'sh -c'])("a coding agent's variables do not reach a check (wrapper: %s)", async (shell) => {
  vi.stubEnv('CLAUDECODE', '1');
  vi.stubEnv('AI_AGENT', 'one');
  const { output } = await run('echo "$CLAUDECODE:$AI_AGENT"', '', { shell, env: { AI_AGENT: 'asked for' } });
  expect(output).toBe(':asked for');
});

describe('.venv', () => {
  function project(python = '.venv/bin/python') {
    const root = folder();
    for (const name of ['.git', 'app', dirname(python)]) fs.mkdirSync(join(root, name), { recursive: true });
    fs.writeFileSync(join(root, python), '#!/bin/sh\necho "venv $VIRTUAL_ENV"', { mode: 0o755 });
    return root;
  }

  it('is used from any folder of the repository', async () => {
    const root = project();
    expect((await run('python', '', { cwd: join(root, 'app') })).output).toBe(`venv ${join(root, '.venv')}`);
  });

  it('is not taken from above the repository, nor against `env`', async () => {
    const root = project();
    expect((await run('echo $VIRTUAL_ENV', '', { cwd: root, env: { VIRTUAL_ENV: '/mine' } })).output).toBe('/mine');
    fs.mkdirSync(join(root, 'app/.git'));
    expect((await run('echo $PATH', '', { cwd: join(root, 'app') })).output).toBe(process.env.PATH);
  });

  it('is named when a check fails behind a wrapper', async () => {
    expect((await run('false', '', { cwd: project(), shell: 'sh -c' })).reason).toContain('`.venv` is not activated');
  });
});

it.each([{ shell: ' ' }, { shell: true }, { env: { 'A;B': '1' } }, { env: { A: 1 } }, { env: 'A=1' }])(
  'refuses %j',
  async (options) => {
    const message = expect.stringContaining(`\`${Object.keys(options)[0]}\``);
    await expect(run('true', '', options)).rejects.toMatchObject({ code: 'USAGE', message });
  },
);

it.each([undefined, 'sh -c'])('onOutput gets whole lines while the check runs (wrapper: %s)', async (shell) => {
  const [cwd, texts] = [folder(), []];
  const onOutput = (text) => {
    texts.push(text);
    fs.writeFileSync(join(cwd, 'seen'), '');
    throw new Error('a fault of the listener');
  };
  const command = "printf '\\033[1mone\\ntw'; until test -e seen; do sleep 0.01; done; printf o";
  expect((await run(command, '', { cwd, shell, onOutput })).status).toBe('PASS');
  expect(texts).toEqual(['one\n', 'two']);
});

describe('mask', () => {
  const SECRET = 'correct horse\nbattery staple';
  const mask = async (text) => ({
    text: text.replaceAll(SECRET, '[MASKED]'),
    labels: text.includes(SECRET) ? ['phrase'] : [],
  });
  const masked = (command, expected) =>
    runCheckOn(undefined, { command, expected }, { cwd: folder(), env: { SECRET }, mask });

  it('leaves no part of a secret in a quotation', async () => {
    expect(await masked('echo "$SECRET"', 'no output')).toMatchObject({
      status: 'FAIL',
      reason: 'printed `[MASKED]`',
      output: '[MASKED]',
      masked: ['phrase'],
    });
  });

  it('comes before the excerpt is cut', async () => {
    const { output } = await masked('for i in $(seq 100); do echo "$SECRET"; done; echo end', '');
    expect(new Set(output.split('\n'))).toEqual(new Set(['[… lines omitted …]', '[MASKED]', 'end']));
  });

  it('does not change the verdict', async () => {
    expect((await masked('echo "$SECRET"', 'contains `horse`')).status).toBe('PASS');
    expect(await masked('echo "$SECRET"', 'does not contain `horse`')).toMatchObject({
      status: 'FAIL',
      reason: 'the result depends on a part of the output that is masked',
    });
  });
});
