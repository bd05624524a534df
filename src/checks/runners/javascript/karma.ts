import { numberIn } from '../counts.js';
import type { Counts, Runner } from '../runner.js';

const STARTS = /Karma v[\d.]+ server started/;
/** Also the last line of jasmine-spec-reporter, which names no browser. */
const PROGRESS = /^(?<browser>.{1,200}: )?Executed (?<ran>\d+) of (?<total>\d+) (?<rest>.*)/gm;
const FAILED = /\((\d+) FAILED\)/;
const BROKE = /\b(?:ERROR|DISCONNECTED)\b/;

export const karma: Runner = {
  name: 'karma',
  commands: ['karma start', 'karma run', 'ng test'],
  filters: ['--grep'],
  read: (output) => output.split(STARTS).flatMap(readRun),
  yieldsTo: ['jasmine'],
};

/** It prints its progress after every test, so each browser's last line is the summary. */
function readRun(output: string): Counts[] {
  const lastLines = new Map(Array.from(output.matchAll(PROGRESS), ({ groups = {} }) => [groups.browser, groups]));
  return Array.from(lastLines.values(), ({ ran, total, rest = '' }) => {
    const failed = numberIn(rest, FAILED);
    const broke = BROKE.test(rest) && Number(total) > 0;
    return { passed: Number(ran) - failed, failed: failed || Number(broke), skipped: Number(total) - Number(ran) };
  });
}
