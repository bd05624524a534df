import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { expect, test } from 'vitest';
import { acquireLock, isLocked } from '../../../src/run/store/lock.js';
import { folder } from '../../support/repository.js';

test('of writers that start together, exactly one wins, and the lock is free after it', async () => {
  const root = folder();
  for (let round = 0; round < 30; round += 1) {
    const rivals = 1 + (round % 10);
    const settled = await Promise.allSettled(Array.from({ length: rivals + 1 }, () => acquireLock(root)));
    expect(settled.filter(({ reason }) => reason?.code === 'LOCKED')).toHaveLength(rivals);
    expect(await isLocked(root)).toBe(true);
    await settled.find(({ value }) => value).value.release();
    expect(await isLocked(root)).toBe(false);
  }
});

test('the claim of a process that has ended, or one that is no longer kept fresh, is cleared', async () => {
  const root = folder();
  const locks = `${root}/.ai-review/locks`;
  const held = await acquireLock(root);
  fs.utimesSync(`${locks}/${fs.readdirSync(locks)[0]}`, 1e9, 1e9);
  fs.writeFileSync(`${locks}/${spawnSync('git', ['--version']).pid}-gone`, 'granted');
  const taken = await acquireLock(root);
  expect(fs.readdirSync(locks)).toHaveLength(1);
  expect(() => held.assertHeld()).toThrow('taken over');
  await Promise.all([held.release(), taken.release()]);
});
