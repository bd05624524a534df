import type { Block } from '../../markdown/block.js';
import { PLAIN_INFO } from '../../markdown/fence.js';
import { joinInline } from '../../markdown/inline.js';
import { cleanSpaces } from '../../markdown/paste/clean-line.js';
import { VERBATIM } from '../../markdown/slice.js';
import { blankQuotes, CLEAR_ARROW, splitAt } from './arrow.js';
import { isKnownCommand, onlyPrepares, PROMPT } from './commands.js';
import { quoteOutput } from './results.js';
import type { Sentence } from './sentence.js';

type Check = Sentence['checks'][number];

export const SHELL_INFO = /^(?:bash|sh|shell|zsh|fish|console|terminal|shell-session|powershell|pwsh|ps1|cmd|bat)\b/i;
const GOES_ON = /<<|"|(?<!\w)'|\\$/;
const COMMENT = /^\s*#/;
const QUOTED_OR_NOT = /\0+|[^\0]+/g;
const MAX_SETUP_LINES = 20;

/** Whether a code block holds commands. Where a check is due, one without a language does too. */
export function isScript({ kind, info, text }: Block, isDue: boolean): boolean {
  if (kind !== 'code') return false;
  if (info === VERBATIM) return text !== '';
  const isShell = SHELL_INFO.test(info);
  if (!isShell && !PLAIN_INFO.test(info)) return false;
  const first = text.split('\n').find((line) => line.trim() !== '' && !COMMENT.test(line));
  return first !== undefined && (isShell || isDue || isKnownCommand(first.trim().replace(PROMPT, '')));
}

/** A fenced block as one check. A line such as `command → result` ends a check, and the next line starts another. */
export function readScript({ info, text }: Block): Check[] {
  if (info === VERBATIM) return [{ command: text, expected: '' }];
  // No shell word holds a no-break or zero-width space on purpose, unless it is quoted.
  const script = blankQuotes(text)
    .replace(QUOTED_OR_NOT, (part, at: number) =>
      part.startsWith('\0') ? text.slice(at, at + part.length) : cleanSpaces({ number: 1, text: part, cuts: [] }).text,
    )
    .trim();
  const lines = script.split('\n');
  if (PROMPT.test(script)) return [readTranscript(lines)];
  // Inside a heredoc or a quoted program, an arrow is code.
  if (lines.some((line) => GOES_ON.test(blankQuotes(line)))) return [{ command: script, expected: '' }];
  const checks: Check[] = [];
  let start = 0;
  /** The `cd` and `export` lines so far, which each later check needs in its own shell. */
  let setup: string[] = [];
  const add = (own: string[], expected: string) => {
    const command = own.join('\n').trim();
    if (command !== '') checks.push({ command: [...setup, command].join('\n'), expected });
    setup = [...setup, ...own.filter(onlyPrepares)].slice(0, MAX_SETUP_LINES);
  };
  for (const [at, line] of lines.entries()) {
    const [last, expected = ''] = (!line.includes('#') && splitAt(joinInline(line), CLEAR_ARROW)) || [];
    if (last === undefined) continue;
    add([...lines.slice(start, at), last], expected);
    start = at + 1;
  }
  add(lines.slice(start), '');
  return checks;
}

/** Lines without a prompt are output, and are never run. */
function readTranscript(lines: string[]): Check {
  const commands: string[] = [];
  const output: string[] = [];
  let isContinued = false;
  for (const line of lines) {
    const isCommand: boolean = isContinued || PROMPT.test(line);
    (isCommand ? commands : output).push(line.replace(PROMPT, ''));
    isContinued = isCommand && line.endsWith('\\');
  }
  return { command: commands.join('\n'), expected: quoteOutput(output.join('\n').trim()) };
}
