import { findCodeBlocks } from '../../markdown/fence.js';
import { isJavaScript, typeOfFile } from '../reading/languages.js';

const INLINE_CODE = /(`+)[^`]+\1/g;
/** A string that holds one bracketed thing and no more, such as `'[cite: 1]'`. */
const QUOTED_ALONE = /(["'`])(?:\[[^[\]]*\]|【[^【】]*】)\1/g;
const LONG_STRING = /"""[\s\S]*?"""|'''[\s\S]*?'''|^[ \t]*\/\*[\s\S]{0,5000}?\*\//gm;
const HEREDOC = /(?<!<)<<[-~]? ?(['"]?)([A-Z_]+)\1.*\n(?:.*\n){0,300}?[ \t]*\2$/gm;
const TEMPLATE = /(?<![`\\])`(?!`)(?:[^`\\]|\\[\s\S])*`(?!`)/g;

/**
 * The lines without what they only quote: a document's examples and inline code, and a program's strings and comments
 * of several lines. With `tightly`, a program quotes only what it puts in a string of its own.
 */
export function blankQuotes(lines: string[], path: string, tightly: boolean): string[] {
  if (typeOfFile(path) === 'document') return blankExamples(lines).map((line) => line.replace(INLINE_CODE, '``'));
  if (tightly) return lines.map((line) => line.replace(QUOTED_ALONE, '""'));
  const quotes = isJavaScript(path) ? [TEMPLATE, LONG_STRING] : [LONG_STRING, HEREDOC];
  const blank = (text: string, quote: RegExp) => text.replace(quote, (quoted) => quoted.replace(/[^\n]+/g, '""'));
  return quotes.reduce(blank, lines.join('\n')).split('\n');
}

/** An example is fenced, or indented by four spaces. */
function blankExamples(lines: string[]): string[] {
  const shown = lines.map((line) => (line.startsWith('    ') ? '' : line));
  for (const { opener, closer, end } of findCodeBlocks(lines)) if (closer) shown.fill('', opener.index, end);
  return shown;
}
