import { type Claim, claimsFailure, claimsSuccess } from '../../expectations/claim.js';
import { mayMean } from '../../expectations/hints.js';
import { asksForFile, hasRole, isProbe, programOf, skippedAfter, successorOf } from '../../programs/roles.js';
import { type Evidence, textOf } from '../evidence.js';
import { type Failure, isPlainNo } from '../failures.js';
import { lacksProgramOrModule } from '../missing-dependency.js';
import { doubt, fail, type Objection, quote } from '../objection.js';
import { findUnseenCulprit } from '../untraced/unseen-statuses.js';
import { judgeCause, judgeNegation } from './cause.js';

/** The statuses that a shell gives to a command that never ran, or that a signal ended. */
const SHELL_STATUSES = new Map([
  [126, 'could not be executed'],
  [127, 'was not found'],
  [130, 'was ended by SIGINT'],
  [132, 'was ended by SIGILL'],
  [134, 'was ended by SIGABRT'],
  [135, 'was ended by SIGBUS'],
  [136, 'was ended by SIGFPE'],
  [137, 'was ended by SIGKILL'],
  [139, 'was ended by SIGSEGV'],
  [143, 'was ended by SIGTERM'],
]);
/** How grep, diff and test, and git's own grep and diff, say that they could not answer. */
const PROBE_ERRORS = [2, 128, 129];
const SYNTAX_ERROR = /^bash: (?:-c|eval): line \d+: (?:syntax error|unexpected EOF).*/m;
const NO_SUCH_FILE = /No such file or directory/;

/** What makes a check FAIL whatever it expects. */
export function findBreakdown(evidence: Evidence): Objection[] {
  const { exitCode, signal, startError, stderr, failures, decisive, claims } = evidence;
  if (startError) return fail(`could not start: ${startError}`);
  if (evidence.timedOut) return fail('timed out');
  if (exitCode === null) return fail(`ended by ${signal}`);
  const syntaxError = exitCode === 2 && SYNTAX_ERROR.exec(stderr);
  if (syntaxError) return fail(`bash cannot read the command: ${quote(syntaxError[0])}`);

  const calledFor = claims.some((claim) => claim.kind === 'exit' && claim.code === exitCode);
  const broken = failures.find(
    (failure) =>
      isBroken(failure) && !(calledFor && failure.status === exitCode) && !isShownAsStatus(failure, evidence),
  );
  const culprit =
    broken ??
    (!calledFor && SHELL_STATUSES.has(exitCode) ? { command: decisive?.command, status: exitCode } : undefined);
  if (!culprit) return [];
  const what = culprit.command ? quote(culprit.command.text) : 'the command';
  if (culprit.status === 127) return fail(`command not found: ${what} (exit 127)`);
  return fail(`${what} ${SHELL_STATUSES.get(culprit.status) ?? 'ended with an error'} (exit ${culprit.status})`);
}

/** Sets the exit code against the expectation. */
export function judgeExit(evidence: Evidence): Objection[] {
  const { exitCode, claims } = evidence;
  const wanted = claims.find((claim) => claim.kind === 'exit' && claim.code !== exitCode);
  if (wanted?.kind === 'exit' && wanted.code !== 0) return fail(`exit ${exitCode}, not ${wanted.code}`);
  if (exitCode === 0) return judgeNegation(evidence);
  if (claims.some(claimsFailure)) return [...judgeCause(evidence), ...findUnseenCulprit(evidence)];
  if (claims.some(claimsSuccess)) return fail(describeExit(evidence));

  const unread = (meaning: 'absence' | 'failure') =>
    claims.some((claim) => claim.kind === 'unread' && mayMean(claim.text, meaning));
  if (isFinalNoMatch(evidence) && (evidence.outputMatters || unread('absence'))) return [];
  if (unread('failure') || (isMissingFile(evidence) && claims.some(mayMeanNoFile)))
    return doubt(`exit ${exitCode}, which the expected result may call for`);
  return fail(isFinalNoMatch(evidence) ? `no match (exit ${exitCode})` : describeExit(evidence));
}

function describeExit(evidence: Evidence): string {
  const { exitCode } = evidence;
  const isLacking = lacksProgramOrModule({ exitCode, output: textOf(evidence, 'either') });
  return isLacking ? `a program or a module is missing (exit ${exitCode})` : `exit ${exitCode}`;
}

/** Under `!`, `if` or a pipe these would pass for an answer. */
function isBroken({ command, status }: Failure): boolean {
  if (SHELL_STATUSES.has(status)) return programOf(command) !== 'wait';
  return PROBE_ERRORS.includes(status) && isProbe(command);
}

/** `grep x absent; echo $?` asks for just that status. */
function isShownAsStatus({ command, status }: Failure, { commands, claims }: Evidence): boolean {
  const shown = command && successorOf(command, commands)?.text.includes('$?');
  return Boolean(shown) && claims.some((claim) => claim.kind === 'text' && claim.text.endsWith(String(status)));
}

/** The exit code says that a file is not there, and nothing that matters was skipped because of it. */
function isMissingFile({ decisive, commands, stderr }: Evidence): boolean {
  const command = decisive?.command;
  if (!command || skippedAfter(command, commands)) return false;
  return asksForFile(command) || (hasRole(command, 'filter') && NO_SUCH_FILE.test(stderr));
}

function mayMeanNoFile(claim: Claim): boolean {
  if (claim.kind === 'matches') return claim.range.max === 0 && !claim.lines;
  return (claim.kind === 'unread' || claim.kind === 'text') && mayMean(claim.text, 'noFile');
}

/** The exit code is a search's "no match", and nothing that matters was skipped because of it. */
function isFinalNoMatch({ decisive, commands, stderr }: Evidence): boolean {
  if (!decisive?.command || !isPlainNo(decisive, stderr) || !hasRole(decisive.command, 'search')) return false;
  return skippedAfter(decisive.command, commands) === undefined;
}
