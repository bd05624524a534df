import { expect, it } from 'vitest';
import { excerptOf } from '../../../src/checks/judge/excerpt.js';
import { judgeCheck } from '../../../src/checks/judge/judge-check.js';

const VITEST = ` ✓ reads the file 1ms
 × writes the file 3ms
 FAIL  a.test.ts > storage > writes the file
AssertionError: expected 1 to be 2
 Test Files  1 failed (1)
      Tests  1 failed | 1 passed (2)
`;

it.each([
  ['writes the file', 'PASS'],
  ['writes the', 'UNJUDGED'],
  ['reads the file', 'UNJUDGED'],
])('fails with "%s" is %s', (name, status) => {
  const check = { command: 'npx vitest run', expected: `fails with "${name}"` };
  expect(judgeCheck(check, { exitCode: 1, stdout: VITEST, stderr: '' }).status).toBe(status);
});

it('cut output keeps the first failure, and names each file that fails', () => {
  const lines = (count, text) => Array.from({ length: count }, (_, at) => text(at));
  const files = lines(9, (at) => `FAIL suite${at}.test.js`);
  const output = [
    ...['PASS quiet.test.js', '  ● Console', ...lines(30, (at) => `    console.warn ${at}`)],
    ...files.flatMap((file, index) => [file, `  ● case ${index}`, ...lines(30, (at) => `    detail ${index}.${at}`)]),
    'Tests: 9 failed, 9 total',
  ];
  const kept = excerptOf(output.join('\n')).split('\n');
  expect(kept).toEqual(expect.arrayContaining([...files, '    detail 0.10', 'Tests: 9 failed, 9 total']));
  expect(kept).not.toContain('    console.warn 0');
  expect(kept.length).toBeLessThanOrEqual(60);
});
