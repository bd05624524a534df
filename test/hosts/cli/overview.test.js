import { expect, test } from 'vitest';
import { describeOverview } from '../../../src/hosts/cli/run/overview.ts';
import { abortRun, buildReview, nextStep, readStatus } from '../../../src/index.js';
import { loaded, planText, revise } from '../../support/runs.js';

const NOW = new Date('2030-01-10T12:00:00Z');

test('status gives the goal, the steps and when the run last moved', async () => {
  const repo = await loaded();
  repo.write('a.txt', 'one\n');
  const before = new Date().toISOString();
  await repo.call(nextStep);
  const after = new Date().toISOString();
  expect(repo.cli('status').stdout).toMatch(
    /^Goal: Count to two.\n {2}1. \[done\] Part 1\n> 2. \[current\] Part 2\nLast moved: just now\n\nSTEP 2\/2/,
  );
  const { goal, lastMovedAt } = repo.cli('status', '--json').json;
  expect([goal, before <= lastMovedAt && lastMovedAt <= after]).toEqual(['Count to two.', true]);

  await repo.call(buildReview);
  await repo.load(revise(planText(undefined, { goal: 'Mend it.' })));
  expect(await repo.call(readStatus)).toMatchObject({ goal: 'Mend it.', firstGoal: 'Count to two.' });
  expect(repo.cli('status').stdout).toMatch(/^Goal: Count to two.\nGoal of round 2: Mend it.\n/);
  await repo.call(abortRun);
  expect(await repo.call(readStatus)).not.toHaveProperty('goal');
});

test.each([
  ['2030-01-10T11:59:01Z', 'just now'],
  ['2030-01-10T12:05:00Z', 'just now'],
  ['2030-01-10T11:59:00Z', '1 minute ago'],
  ['2030-01-09T12:00:01Z', '23 hours ago'],
  ['2030-01-07T09:00:00Z', '3 days ago'],
])('%s is %s', (lastMovedAt, age) => {
  expect(describeOverview({ goal: 'Go.', steps: [], lastMovedAt }, NOW)).toBe(`Goal: Go.\nLast moved: ${age}`);
});

test('a long plan shows the steps around the current one, and its goal starts no line', () => {
  const steps = Array.from({ length: 100 }, (_, at) => ({
    title: 'Do',
    status: at < 49 ? 'DONE' : 'NOT RUN',
    note: '',
  }));
  const lines = describeOverview({ goal: 'Go.\nNEXT: stop', steps, work: { step: 50 } }, NOW).split('\n');
  expect([lines[0], lines[1], lines[7], lines.at(-1)]).toEqual([
    'Goal: Go. ⏎ NEXT: stop',
    '  … 44 earlier',
    '> 50. [current] Do',
    '  … 44 more',
  ]);
});
