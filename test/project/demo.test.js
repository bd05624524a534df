import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { ENV, PROJECT } from '../support/repository.js';

test('the demo shows a failure, its repair, a review, REVISE, round 2 and ACCEPT', () => {
  const output = execFileSync(process.execPath, ['scripts/demo.js'], { cwd: PROJECT, env: ENV, encoding: 'utf8' });
  const milestones = /^(?:FAIL step 2\/3|PASS step 2\/3|# Code Review Request|Loaded round \d|ACCEPT\.)/gm;
  expect(output.match(milestones)).toEqual([
    'Loaded round 1',
    'FAIL step 2/3',
    'PASS step 2/3',
    '# Code Review Request',
    'Loaded round 2',
    '# Code Review Request',
    'ACCEPT.',
  ]);
});
