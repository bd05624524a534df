// Each run in fixtures/runner-runs is real output. The first word of its name says what happened in it.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { judgeCheck } from '../../../src/checks/judge/judge-check.js';
import { lacksProgramOrModule } from '../../../src/checks/judge/missing-dependency.js';

const FOLDER = new URL('../../../fixtures/runner-runs/', import.meta.url);
const NOT_PASS = ['FAIL', 'UNJUDGED'];
const NOT_FAIL = ['PASS', 'UNJUDGED'];

/** For each kind of run, expected results and the statuses that are right for them. */
const KINDS = {
  green: { 'all tests pass': 'PASS', passes: 'PASS', '3 passed': 'PASS', '4 passed': NOT_PASS, '2 passed': NOT_PASS },
  uncounted: { 'all tests pass': 'PASS', passes: 'PASS', '1 passed': 'UNJUDGED', '3 passed': 'UNJUDGED' },
  one: { 'all tests pass': 'PASS', '1 passed': 'PASS', '3 passed': NOT_PASS },
  two: { 'all tests pass': 'PASS', '6 passed': 'PASS', '3 passed': 'UNJUDGED', '7 passed': 'FAIL' },
  subtests: { 'all tests pass': 'PASS', '1 passed': NOT_FAIL, '3 passed': NOT_FAIL, '4 passed': NOT_FAIL },
  mixed: { 'all tests pass': 'FAIL', '2 passed, 1 failed, 1 skipped': 'PASS', '2 failed': NOT_PASS, fails: 'PASS' },
  red: { 'all tests pass': 'FAIL', 'the tests fail': 'PASS' },
  none: { 'all tests pass': NOT_PASS, passes: NOT_PASS, '3 passed': NOT_PASS, '1 passed': NOT_PASS },
  silent: { 'all tests pass': 'UNJUDGED', passes: 'UNJUDGED', '3 passed': 'UNJUDGED' },
  idle: { succeeds: NOT_PASS, 'exit 0': NOT_PASS },
  build: { succeeds: 'PASS', 'all tests pass': 'UNJUDGED' },
  missing: { 'all tests pass': 'FAIL' },
  xpassed: { 'all tests pass': 'PASS', '1 passed': 'PASS', '2 passed': 'UNJUDGED' },
  risky: { 'all tests pass': 'PASS', '2 passed': 'PASS', '3 passed': 'UNJUDGED' },
  banner: { 'prints exactly `hi`': 'PASS', 'contains `greeting`': 'UNJUDGED' },
};

describe.each(readdirSync(FOLDER))('%s', (file) => {
  const { runs } = JSON.parse(readFileSync(new URL(file, FOLDER), 'utf8'));

  it.each(Object.entries(runs))('%s', (name, { command, ...result }) => {
    const [kind] = name.split('-');
    for (const [expected, right] of Object.entries(KINDS[kind])) {
      const { status, reason } = judgeCheck({ command, expected }, result);
      expect([right].flat(), `${expected}: ${reason}`).toContain(status);
    }
    const output = result.stdout + result.stderr;
    expect(lacksProgramOrModule({ ...result, output })).toBe(kind === 'missing');
  });
});
