import type { Inline } from '../../markdown/inline.js';
import type { Check } from '../schema.js';
import { pattern, phrase } from '../words.js';
import { ARROW, CLEAR_ARROW, maskQuotes, splitAt } from './arrow.js';
import { isBareCommand, TAKES_WORDS } from './commands.js';
import { runIn, takeFolder } from './folder.js';
import { readResult, STATES_RESULT } from './results.js';

const REMARK_AHEAD = String.raw`(?<=[\w./"'\0]) (?=\([a-z\d][^()|;&]{0,200}\))`;
const SEPARATOR = pattern`${CLEAR_ARROW.source}| [—–] |${REMARK_AHEAD}|(?<=\s)${phrase('expect')}(?:[:：]|(?<![ -~]))|，| ?${phrase('runAfter')}(?=\s|$|→)`;
/** These are also found in commands, so they end one only where a result follows. */
const WEAK_SEPARATOR =
  /(?<=[\w./\0]) - |(?<=[\w/\0])(?:[,:.] |(?<!\s-\S{1,30}) (?=(?:passed|failed)$)|; (?=expect|should)| (?=expect(?:s|ed|ing)? |\d+ (?:tests )?(?:pass|fail)|all (?:tests )?(?:pass|green)|exit (?:code )?\d|no (?:errors|output|matches)))/gi;
/** A comma or a colon that ends a word, but not an option such as `-d,`. */
const PROSE_PUNCTUATION = /(?<!\s-\w{0,9})(?<=[\w/\0])[,:] /;
const LEAD = pattern`^(?:\$ |${phrase('run')} ?|「)`;
/** Copying a rendered code block can run its language into its first word. */
const GLUED_LANGUAGE = /^(?:bash|shell|sh)(?=[a-z.])/;
const STARTS_AS_PROSE = /^(?:[`*]|(?!Rscript)[A-Z][a-z]*[ ,:])/;
const CLOSING_CORNER = /」$/;
const COMMENT = /(?<!\S)#.*/g;
const MAX_RESULT_LEAD = 100;

/** The check in a line whose command has no backticks. */
export function readBareCheck(line: Inline): Check | undefined {
  const lead = LEAD.exec(line.text)?.[0].length ?? 0;
  if (STARTS_AS_PROSE.test(line.text.slice(lead))) return undefined;
  const [written, rest] = splitAt(line, SEPARATOR) ??
    splitAt(line, ARROW) ??
    splitAtResult(line.text) ?? [line.text, ''];
  const typed = written.slice(lead).replace(LEAD, '').replace(CLOSING_CORNER, '');
  const command = [typed, typed.replace(GLUED_LANGUAGE, '')].find((form) => isBareCommand(form, rest !== ''));
  if (command === undefined || holdsProse(command)) return undefined;
  const { folder, text } = rest.startsWith('(') || rest.endsWith(')') ? takeFolder(rest, 'after') : { text: rest };
  return runIn(folder, { command, expected: readResult(text) });
}

function splitAtResult(text: string): [command: string, result: string] | undefined {
  const masked = maskText(text);
  for (const { index, 0: separator } of masked.matchAll(WEAK_SEPARATOR)) {
    const start = index + separator.length;
    if (!STATES_RESULT.test(text.slice(start, start + MAX_RESULT_LEAD))) continue;
    // In `grep -c expect a.js` the word is an argument.
    return separator === ' ' && TAKES_WORDS.test(masked) ? undefined : [text.slice(0, index), text.slice(start)];
  }
  return undefined;
}

function holdsProse(command: string): boolean {
  const masked = maskText(command);
  return PROSE_PUNCTUATION.test(masked) && !TAKES_WORDS.test(masked) && !command.includes('\n');
}

/** Quotes and comments may hold any words. */
function maskText(text: string): string {
  return maskQuotes(text).replace(COMMENT, (comment) => '#'.repeat(comment.length));
}
