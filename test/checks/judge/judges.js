import { describe, expect, it } from 'vitest';
import { judgeCheck } from '../../../src/checks/judge/judge-check.js';

/** Each row is an expected result, what the command printed or how it ended, and the right status. No shell is run. */
export function judges(command, rows) {
  describe(command, () => {
    it.each(rows)('%j, given %j, is %s', (expected, ran, status) => {
      const result = { exitCode: 0, stdout: '', stderr: '', ...(typeof ran === 'string' ? { stdout: ran } : ran) };
      const judgement = judgeCheck({ command, expected }, result);
      expect(judgement.status, judgement.reason).toBe(status);
    });
  });
}

export function failed(stdout = '', exitCode = 1) {
  return { stdout, exitCode };
}
