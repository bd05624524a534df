import { type Inline, joinInline, sliceInline } from '../../markdown/inline.js';
import type { PlanLine } from '../lines.js';
import { pattern, phrase } from '../words.js';
import { maskQuotes, splitAtArrow } from './arrow.js';
import { isBareCommand } from './commands.js';
import { announcesOutput, STARTS_WITH_RESULT_VERB } from './results.js';
import { startsWithCommand } from './sentence.js';
import type { Statement } from './statements.js';

const CONTINUED_COMMAND = /(?:\\|\||&&)$/;
const SHELL_CONTINUATION = /^(?:#|(?:do|done|then|else|fi|esac)\b)/;
const SHELL_ARGUMENT = /\w[/.=]\w|\w\/(?:\s|$)|\s--?\w|^["'|&<>]/;
const ENDS_SENTENCE = /[.!?。`]$/;
const STARTS_SENTENCE = /^(?:[A-Z][a-z]* |[a-z][\w.-]*\/|[^ -~])/;
const BREAKS_OFF = pattern`${phrase('unfinished')}$|\([^()]*$`;
const CAPITALISED_WORD = /^[A-Z][a-z]+ [a-z]/;
const CLAUSE_END = /[;,] | and /;
const ENDS_IN_HYPHEN = /\w-$/;
const ENDS_IN_SLASH = /\w\/$/;
const MAX_RESULT_WORDS = 4;
const WRAPPED_WIDTH = 60;
const MAX_WRAPPED_LINES = 50;

/** Whether a code span runs from the line above into this one. */
export function isInsideCode(above: Inline, line: Inline): boolean {
  return (
    above.mask.endsWith('\0') && line.mask.startsWith('\0') && !(above.text.endsWith('`') && line.text.startsWith('`'))
  );
}

/**
 * Joins the halves of a wrapped code span. A line breaks at a space or after a hyphen. One that breaks after a slash
 * may have had a space there or not, which changes what a quoted pattern finds.
 */
export function joinCode(above: Inline, line: Inline): Inline & { isAmbiguous: boolean } {
  const start = above.text.endsWith(' \\') ? sliceInline(above, 0, -2) : above;
  const joint = ENDS_IN_HYPHEN.test(above.text) ? '' : { text: ' ', mask: '\0' };
  const command = above.text.slice(above.mask.search(/\0+$/));
  const isQuoted = /["']/.test(maskQuotes(command));
  return {
    ...joinInline(start, joint, line),
    isAmbiguous: ENDS_IN_SLASH.test(above.text) && (isQuoted || /^[\w.-]+\.\w+\b/.test(line.text)),
  };
}

/** What joins a line to the statement above it, or nothing when it starts a statement of its own. */
export function findJoint(open: Statement, line: PlanLine): string | undefined {
  const above = open.lines.at(-1);
  if (open.lines.length > MAX_WRAPPED_LINES) return undefined;
  if (open.text === '') return '';
  const result = splitAtArrow(open)?.[1];
  const hasResult = open.role === 'expected' || result !== undefined;
  if (!hasResult && isBareCommand(open.text.split('\n', 1)[0] ?? '')) return findScriptJoint(open, line);
  const isWholeCheck = splitAtArrow(line) !== undefined;
  const breaksOff = BREAKS_OFF.test(open.mask.slice(-WRAPPED_WIDTH * 3)) || announcesOutput(open.mask);
  if (!isWholeCheck && breaksOff && (hasResult || open.mask !== open.text)) return ' ';
  if (isWholeCheck && hasResult) return undefined;
  if (startsWithCommand(line)) {
    // After "→ exit 0" a command is the next check. After a longer clause it is that only with a result of its own.
    const isShortResult =
      result !== undefined && (result.split(CLAUSE_END).at(-1) ?? '').split(' ').length <= MAX_RESULT_WORDS;
    const hasOwnResult = result !== undefined && STARTS_WITH_RESULT_VERB.test(line.mask.replace(/^\0+/, ''));
    const isMidSentence = (above?.text.length ?? 0) >= WRAPPED_WIDTH && !ENDS_SENTENCE.test(open.text);
    if (isWholeCheck || isShortResult || hasOwnResult || !isMidSentence) return undefined;
  }
  const lostBullets = !open.first.marker && line.indent <= open.first.indent && open.role !== 'expected';
  return lostBullets && !open.text.includes('`') && !isWrapped(above, line) ? undefined : ' ';
}

/** Whether `line` goes on with the sentence of the line above, in text that has no bullets to tell. */
export function isWrapped(above: PlanLine | undefined, line: PlanLine): boolean {
  const isLong = above !== undefined && above.text.length >= WRAPPED_WIDTH;
  return isLong && !ENDS_SENTENCE.test(above.text) && !STARTS_SENTENCE.test(line.text);
}

/** The lines of a script that lost its fence are one check. */
function findScriptJoint(open: Statement, line: PlanLine): string | undefined {
  const [command = line.text] = splitAtArrow(line) ?? [];
  if (CONTINUED_COMMAND.test(open.text) || SHELL_CONTINUATION.test(line.text) || isBareCommand(command)) return '\n';
  if (CAPITALISED_WORD.test(line.text)) return undefined;
  // A terminal breaks a long line at any space, and its first part alone would be another command.
  const joint = ENDS_IN_HYPHEN.test(open.text) ? '' : ' ';
  if (line.indent > open.first.indent || line.text.startsWith('-')) return joint;
  // Where the bullets survived, a check of its own would have one.
  const isInList = open.first.depth > 0;
  return isInList && SHELL_ARGUMENT.test(command) && isBareCommand(`${open.text} ${command}`) ? joint : undefined;
}
