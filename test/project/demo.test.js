import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { ENV, PROJECT } from '../support/repository.js';

let output;
beforeAll(() => {
  output = execFileSync(process.execPath, ['scripts/demo.js'], { cwd: PROJECT, env: ENV, encoding: 'utf8' });
});

test('the demo shows a failure, its repair, a review, REVISE, round 2 and ACCEPT', () => {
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

test("the README's review is an excerpt of the demo's", () => {
  const [, excerpt] = fs.readFileSync(`${PROJECT}README.md`, 'utf8').split(/^````.*\n/m);
  expect(excerpt).toContain('## Verification');
  expect(output.split('\n')).toEqual(expect.arrayContaining(excerpt.split('\n')));
});
