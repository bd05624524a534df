import { type Claim, claimsOutput, type Stream } from '../expectations/claim.js';
import type { Outcome } from '../process/outcome.js';
import type { TeamRunner } from '../runners/team-runner-schema.js';
import { findTestCommands, type TestCommand } from '../runners/test-commands.js';
import { readTestSummaries, runnerOf, type TestSummary } from '../runners/test-summaries.js';
import { readCommandLine, type SimpleCommand } from '../shell/command-line.js';
import { type Failure, traceFailures } from './failures.js';
import { splitBanners } from './script-banners.js';
import { settleClaims } from './settle-claims.js';
import { inferStatuses } from './untraced/inferred-statuses.js';

/** An outcome, and all that is read from it once for every part of the judge. */
export type Evidence = Outcome & {
  command: string;
  commands: SimpleCommand[];
  /** What a package manager printed around its scripts. It is left out of `stdout` and `stderr`. */
  banners: string;
  claims: Claim[];
  /** Some claim is about what is printed. */
  outputMatters: boolean;
  failures: Failure[];
  /** The failure that became the exit code. */
  decisive: Failure | undefined;
  /** Without a trace, the commands whose status is known all the same. */
  inferred: SimpleCommand[];
  testCommands: TestCommand[];
  summaries: TestSummary[];
};

export function gatherEvidence(command: string, expectation: Claim[], ran: Outcome, runners: TeamRunner[]): Evidence {
  const commands = readCommandLine(command);
  const outcome = { ...ran, ...splitBanners(ran, commands) };
  const { failures, known: inferred } = outcome.trace
    ? { failures: traceFailures(outcome.trace, commands), known: [] }
    : inferStatuses(command, commands, outcome);
  const testCommands = findTestCommands(commands, runners);
  const summaries = readTestSummaries(textOf(outcome, 'either'), `${command}\n${outcome.banners}`, runners);
  const claims = settleClaims(expectation, commands, outcome);
  return {
    ...outcome,
    command,
    commands,
    claims,
    outputMatters: claims.some(claimsOutput),
    failures,
    decisive: failures.findLast(({ status }) => status === outcome.exitCode),
    inferred,
    testCommands,
    summaries: testCommands.length > 0 ? summaries : summaries.filter((summary) => !isOfMereBuild(summary)),
  };
}

export function textOf({ stdout, stderr }: Outcome, stream: Stream): string {
  if (stream !== 'either') return stream === 'stdout' ? stdout : stderr;
  return stdout && stderr ? `${stdout}\n${stderr}` : stdout || stderr;
}

/** Its lines that are not blank, trimmed. */
export function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

/** `mvn package` also says that there are no tests. */
function isOfMereBuild(summary: TestSummary): boolean {
  return summary.passed + summary.failed === 0 && runnerOf(summary)?.builds === true;
}
