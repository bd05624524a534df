import { expect, test } from 'vitest';
import { callExecutor } from '../../../src/engine/agents/call-executor.js';
import { PACKET } from '../../documents/work-packet/packet.js';

const call = (executor, context) => callExecutor(executor, PACKET, { cwd: '.', logFile: 'log', ...context });
const UNSAID = { summary: '', filesChanged: null, validation: '', risks: '', decisionRequested: '' };

test.each([
  [{ status: 'blocked', session: 7, summary: undefined, risks: null }, { status: 'blocked' }],
  [{ summary: 'Done.' }, { status: 'complete', summary: 'Done.' }],
  [{ decisionRequested: 'Which?' }, { status: 'needs_decision', decisionRequested: 'Which?' }],
])('%j is a result', async (answer, result) => {
  expect(await call(async () => answer)).toEqual({ result: { ...UNSAID, ...result } });
});

test.each([
  [{ tokens: 12 }, 12],
  [{ tokens: '12' }, undefined],
  [{ tokens: Number.NaN }, undefined],
  [{ summary: { of: 'something else' } }, undefined],
  [undefined, undefined],
])('%j claims nothing, and cost %s tokens', async (answer, tokens) => {
  expect(await call(async () => answer)).toEqual({ result: null, tokens });
});

test('an unknown status is a breakdown', async () => {
  expect((await call(async () => ({ status: 'done' }))).breakdown).toContain('status');
});

test('what is thrown is handed back', async () => {
  const error = new RangeError('too far');
  const { breakdown, thrown } = await call(() => Promise.reject(error));
  expect(breakdown).toBe('too far');
  expect(thrown).toBe(error);
});

test('the executor can tell the person something', async () => {
  const notices = [];
  await call(async (_packet, { notify }) => notify('hello'), { notify: (text) => notices.push(text) });
  expect(notices).toEqual(['hello']);
});
