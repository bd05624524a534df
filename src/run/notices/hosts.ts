import { codeSpan } from '../../documents/markdown/write.js';
import { listPaths } from '../../text/paths/list-paths.js';
import type { Paths } from './wordings.js';

/** What a call of `drivePlan` observed. */
export interface Tally {
  steps: number;
  stepsDone: number;
  /** Packets handed to the executor. */
  attempts: number;
  /** Those of them for a step that had had one already. */
  retries: number;
  /** The most workers that were busy at once. */
  peakWorkers: number;
  /** How long each of them was busy. */
  workerMs: number[];
  durationMs: number;
  /** The sum of what the executor reported. It is never estimated. */
  tokens: number | 'unavailable';
}

/** What only a command line or an MCP host has to say. */
export const OF_HOSTS = {
  copied: ({ file, copied }: { file: string; copied: boolean }) =>
    copied ? `Copied ${file} to the clipboard.` : `No clipboard was found. The text is in ${file}.`,
  tally: ({ steps, stepsDone, attempts, retries, peakWorkers, workerMs, durationMs, tokens }: Tally) => {
    const seconds = (ms: number) => `${(ms / 1000).toFixed(1)} s`;
    const workers = peakWorkers > 1 ? `; peak workers ${peakWorkers} (${workerMs.map(seconds).join(', ')})` : '';
    return `Tally: steps ${stepsDone} of ${steps}; attempts ${attempts}; retries ${retries}; time ${seconds(durationMs)}; tokens ${tokens}${workers}`;
  },
  'round-limit': ({ maxRounds }: { maxRounds: number }) =>
    `The loop has stopped at its limit of ${maxRounds} ${maxRounds === 1 ? 'round' : 'rounds'}, with a message still to send.`,
  'person-decided': ({ choice }: { choice: string }) => `The person decided: ${choice}.`,
  'person-declined': () => 'The person was asked, and chose to change nothing.',
  'answer-outdated': () => 'The run moved on while the person was asked, so their answer was not used.',
};

/** These name an option of the command line, which a model that has only tools must not try to follow. */
export const FOR_THE_PERSON = {
  'edited-after-review': ({ paths }: Paths) =>
    `ACCEPT is refused: these files changed after the review: ${listPaths(paths)}. The person may overrule that with --force.`,
  'failed-before': ({ command }: { command: string }) =>
    `Final acceptance: ${listPaths([command], codeSpan)} failed before the work too, in the same way. If this work is not meant to fix that, the person can go on with \`next --waive "<why>"\`.`,
  'agent-asks': () => 'To answer the agent yourself, run `drive` again with --decision "<your answer>".',
  'empty-diff': () => 'The diff is empty. If the work is already committed, give --base <the commit before it>.',
};
