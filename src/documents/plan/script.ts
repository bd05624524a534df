import type { Block } from '../../markdown/block.js';
import { cleanSpaces } from '../../markdown/debris.js';
import { PLAIN_INFO } from '../../markdown/fence.js';
import { VERBATIM } from '../../markdown/slice.js';
import { CLEAR_ARROW, maskQuotes, splitAt } from './arrow.js';
import { looksLikeCommand, PROMPT, setsShellState } from './command.js';
import { isShellBlock, quoteOutput } from './output.js';
import type { Check } from './schema.js';

const FINAL_BACKSLASH = /\\$/;
const GOES_ON = /<<|"|(?<!\w)'|\\$/;
const COMMENT = /^\s*#/;
const UNQUOTED_TEXT = /[^\0]+/g;
const MAX_SETUP_LINES = 20;

/** Whether a code block holds commands. Where a check is due, one without a language does too. */
export function isScript(block: Block, isDue: boolean): boolean {
  const { kind, info, text } = block;
  if (kind !== 'code') return false;
  if (info === VERBATIM) return text !== '';
  const firstCommand = text.split('\n').find((line) => line.trim() !== '' && !COMMENT.test(line));
  if (firstCommand === undefined) return false;
  return (
    isShellBlock(block) ||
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
  /** The `cd` and `export` lines so far, which each later check needs in its own shell. */
  let setup: string[] = [];
  const add = (own: string[], expected: string) => {
    const command = own.join('\n').trim();
    if (command !== '') checks.push({ command: [...setup, command].join('\n'), expected });
    setup = [...setup, ...own.filter(setsShellState)].slice(0, MAX_SETUP_LINES);
  };
  for (const [at, line] of lines.entries()) {
    const [last, expected = ''] = (!line.includes('#') && splitAt(line, CLEAR_ARROW)) || [];
    if (last === undefined) continue;
    add([...lines.slice(start, at), last], expected);
    start = at + 1;
  }
  add(lines.slice(start), '');
  return checks;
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
