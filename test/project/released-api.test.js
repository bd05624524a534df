import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { PROJECT } from '../support/repository.js';

test('a program written against the released API compiles against the built types', () => {
  const options = '--ignoreConfig --noEmit --strict --skipLibCheck --module nodenext --target es2023 --types node';
  const args = ['node_modules/typescript/bin/tsc', ...options.split(' '), 'fixtures/released-api/program.ts'];
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: PROJECT, encoding: 'utf8' });
  expect([status, stdout]).toEqual([0, '']);
});
