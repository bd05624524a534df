import { type Claim, claimsOutput, type Stream } from '../expectations/claim.js';
import type { Outcome } from '../process/outcome.js';
import type { TeamRunner } from '../runners/team-runner-schema.js';
import { findTestCommands, runsTests, type TestCommand } from '../runners/test-commands.js';
import { readTestSummaries, runnerOf, type TestSummary } from '../runners/test-summaries.js';
import { readCommandLine, type SimpleCommand } from '../shell-syntax/command-line.js';
import { hasRole, isCounter, programOf } from '../shell-syntax/programs.js';
import { type Failure, traceFailures } from './failures.js';
import { inferStatuses } from './inferred-statuses.js';
import { splitBanners } from './script-banners.js';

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

const WHOLE_NUMBER = /^\d+$/;
const PRINT_CALL = /\b(?:print|puts|echo|console\.log|stdout\.write)/;

export function gatherEvidence(command: string, expectation: Claim[], ran: Outcome, runners: TeamRunner[]): Evidence {
  const commands = readCommandLine(command);
  const outcome = { ...ran, ...splitBanners(ran, commands) };
  const { failures, known: inferred } = outcome.trace
    ? { failures: traceFailures(outcome.trace, commands), known: [] }
    : inferStatuses(command, commands, outcome);
  const testCommands = findTestCommands(commands, runners);
  const summaries = readTestSummaries(textOf(outcome, 'either'), `${command}\n${outcome.banners}`, runners);
  const claims = expectation.map((claim) => settle(claim, commands, outcome));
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

/** Gives their meaning to the claims that depend on the command or on what it printed. */
function settle(claim: Claim, commands: SimpleCommand[], outcome: Outcome): Claim {
  const line = (text: string): Claim => ({ kind: 'text', where: 'line', text, stream: 'either' });
  const { word } = claim;
  if (word && commands.some((command) => mayPrint(command, word))) return line(word);
  const literal = claim.orLine ?? (claim.kind === 'unread' ? word : undefined);
  if (literal && linesOf(textOf(outcome, 'either')).includes(literal)) return line(literal);
  const last = commands.at(-1);
  if (last && claim.kind === 'test-count' && claim.bare && countsMatches(last))
    return { kind: 'matches', range: claim.range };
  // `wc -l` prints the name of the file after the number.
  if (word && WHOLE_NUMBER.test(word) && last && programOf(last) === 'wc' && isCounter(last))
    return { kind: 'matches', range: { min: Number(word), max: Number(word) } };
  if (claim.kind !== 'clean') return claim;
  if (hasRole(last, 'formatter')) return { kind: 'no-output', stream: 'either' };
  if (hasRole(last, 'search')) return { kind: 'matches', range: { min: 0, max: 0 } };
  return hasRole(last, 'comparison', 'listing') ? { kind: 'no-changes' } : claim;
}

/** `npm test | grep passed` still counts tests. */
function countsMatches(command: SimpleCommand): boolean {
  return (
    isCounter(command) || (hasRole(command, 'search') && !command.pipeline.some((stage) => stage && runsTests(stage)))
  );
}

/** `echo ok`, or `console.log(same ? 'ok' : 'different')` in code that the command holds. */
function mayPrint({ words: [program, ...args] }: SimpleCommand, word: string): boolean {
  if (program === 'echo') return args.join(' ') === word;
  return args.some((code) => PRINT_CALL.test(code) && (code.includes(`'${word}'`) || code.includes(`"${word}"`)));
}
