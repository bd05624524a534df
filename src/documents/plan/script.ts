import type { Block } from '../../markdown/block.js';
import { cleanSpaces } from '../../markdown/debris.js';
import { PLAIN_INFO } from '../../markdown/fence.js';
import { VERBATIM } from '../../markdown/slice.js';
import { CLEAR_ARROW, maskQuotes, splitAt } from './arrow.js';
import { readResult } from './check-line.js';
import { looksLikeCommand, PROMPT } from './command.js';
import type { Check } from './schema.js';

const SHELL_INFO = /^(?:bash|sh|shell|zsh|fish|console|terminal|shell-session|powershell|pwsh|ps1|cmd|bat)\b/i;
const FINAL_BACKSLASH = /\\$/;
const GOES_ON = /<<|"|(?<!\w)'|\\$/;
const COMMENT = /^\s*#/;
const RESULT_COMMENT = /(?<!\S)# ?(?:expect|should|must|→|=>|->).*/gi;
const UNQUOTED_TEXT = /[^\0]+/g;

/** Whether a code block holds commands. Where a check is due, one without a language does too. */
export function isScript({ kind, info, text }: Block, isDue: boolean): boolean {
  if (kind !== 'code') return false;
  if (info === VERBATIM) return text !== '';
  const firstCommand = text.split('\n').find((line) => line.trim() !== '' && !COMMENT.test(line));
  if (firstCommand === undefined) return false;
  return (
    SHELL_INFO.test(info) ||
    (PLAIN_INFO.test(info) && (isDue || looksLikeCommand(firstCommand.trim().replace(PROMPT, ''))))
  );
}

/** A fenced block as one check. A line such as `command → result` ends a check, and the next line starts another. */
export function readScript({ info, text }: Block): Check[] {
  if (info === VERBATIM) return [{ command: text, expected: '' }];
  const script = cleanOutsideQuotes(text).trim();
  const lines = script.split('\n');
  if (PROMPT.test(script)) return readTranscript(lines);
  // Inside a heredoc or a quoted program, an arrow is code.
  if (lines.some((line) => GOES_ON.test(maskQuotes(line)))) return [{ command: script, expected: '' }];
  const checks: Check[] = [];
  let start = 0;
  for (const [at, line] of lines.entries()) {
    const [last, expected = ''] = (!line.includes('#') && splitAt(line, CLEAR_ARROW)) || [];
    if (last === undefined) continue;
    const command = [...lines.slice(start, at), last].join('\n').trim();
    if (command !== '') checks.push({ command, expected });
    start = at + 1;
  }
  const rest = lines.slice(start).join('\n').trim();
  return rest === '' ? checks : [...checks, { command: rest, expected: '' }];
}

/** No shell word holds a no-break or zero-width space on purpose, unless it is quoted. */
function cleanOutsideQuotes(script: string): string {
  let cleaned = '';
  let end = 0;
  for (const match of maskQuotes(script).matchAll(UNQUOTED_TEXT)) {
    cleaned += script.slice(end, match.index) + cleanSpaces({ number: 1, text: match[0], cuts: [] }).text;
    end = match.index + match[0].length;
  }
  return cleaned + script.slice(end);
}

/** Lines without a prompt are output, and are never run. */
function readTranscript(lines: string[]): Check[] {
  const commands: string[] = [];
  const output: string[] = [];
  let isContinued = false;
  for (const line of lines) {
    const isCommand: boolean = isContinued || PROMPT.test(line);
    (isCommand ? commands : output).push(isCommand ? line.replace(PROMPT, '') : line);
    isContinued = isCommand && FINAL_BACKSLASH.test(line);
  }
  return [{ command: commands.join('\n'), expected: quoteOutput(output.join('\n').trim()) }];
}

/** The result that a script states in comments, as in `npm test  # expect 4 passed`. */
export function readCommentedResult({ kind, info, text }: Block): string {
  if (kind !== 'code' || info === VERBATIM) return '';
  const results = Array.from(maskQuotes(text).matchAll(RESULT_COMMENT), ({ index, 0: comment }) =>
    text.slice(index + 1, index + comment.length),
  );
  return results.map((result) => readResult(result)).join('; ');
}

/** Literal output, as an expected result states it. */
export function quoteOutput(output: string): string {
  if (output === '') return '';
  return output.includes('\n') || output.includes('`') ? `this output:\n${output}` : `\`${output}\``;
}
