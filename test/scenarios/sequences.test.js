// Seeded sequences of commands and edits, in a real repository.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as library from '../../src/index.js';
import { EFFORT } from '../support/effort.js';
import { ACCEPT, planText, revise } from '../support/plans.js';
import { repository } from '../support/repository.js';
import { play } from './play.js';

const GOOD = { 'a.txt': 'one\n', 'b.txt': 'two\n' };
const STEPS = [
  [['a.txt'], 'grep -q one a.txt'],
  [['a.txt', 'b.txt'], 'grep -q two b.txt'],
];
const PLAN = planText(STEPS, { final: ['grep -q two b.txt'] });
const FIX = revise(planText([[['a.txt', 'b.txt'], 'grep -q one a.txt']], { final: ['grep -q two b.txt'] }));
const EDITS = [
  { 'a.txt': 'one\n' },
  GOOD,
  { 'a.txt': 'bad\n' },
  { 'b.txt': 'bad\n' },
  { 'b.txt': 'two\nmore\n' },
  { 'x.txt': 'x\n' },
];
const MOVES = [
  ...EDITS.map((files) => ['write', files]),
  ...[{}, {}, { note: 'Why not.' }, { retry: true }, { skip: true }, { waive: 'It is wrong.' }].map((options) => [
    'next',
    options,
  ]),
  ...[{}, { recheck: true }].map((options) => ['review', { ...options, prove: false }]),
  ...[{}, { all: true }, { redo: true }].map((options) => ['undo', options]),
  ...[PLAN, FIX, ACCEPT].map((text) => ['load', text]),
  ['drive', null, { prove: false, turns: [[{ 'a.txt': 'one\n' }], [GOOD], [{}, { status: 'blocked' }]] }],
  ['apply', null, { prove: false }],
];
/** Half of the sequences start from finished work, which few would reach by chance. */
const OPENINGS = [[], [['write', { 'a.txt': 'one\n' }], ['next'], ['write', GOOD], ['next']]];
const SEEDS = Array.from({ length: 4 * EFFORT }, (_, seed) => seed);

test.each(SEEDS)('sequence %i: one action, which status repeats, and never verified on other files', async (seed) => {
  const repo = repository({ 'a.txt': '\n', 'b.txt': '\n' });
  const moves = fc.sample(fc.constantFrom(...MOVES), { seed, numRuns: 12, unbiased: true });
  for (const move of [['load', PLAN], ...OPENINGS[seed % 2], ...moves]) {
    const [call, status] = await play(library, repo, [move, ['status']]);
    const { report } = status ?? call;
    expect(report.action.instruction).not.toBe('');
    if (report.verified && report.phase !== 'accepted') {
      expect([repo.read('a.txt'), repo.read('b.txt')]).toEqual([
        expect.stringContaining('one'),
        expect.stringContaining('two'),
      ]);
    }
    if (!status) continue;
    if (call.report.error) expect(['USAGE', 'NO_RUN', 'RUN_OPEN']).toContain(call.report.error);
    // A refusal is about the message, and leaves the run as it was.
    else if (call.report.action.type === 'report_error') expect(call.events).toEqual([]);
    else expect(call.report).toMatchObject({ action: report.action, phase: report.phase, verified: report.verified });
  }
});
