import {
  type Claim,
  type ClaimOf,
  claimsFailure,
  claimsSuccess,
  quotedLineOf,
  type TextClaim,
} from '../expectations/claim.js';
import { mayMean } from '../expectations/hints.js';
import type { Outcome } from '../process/outcome.js';
import { onlyChecks } from '../programs/kind.js';
import { asksForFile, hasRole, isCounter, isProbe, programOf } from '../programs/roles.js';
import { runsTests } from '../runners/test-commands.js';
import { readTestResults } from '../runners/test-results.js';
import type { SimpleCommand } from '../shell/command-line.js';
import { operandsOf } from '../shell/invocation.js';
import { saysMissing } from './errors/error-words.js';

/** `lines` are those of both streams, trimmed. */
type Run = { commands: SimpleCommand[]; outcome: Outcome; lines: string[] };

const WHOLE_NUMBER = /^\d+$/;
const PRINT_CALL = /\b(?:print|puts|echo|console\.log|stdout\.write)/;
const NO_SUCH_FILE = /No such file or directory/;
const SAYS_OK = /^\W*ok\b|(?<!\bnot)[:=] ?ok\W*$/i;
const SAYS_NOT_OK = /\bnot ok\b/i;

/** Gives their meaning to the claims that depend on the command or on what it printed. */
export function settleClaims(stated: Claim[], commands: SimpleCommand[], outcome: Outcome): Claim[] {
  const lines = `${outcome.stdout}\n${outcome.stderr}`.split('\n').map((line) => line.trim());
  const run = { commands, outcome, lines };
  const claims = allowExpectedError(
    stated.map((claim) => settle(claim, run)),
    outcome,
  );
  return claims.flatMap((claim): Claim[] => {
    if (claim.kind !== 'remark') return [claim];
    return isHarmless(claim, claims, run) ? [] : [{ kind: 'unread', text: claim.text }];
  });
}

/**
 * A remark needs no reader when the output holds nothing more to read, and the remark claims nothing new: it explains,
 * it labels a value, or it is about what the tests that ran are named for.
 */
function isHarmless({ about, label }: ClaimOf<'remark'>, claims: Claim[], run: Run): boolean {
  const isSpeltOut = claims.some((claim) => spellsOutput(claim, run));
  if (!isSpeltOut && !onlyChecks(run.commands)) return false;
  if (!about || (label && isSpeltOut)) return true;
  const tests = run.commands.filter((command) => runsTests(command));
  if (tests.length === 0) return false;
  const passed = readTestResults(run.lines).filter((result) => result.passed);
  const named = [...tests.map(({ text }) => text), ...passed.map(({ line }) => line)].join('\n').toLowerCase();
  return about.some((word) => named.includes(word));
}

function settle(claim: Claim, run: Run): Claim {
  const { word } = claim;
  const last = run.commands.at(-1);
  if (word && run.commands.some((command) => mayPrint(command, word))) return line(word);
  const literal = quotedLineOf(claim);
  if (literal && run.lines.includes(literal)) return line(literal);
  if (!last) return claim;
  // "Returns 1" may be the status of `grep -c`, but "returns 2" is its count.
  if (literal && WHOLE_NUMBER.test(literal) && Number(literal) > 1 && isCounter(last))
    return { ...line(literal), bare: true };
  // `wc -l` prints the name of the file after the number.
  if (word && WHOLE_NUMBER.test(word) && programOf(last) === 'wc' && isCounter(last))
    return { kind: 'matches', range: { min: Number(word), max: Number(word) } };
  if (claim.kind === 'success' && word?.toLowerCase() === 'ok')
    return meansSuccess(run) ? claim : { kind: 'unread', text: word };
  if (claim.kind === 'absent') return answersNoFile(run) ? { kind: 'failure' } : { kind: 'unread', text: claim.text };
  if (claim.kind === 'exit') return readEchoedStatus(claim.code, last) ?? claim;
  if (claim.kind === 'test-count' && claim.bare) return settleBareCount(claim, last, run.outcome);
  // `build | grep error` shows that there is none by finding nothing.
  if (claim.kind === 'no-diagnostics' && hasRole(last, 'search') && run.outcome.exitCode === 1)
    return { kind: 'matches', range: { min: 0, max: 0 } };
  return claim.kind === 'clean' ? (settleClean(last) ?? claim) : claim;
}

function line(text: string): TextClaim {
  return { kind: 'text', where: 'line', text, stream: 'either' };
}

/** `echo ok`, or `console.log(same ? 'ok' : 'different')` in code that the command holds. */
function mayPrint({ words: [program, ...args] }: SimpleCommand, word: string): boolean {
  if (program === 'echo') return args.join(' ') === word;
  return args.some((code) => PRINT_CALL.test(code) && (code.includes(`'${word}'`) || code.includes(`"${word}"`)));
}

/** `OK` is the status of a check or of a silent question. Any other program is meant to print it. */
function meansSuccess({ commands, lines }: Run): boolean {
  const asks = (command: SimpleCommand) => isProbe(command) || hasRole(command, 'inert', 'setup');
  const printed = lines.filter(Boolean);
  if (onlyChecks(commands) || (printed.length === 0 && commands.every(asks))) return true;
  return printed.length > 0 && printed.every((text) => SAYS_OK.test(text) && !SAYS_NOT_OK.test(text));
}

/** With several paths, one that is missing makes `ls` fail though the others are there. */
function answersNoFile({ commands, outcome }: Run): boolean {
  const [question, ...others] = commands;
  if (!question || others.length > 0 || !asksForFile(question)) return false;
  const paths = operandsOf(question.words.slice(1)).filter((word) => !word.startsWith(']'));
  return paths.length === 1 && (outcome.stderr === '' || NO_SUCH_FILE.test(outcome.stderr));
}

/** After `; echo $?` the exit code that is meant is the one that is printed. */
function readEchoedStatus(code: number, { words: [program, ...args], before }: SimpleCommand): Claim | undefined {
  const [start, end, ...more] = args.join(' ').split('$?');
  const isPlain = end !== undefined && more.length === 0 && !`${start}${end}`.includes('$') && !start?.startsWith('-');
  if (program !== 'echo' || before !== ';' || !isPlain) return undefined;
  return { kind: 'text', where: 'last-line', text: `${start}${code}${end}`, stream: 'stdout' };
}

function settleBareCount(
  claim: Extract<Claim, { kind: 'test-count' }>,
  last: SimpleCommand,
  { stdout }: Outcome,
): Claim {
  // `npm test | grep passed` still counts tests.
  const testsRun = last.pipeline.some((stage) => stage && runsTests(stage));
  if (isCounter(last) || (hasRole(last, 'search') && !testsRun)) return { kind: 'matches', range: claim.range };
  return WHOLE_NUMBER.test(stdout.trim()) && !testsRun ? { kind: 'number', range: claim.range } : claim;
}

function settleClean(last: SimpleCommand): Claim | undefined {
  if (hasRole(last, 'lenient')) return { kind: 'no-output', stream: 'either' };
  if (hasRole(last, 'search')) return { kind: 'matches', range: { min: 0, max: 0 } };
  return hasRole(last, 'comparison', 'listing') ? { kind: 'no-changes' } : undefined;
}

/** Whoever expects `error: bad input`, or only "no new errors", may well expect the exit code that comes with an error. */
function allowExpectedError(claims: Claim[], { exitCode }: Outcome): Claim[] {
  if (exitCode === 0 || claims.some((claim) => claimsSuccess(claim) || claimsFailure(claim))) return claims;
  const allowsSome = claims.some((claim) => claim.kind === 'no-diagnostics' && claim.level === 'error' && claim.loose);
  const texts = claims.flatMap((claim) => {
    if (claim.kind === 'remark') return allowsSome ? claim.text : [];
    if (claim.kind !== 'text' || claim.where === 'nowhere') return [];
    return saysMissing(claim.text) || mayMean(claim.text, 'failure') ? claim.text : [];
  });
  return [...claims, ...texts.map((text): Claim => ({ kind: 'leeway', text }))];
}

/** With all of the output accounted for, there is nothing else for a remark to be about. */
function spellsOutput(claim: Claim, { commands, lines }: Run): boolean {
  if (claim.kind === 'matches') return claim.range.max === 0 || commands.some(isCounter);
  if (claim.kind === 'text') return claim.where === 'all' || lines.filter(Boolean).join('\n') === claim.text;
  return ['no-output', 'no-changes', 'number'].includes(claim.kind);
}
