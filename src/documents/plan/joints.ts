import type { Block } from '../../markdown/block.js';
import { maskCode } from '../../markdown/inline.js';
import { splitAtArrow } from './arrow.js';
import { readCheckLine, startsWithCommand } from './check-line.js';
import { isBareCommand } from './command.js';
import type { Entry } from './entries.js';
import { announcesOutput } from './output.js';
import { hasStatedResult } from './remarks.js';

const CONTINUED_COMMAND = /(?:\\|\||&&)$/;
const SHELL_CONTINUATION = /^(?:#|(?:do|done|then|else|fi|esac)\b)/;
const SHELL_ARGUMENT = /\w[/.=]\w|\w\/(?:\s|$)|\s--?\w|^["'|&<>]/;
const ENDS_SENTENCE = /[.!?。`]$/;
const STARTS_SENTENCE = /^(?:[A-Z][a-z]* |[a-z][\w.-]*\/|[^ -~])/;
/** A word that no sentence ends in, or a bracket that is still open. */
const BREAKS_OFF =
  /\b(?:the|an?|no|not|of|to|in|for|from|with|without|about|as|is|are|or|than|like|says|lists|mentions?|names|suggests|including|containing|showing|line|text|string|message)$|\([^()]*$/;
const CLAUSE_END = /[;,] | and /;
const CAPITALISED_WORD = /^[A-Z][a-z]+ [a-z]/;
const MAX_RESULT_WORDS = 4;
const WRAPPED_WIDTH = 60;
const MAX_WRAPPED_LINES = 50;
const NEARBY = 200;

/** What joins a line to the entry above it, or nothing when it starts a check of its own. */
export function findJoint(open: Entry, block: Block): string | undefined {
  if (open.kind === 'code' || open.blocks.length > MAX_WRAPPED_LINES || block.text.startsWith('|')) return undefined;
  if (open.kind === 'automated' || open.kind === 'script') return undefined;
  const masked = maskCode(open.text);
  if (open.text === '' || masked.includes('`')) return ' ';
  const hasResult = open.kind === 'expected' || splitAtArrow(open.text) !== undefined;
  if (!hasResult && isBareCommand(open.text.split('\n', 1)[0] ?? '')) return findScriptJoint(open, block);
  const isWholeCheck = splitAtArrow(block.text) !== undefined;
  if (!isWholeCheck && (hasResult || masked !== open.text) && breaksOff(masked)) return ' ';
  const isLong = (open.blocks.at(-1)?.text.length ?? 0) >= WRAPPED_WIDTH;
  const isMidSentence =
    isLong && !ENDS_SENTENCE.test(open.text) && (open.kind === 'expected' || !hasResult || isMidResult(open, block));
  if (startsWithCommand(block.text) && (isWholeCheck || !isMidSentence)) return undefined;
  if (isWholeCheck && hasResult) return undefined;
  const lostBullets = !open.first.marker && block.indent <= open.first.indent && open.kind !== 'expected';
  return lostBullets && !open.text.includes('`') && !isWrapped(open.blocks.at(-1), block) ? undefined : ' ';
}

/** Whether `block` goes on with the sentence of the line above, in text that has no bullets to tell. */
export function isWrapped(above: Block | undefined, block: Block): boolean {
  return (
    above !== undefined &&
    above.text.length >= WRAPPED_WIDTH &&
    !ENDS_SENTENCE.test(above.text) &&
    !STARTS_SENTENCE.test(block.text)
  );
}

/** Whether the next line must go on with this sentence, however short its line is. */
function breaksOff(text: string): boolean {
  return BREAKS_OFF.test(text.slice(-NEARBY)) || announcesOutput(text);
}

/** After "→ exit 0" a command is the next check. After a longer clause it is that only with a result of its own. */
function isMidResult(open: Entry, { text }: Block): boolean {
  const clause = splitAtArrow(open.text)?.[1].split(CLAUSE_END).at(-1) ?? '';
  return clause.split(' ').length > MAX_RESULT_WORDS && !hasStatedResult(text, readCheckLine(text, false));
}

/** The lines of a script that lost its fence are one check. */
function findScriptJoint(open: Entry, { text, indent }: Block): string | undefined {
  const [command = text] = splitAtArrow(text) ?? [];
  if (CONTINUED_COMMAND.test(open.text) || SHELL_CONTINUATION.test(text) || isBareCommand(command)) return '\n';
  if (CAPITALISED_WORD.test(text)) return undefined;
  // A terminal breaks a long line at any space, and its first part alone would be another command.
  if (indent > open.first.indent || text.startsWith('-')) return ' ';
  // Where the bullets survived, a check of its own would have one.
  const isInList = open.first.depth > 0;
  return isInList && SHELL_ARGUMENT.test(command) && isBareCommand(`${open.text} ${command}`) ? ' ' : undefined;
}
