import { execFileSync } from 'node:child_process';
import { beforeAll, expect, test } from 'vitest';
import { ENV, PROJECT } from '../support/repository.js';

let output;
beforeAll(() => {
  output = execFileSync(process.execPath, ['scripts/demo.js'], { cwd: PROJECT, env: ENV, encoding: 'utf8' });
});

test('the demo goes from a request to ACCEPT, through a weak check and a second round', () => {
  const milestones = /^(?:# Request for a plan|VERIFIED|# Code Review Request|Loaded round \d|ACCEPT\.)/gm;
  const round = (number) => [`Loaded round ${number}`, 'VERIFIED', '# Code Review Request'];
  expect(output.match(milestones)).toEqual(['# Request for a plan', ...round(1), ...round(2), 'ACCEPT.']);
  expect(output).toMatch(/Step 3.*passes without the change too/);
});
