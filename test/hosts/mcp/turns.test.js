import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Turns } from '../../../src/hosts/mcp/turns.js';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const call = { cwd: 'project' };
const nothing = async () => 'nothing to wait for';

/** Work that takes a minute, and ends early with `stopped`. */
const slowWork = () =>
  vi.fn(
    ({ signal }) =>
      new Promise((resolve) => {
        setTimeout(resolve, 60_000, 'done');
        signal.addEventListener('abort', () => resolve('stopped'));
      }),
  );

async function after(seconds, answer) {
  await vi.advanceTimersByTimeAsync(seconds * 1000);
  return answer;
}

test('a result that came while nobody waited is given once, and never to a new call', async () => {
  const [turns, work] = [new Turns(45_000), slowWork()];
  expect(await after(70, turns.take(call, 'next', work))).toBe(undefined);
  expect(await turns.resume(call, nothing)).toBe('done');
  expect(await turns.resume(call, nothing)).toBe('nothing to wait for');
  await after(70, turns.take(call, 'next', work));
  await after(70, turns.take(call, 'next', work));
  expect(work).toHaveBeenCalledTimes(3);
});

test('a repeat of the call waits for the same work', async () => {
  const [turns, work] = [new Turns(45_000), slowWork()];
  await after(45, turns.take(call, 'apply', work));
  expect(await after(15, turns.take(call, 'apply', work))).toBe('done');
  expect(work).toHaveBeenCalledTimes(1);
});

test.each([
  [20, 15],
  [3, 45],
])('a cancel after %i s ends the work, and the next call is answered after %i s', async (cut, expected) => {
  const [turns, stop] = [new Turns(45_000), new AbortController()];
  setTimeout(() => stop.abort(), cut * 1000);
  expect(await after(cut, turns.take({ ...call, signal: stop.signal }, 'apply', slowWork()))).toBe('stopped');
  const began = Date.now();
  const lasted = turns.take(call, 'apply', slowWork()).then(() => Date.now() - began);
  expect(await after(60, lasted)).toBe(expected * 1000);
});
