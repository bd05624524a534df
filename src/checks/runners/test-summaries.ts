import { KNOWN_RUNNERS } from './known-runners.js';
import type { Counts, Runner, TestSummary } from './runner.js';
import { readTeamRunner } from './team-runner.js';
import type { TeamRunner } from './team-runner-schema.js';
import { separateTasks } from './workspace-tools.js';

export type { TestSummary };

const NOTHING = { passed: 0, failed: 0, skipped: 0, counted: true };

/** Every test summary in the output of a command. A run with nothing to run has one in which all counts are 0. */
export function readTestSummaries(text: string, command = '', teamRunners: TeamRunner[] = []): TestSummary[] {
  let output = separateTasks(text);
  const ofTeam = teamRunners.flatMap((runner) => {
    const { summaries, rest } = readTeamRunner(runner, output);
    output = rest;
    return summaries;
  });
  const runsOf = new Map(KNOWN_RUNNERS.map((runner) => [runner.name, readRuns(runner, output, command)]));
  const ofKnown = KNOWN_RUNNERS.flatMap(({ name, yieldsTo = [] }) => {
    if (yieldsTo.some((other) => runsOf.get(other)?.length)) return [];
    return (runsOf.get(name) ?? []).map((counts) => ({ ...NOTHING, runner: name, ...counts }));
  });
  return [...ofTeam, ...ofKnown];
}

/** `undefined` for a team's own runner. */
export function runnerOf({ runner }: TestSummary): Runner | undefined {
  return KNOWN_RUNNERS.find(({ name }) => name === runner);
}

function readRuns({ read, nothingRan }: Runner, output: string, command: string): Counts[] {
  const runs = read(output, command);
  return runs.length === 0 && nothingRan?.test(output) ? [{}] : runs;
}
