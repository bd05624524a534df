import fs from 'node:fs';
import { afterEach, expect, test, vi } from 'vitest';
import { maskerForCheck } from '../../../src/workspace/secrets/masker-for-check.js';
import { repository } from '../../support/repository.js';

afterEach(() => vi.unstubAllEnvs());

test('output is masked with what was known before the check, and with what the check wrote', async () => {
  const repo = repository({ 'apps/web/.env': 'OLD=plum-41-before\n' }, { commit: false });
  vi.stubEnv('SHOP_TOKEN', 'plum-42-variable');
  const masker = maskerForCheck(repo);
  vi.unstubAllEnvs();
  fs.rmSync(repo.at('apps/web/.env'));
  repo.write('api/.env', 'NEW=plum-43-after\n');
  expect(await masker.mask('plum-41-before plum-42-variable plum-43-after plum-41-before 끝')).toEqual({
    text: '[MASKED] [MASKED] [MASKED] [MASKED] 끝',
    labels: ['value from apps/web/.env', 'value of $SHOP_TOKEN', 'value from api/.env'],
  });
});

test('no folder is searched for a check that prints nothing', async () => {
  const masker = maskerForCheck(repository({ 'api/a.js': '' }, { commit: false }));
  const readdir = vi.spyOn(fs, 'readdirSync');
  expect([await masker.mask('\n'), readdir.mock.calls]).toEqual([{ text: '\n', labels: [] }, []]);
  readdir.mockRestore();
});
