import { expect, it } from 'vitest';
import { findSettingsRisks } from '../../../src/checks/guard/risk.js';

it.each([
  [{ shell: 'sudo -u app bash -c' }, 'sudo -u app bash -c', 'as another user'],
  [{ shell: 'git reset --hard; bash -c' }, 'git reset --hard; bash -c', 'discards'],
  [{ env: { BASH_ENV: './setup.sh' } }, 'BASH_ENV=./setup.sh', 'run other code'],
  [{ env: { LD_PRELOAD: 'x.so' } }, 'LD_PRELOAD=x.so', 'loads code'],
  [{ env: { NODE_OPTIONS: '--no-warnings -r ./x' } }, 'NODE_OPTIONS=--no-warnings -r ./x', 'load other code'],
  [{ env: { npm_config_script_shell: './x' } }, 'npm_config_script_shell=./x', 'another program'],
  [{ env: { ENV: './x' } }, 'ENV=./x', 'run other code'],
  [{ env: { PATH: 'true' } }, 'PATH=true', 'which programs'],
  [{ env: { BASH_ENV: 'cat' } }, 'BASH_ENV=cat', 'run other code'],
  [{ env: { CC: 'git clean -fd' } }, 'CC=git clean -fd', 'deletes'],
])('%j is risky', (settings, command, reason) => {
  expect(findSettingsRisks(settings)).toEqual([{ command, reason: expect.stringContaining(reason) }]);
});

it.each([
  {},
  { shell: 'docker compose exec -T app bash -c' },
  { env: { NODE_ENV: 'test', ENV: 'test', PROTOCOL: 'ssh', PYTHONPATH: 'src', PAGER: 'cat', BASH_ENV: '' } },
  { env: { NODE_OPTIONS: '--max-old-space-size=4096 --experimental-vm-modules' } },
])('%j is not', (settings) => {
  expect(findSettingsRisks(settings)).toEqual([]);
});
