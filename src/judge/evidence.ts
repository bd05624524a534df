import { type Claim, claimsOutput, type Stream } from '../expectations/claim.js';
import type { Outcome } from '../process/outcome.js';
import { readTestSummaries, type TestSummary } from '../runners/test-summaries.js';
import { readCommandLine, type SimpleCommand } from '../shell-syntax/command-line.js';
import { hasRole, isCounter, programOf, runsTests } from '../shell-syntax/programs.js';
import { type Failure, traceFailures } from './failures.js';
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
  summaries: TestSummary[];
};

const WHOLE_NUMBER = /^\d+$/;
const PRINT_CALL = /\b(?:print|puts|echo|console\.log|stdout\.write)/;

export function gatherEvidence(command: string, expectation: Claim[], ran: Outcome): Evidence {
  const commands = readCommandLine(command);
  const outcome = { ...ran, ...splitBanners(ran, commands) };
  const failures = outcome.trace ? traceFailures(outcome.trace, commands) : untracedFailures(commands, outcome);
  const claims = expectation.map((claim) => settle(claim, commands, outcome));
  return {
    ...outcome,
    command,
    commands,
    claims,
    outputMatters: claims.some(claimsOutput),
    failures,
    decisive: failures.findLast(({ status }) => status === outcome.exitCode),
    summaries: readTestSummaries(textOf(outcome, 'either')),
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

/** Without a trace, the exit code of a lone command is still its own. */
function untracedFailures(commands: SimpleCommand[], { exitCode }: Outcome): Failure[] {
  const [command] = commands;
  return exitCode && commands.length === 1 && command ? [{ command, status: exitCode, inverted: command.negated }] : [];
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
