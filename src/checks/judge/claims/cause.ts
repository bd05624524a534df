import { type ClaimOf, isInRange } from '../../expectations/claim.js';
import { hasRole, skippedAfter } from '../../programs/roles.js';
import { saysMissing } from '../errors/error-words.js';
import { errorLinesOf } from '../errors/reported-errors.js';
import { type Evidence, linesOf, textOf } from '../evidence.js';
import { doubt, fail, type Objection, quote } from '../objection.js';
import { findWhole } from '../whole-words.js';

const TIMEOUT_STATUS = 124;
/** A shell adds the number of a signal to 128. */
const SIGNAL_STATUSES = { min: 129, max: 159 };
/** How programs say that they were called wrongly. For node, an empty stack means that the script itself is missing. */
const NOTHING_TO_RUN =
  /^(?:npm (?:error|ERR!) (?:Missing script|code ENOENT)|\S*python[\d.]*: (?:No module named|can't open file)|make: \*\*\* No (?:rule|targets)|ERROR: (?:file or directory not found|not found:|usage:)|\S*node: bad option| *requireStack: \[\]).*/m;
/** The file that asks for something is not what is missing: `cart.test.ts` may lack any module. */
const WHERE_IT_HAPPENED = /\S+\.\w+(?::\d+|\(\d+,\d+\))\S*| (?:from|in) ['"]?\S*[./]\S*/g;
const SYNTAX_ERROR = /^(?:[#E] +)?(?:Syntax|Indentation)Error: /;

/** A check that should fail has failed. Was it for a reason that its author can have meant? */
export function judgeCause(evidence: Evidence): Objection[] {
  const { decisive, commands, claims, exitCode } = evidence;
  const culprit = decisive?.command;
  const skipped = culprit && skippedAfter(culprit, commands);
  if (culprit?.after === '&&' && hasRole(culprit, 'setup'))
    return fail(`${quote(culprit.text)} failed, so the rest did not run`);
  if (claims.every(({ kind }) => kind !== 'exit')) {
    if (exitCode === TIMEOUT_STATUS && culprit?.words[0] === 'timeout')
      return doubt('it failed only because `timeout` ended it');
    if (isInRange(exitCode ?? 0, SIGNAL_STATUSES)) return doubt(`exit ${exitCode}, as when a signal ends a program`);
  }
  // A cause that the expected result names is judged as a claim of its own.
  if (claims.some(({ kind }) => ['text', 'pattern', 'missing', 'any'].includes(kind))) return [];
  if (skipped) return doubt(`${quote(culprit.text)} failed, so ${quote(skipped.text)} did not run`);
  return findMistake(evidence);
}

/** `! command` also succeeds when the command is mistyped. */
export function judgeNegation(evidence: Evidence): Objection[] {
  return evidence.failures.some(({ command }) => command?.negated) ? findMistake(evidence) : [];
}

export function judgeMissing({ names, inProse }: ClaimOf<'missing'>, evidence: Evidence): Objection[] {
  const complaints = errorLinesOf(textOf(evidence, 'either'), evidence)
    .filter(saysMissing)
    .map((line) => line.replace(WHERE_IT_HAPPENED, ''));
  // "The validator" may be `inputValidator`, but `Cart` is not `CartItem`.
  const holds = (line: string, name: string) => (inProse ? line.includes(name) : findWhole(line, name).length > 0);
  const confirmed = complaints.some((line) => names.some((name) => holds(line.toLowerCase(), name.toLowerCase())));
  return confirmed ? [] : doubt(`it failed, but no error says that ${quote(names.join(' '))} is missing`);
}

function findMistake(evidence: Evidence): Objection[] {
  const output = textOf(evidence, 'either');
  const call = NOTHING_TO_RUN.exec(output)?.[0];
  if (call) return doubt(`it failed, but with ${quote(linesOf(output).find(saysMissing) ?? call)}`);
  // An import of something that is not written yet is a SyntaxError too.
  const isBrokenTest = (line: string) => SYNTAX_ERROR.test(line) && !saysMissing(line);
  const broken = evidence.summaries.length > 0 && linesOf(output).find(isBrokenTest);
  return broken ? doubt(`it failed, but with ${quote(broken)}`) : [];
}
