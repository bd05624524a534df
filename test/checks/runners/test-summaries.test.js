import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readTestSummaries } from '../../../src/checks/runners/test-summaries.js';
import { plainText } from '../../../src/text/plain-text.js';

const captured = (name) =>
  plainText(readFileSync(new URL(`../../../fixtures/runner-output/${name}.txt`, import.meta.url), 'utf8'));
const countsIn = (output) => readTestSummaries(output).map(({ passed, failed, skipped }) => [passed, failed, skipped]);

describe('the output of real runners', () => {
  const mixed = [
    'node-tap',
    'node-spec',
    'vitest',
    'jest',
    'mocha',
    'bun',
    'pytest',
    'unittest',
    'go-verbose',
    'cargo',
    'nextest',
  ];
  it.each(mixed)('%s: two passed, one failed and one skipped', (runner) => {
    expect(countsIn(captured(`${runner}-mixed`))).toEqual([[2, 1, 1]]);
  });

  it.each([
    ...[
      'node-tap',
      'node-spec',
      'vitest',
      'jest',
      'mocha',
      'bun',
      'pytest',
      'unittest',
      'go',
      'go-folder',
      'go-verbose',
      'cargo',
      'nextest',
    ].map((runner) => `${runner}-none`),
    ...['node24-tap-filtered', 'node24-spec-filtered'],
    ...['node-tap-empty-file', 'node-spec-empty-file', 'vitest-no-files', 'jest-no-files', 'go-no-files'],
  ])('%s: no test ran', (name) => {
    expect(readTestSummaries(captured(name))).toMatchObject([{ passed: 0, failed: 0 }]);
  });

  it.each(['tap', 'spec'])('node:test, %s: a suite that is named after a file is no empty file', (reporter) => {
    expect(countsIn(captured(`node24-${reporter}-file-suite`))).toEqual([[1, 0, 0]]);
  });

  it.each(['vitest', 'jest', 'pytest'])('%s: a file that does not load is a failure', (runner) => {
    expect(readTestSummaries(captured(`${runner}-broken-file`))).toMatchObject([{ failed: 1 }]);
  });

  it.each([
    ['pytest-quiet-green', [{ passed: 2, failed: 0, skipped: 0 }]],
    ['unittest-green', [{ passed: 2, failed: 0, skipped: 0 }]],
    ['cargo-green', [{ passed: 2, skipped: 1 }, { passed: 0 }]],
    ['go-green', [{ passed: 1, failed: 0, counted: false }]],
    ['go-mixed', [{ failed: 1, counted: false }]],
  ])('%s', (name, summaries) => {
    expect(readTestSummaries(captured(name))).toMatchObject(summaries);
  });
});

describe('other lines', () => {
  it.each([
    ['Failed!  - Failed:     1, Passed:     2, Skipped:     3, Total:     6, Duration: 5 ms', [[2, 1, 3]]],
    ['Test summary: total: 6, failed: 1, succeeded: 2, skipped: 3, duration: 0.9s', [[2, 1, 3]]],
    ['web:test:       Tests  2 passed (2)', [[2, 0, 0]]],
    ['===== 2 passed, 1 xfailed, 3 warnings in 61.20s (0:01:01) =====', [[2, 0, 1]]],
    ['Ran 3 tests in 0.1s\n\nOK (expected failures=1)', [[2, 0, 1]]],
    ['✔ reports 1 failed upload', []],
    ['log.txt:3:1 failed', []],
    ['2 errors', []],
  ])('%j', (output, counts) => {
    expect(countsIn(output)).toEqual(counts);
  });

  it.each([' ', '=', '1', '\n', '1 passed, ', 'a:'])('reads a megabyte of %j without stalling', (piece) => {
    expect(readTestSummaries(`${piece.repeat(2 ** 20 / piece.length)}!`)).toEqual([]);
  });
});
