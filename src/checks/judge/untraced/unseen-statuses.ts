import { claimsFailure, claimsSuccess } from '../../expectations/claim.js';
import { hasRole, isDeliberateFailure, programOf } from '../../programs/roles.js';
import type { SimpleCommand } from '../../shell/command-line.js';
import type { Evidence } from '../evidence.js';
import { doubt, type Objection, quote } from '../objection.js';
import { canBeCovered } from './covered-statuses.js';

const ENDS_LOOP = /(?:^|[;&\n]) *done\b/;
/** What these run, or make of the exit code, is not in the text. */
const OPAQUE = ['trap', 'eval'];

/** Without a trace: the first part of a command that may have failed though the exit code does not say so. */
export function findUnseenStatus(evidence: Evidence): Objection[] {
  const { command: text, commands, inferred } = evidence;
  if (ENDS_LOOP.test(text)) return doubt('a failure inside a loop would go unseen');
  const unseen = commands.find(
    (command) => !inferred.includes(command) && mayFailUnseen(command, commands) && !isSummedUp(command, evidence),
  );
  return unseen ? cannotBeSeen(unseen) : [];
}

/** Without a trace, what looks like a FAIL may be a search's "no match", which the expected result allows. */
export function findUnseenAnswer(evidence: Evidence): Objection[] {
  const { trace, commands, inferred, claims, exitCode, outputMatters, summaries } = evidence;
  if (trace !== null || claims.some(claimsFailure) || summaries.some(({ failed }) => failed > 0)) return [];
  const searches = commands.filter((command) => hasRole(command, 'search') && !inferred.includes(command));
  const mayBeNoMatch = exitCode === 1 && outputMatters && !claims.some(claimsSuccess);
  const countsMatches = exitCode === 0 && claims.some(({ kind }) => kind === 'matches');
  const search = searches.find((command) => mayBeNoMatch || (countsMatches && mayFailUnseen(command, commands)));
  return search ? cannotBeSeen(search) : [];
}

/** Without a trace, the failure of `make && ./app` may be make's. A cause that is named is judged by itself. */
export function findUnseenCulprit({ trace, decisive, commands, claims, summaries, inferred }: Evidence): Objection[] {
  if (trace !== null || summaries.some(({ failed }) => failed > 0)) return [];
  if (claims.some(({ kind }) => kind === 'text' || kind === 'pattern' || kind === 'missing')) return [];
  const isSuspect = (command: SimpleCommand) =>
    command === decisive?.command || (!hasRole(command, 'inert') && !inferred.includes(command));
  return commands.filter(isSuspect).length > 1
    ? doubt('it failed, but it is unknown which of its commands failed')
    : [];
}

function mayFailUnseen(command: SimpleCommand, commands: SimpleCommand[]): boolean {
  if (OPAQUE.includes(programOf(command)) || command.negated) return true;
  const cannotFail = command.words.length === 0 || (hasRole(command, 'inert') && !isDeliberateFailure(command));
  return !cannotFail && (command.condition || command.substituted || canBeCovered(command, commands));
}

/** Where only tests are asked about, a runner's one and final summary says what its status would. */
function isSummedUp(command: SimpleCommand, { testCommands, summaries, claims }: Evidence): boolean {
  const [tests, ...others] = testCommands;
  if (tests?.command !== command || others.length > 0 || !tests.runner || command.negated) return false;
  const readers = command.pipeline.slice(command.pipeline.indexOf(command) + 1).map(programOf);
  const keepsSummary = readers.every((reader) => ['tee', 'cat', 'tail'].includes(reader));
  const isAboutTests = claims.some(({ kind }) => kind === 'tests-pass' || kind === 'test-count');
  const isAboutStatus = claims.some(({ kind }) => kind === 'success' || kind === 'exit');
  return keepsSummary && isAboutTests && !isAboutStatus && !tests.runner.reportsParts && summaries.length === 1;
}

export function cannotBeSeen({ text }: SimpleCommand): Objection[] {
  return doubt(`the status of ${quote(text)} cannot be seen`);
}
