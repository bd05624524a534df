import { ARROW, CLEAR_ARROW, maskQuotes, splitAt } from './arrow.js';
import { isBareCommand, takesWords } from './command.js';
import { EXPECTED_WORD, RUN_WORD, RUN_WORD_BEHIND, readResult, statesResult } from './result.js';
import type { Check } from './schema.js';

const REMARK_AHEAD = String.raw`(?<=[\w./"']) (?=\([a-z\d][^()|;&]{0,200}\))`;
const OTHER_SEPARATOR = ` [—–] |${REMARK_AHEAD}|(?<=\\s)(?:${EXPECTED_WORD})|，|${RUN_WORD_BEHIND}(?=\\s|$|→)`;
const SEPARATOR = new RegExp(`${CLEAR_ARROW.source}|${OTHER_SEPARATOR}`, 'i');
/** These are also found in commands, so they end one only where a result follows. */
const WEAK_SEPARATOR =
  /(?<=[\w./\0]) - |(?<=[\w/\0])(?:[,:.] |(?<!\s-\S{1,30}) (?=(?:passed|failed)$)|; (?=expect|should)| (?=expect(?:s|ed|ing)? |\d+ (?:tests )?(?:pass|fail)|all (?:tests )?(?:pass|green)|exit (?:code )?\d|no (?:errors|output|matches)))/gi;
/** A comma or a colon that ends a word, but not an option such as `-d,`. */
const PROSE_PUNCTUATION = /(?<!\s-\w{0,9})(?<=[\w/\0])[,:] /;
const LEAD = new RegExp(`^(?:\\$ |${RUN_WORD}(?: |(?<![a-z])))`, 'i');
/** Copying a rendered code block can run its language into its first word. */
const GLUED_LANGUAGE = /^(?:bash|shell|sh)(?=[a-z.])/;
const CORNER_BRACKETS = /^「(.*)」$/;
const COMMENT = /(?<!\S)#.*/g;
const MAX_RESULT_LEAD = 100;

/** The check in a line whose command has no backticks. */
export function readBareCheck(text: string): Check | undefined {
  if (text.startsWith('`')) return undefined;
  const [written, expected] = splitAt(text, SEPARATOR) ?? splitAt(text, ARROW) ?? splitAtResult(text) ?? [text, ''];
  const typed = written.replace(LEAD, '').replace(CORNER_BRACKETS, '$1');
  const command = [typed, typed.replace(GLUED_LANGUAGE, '')].find((form) => isBareCommand(form, expected !== ''));
  if (command === undefined || holdsProse(command)) return undefined;
  return { command, expected: readResult(expected) };
}

function splitAtResult(text: string): [command: string, result: string] | undefined {
  const masked = maskText(text);
  for (const { index, 0: separator } of masked.matchAll(WEAK_SEPARATOR)) {
    const start = index + separator.length;
    if (!statesResult(text.slice(start, start + MAX_RESULT_LEAD))) continue;
    // In `grep -c expect a.js` the word is an argument.
    if (separator === ' ' && takesWords(masked)) return undefined;
    return [text.slice(0, index), text.slice(start)];
  }
  return undefined;
}

function holdsProse(command: string): boolean {
  const masked = maskText(command);
  return PROSE_PUNCTUATION.test(masked) && !takesWords(masked) && !command.includes('\n');
}

/** Quotes and comments may hold any words. */
function maskText(text: string): string {
  return maskQuotes(text).replace(COMMENT, (comment) => '#'.repeat(comment.length));
}
