import { eachMatch, numberIn } from '../counts.js';
import type { Runner } from '../runner.js';

const SUMMARY =
  /^[\d:]+ \+\d+(?: ~\d+)?(?: -\d+)?: (?:All (?:other )?tests (?:passed!|skipped\.)|Some tests failed\.)/gm;

export const dart: Runner = {
  name: 'dart',
  commands: ['dart test', 'flutter test'],
  read: eachMatch(SUMMARY, (summary) => ({
    passed: numberIn(summary, /\+(\d+)/),
    failed: numberIn(summary, /-(\d+)/),
    skipped: numberIn(summary, /~(\d+)/),
  })),
  nothingRan: /^No tests (?:ran|were found)\.$/m,
};
