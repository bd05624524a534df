import { excerptOf } from '../../checks/judge/excerpt.js';
import { type Block, codeBlock, codeSpan, heading, prose } from '../../documents/markdown/write.js';
import { printable, printableLine } from '../../text/printable.js';
import { countFittingLines, estimateTokens } from '../../text/tokens.js';
import { countTokens } from '../blocks.js';
import type { CommandResult } from './run-commands.js';

const MAX_NAMED_FILES = 30;
const MAX_LINE_LENGTH = 1000;
/** For the fence, and the line that says what is left out. */
const FRAME_TOKENS = 30;

/** Each command with its ending and its output. They share `tokens`, and a short output leaves its share to the others. */
export function commandBlocks(results: CommandResult[], tokens: number): Block[] {
  const sections = results.map((result) => ({ result, blocks: openingOf(result) }));
  let room = tokens - countTokens(sections.flatMap(({ blocks }) => blocks));
  const shortestFirst = sections
    .filter(({ result }) => result.output.trim() !== '')
    .sort((a, b) => a.result.output.length - b.result.output.length);
  for (const [index, { result, blocks }] of shortestFirst.entries()) {
    const output = codeBlock(fitOutput(result, room / (shortestFirst.length - index) - FRAME_TOKENS), 'text');
    room -= countTokens([output]);
    blocks.push(output);
  }
  return sections.flatMap(({ blocks }) => blocks);
}

/** `a`, `b` and 3 more */
function listChanged(changed: string[]): string {
  const named = changed.slice(0, MAX_NAMED_FILES).map((file) => codeSpan(printableLine(file)));
  return named.join(', ') + (changed.length > named.length ? ` and ${changed.length - named.length} more` : '');
}

function openingOf({ command, ending, output, changed }: CommandResult): Block[] {
  const sentences = [
    `It ${printableLine(ending)}.`,
    ...(changed.length > 0 ? [`It changed ${listChanged(changed)}.`] : []),
    output.trim() === '' ? 'It printed nothing.' : 'It printed:',
  ];
  return [heading(2, 'Command'), codeBlock(printable(command), 'sh'), prose(sentences.join(' '))];
}

/** All of it if that fits. Otherwise the first failures of a command that failed, and the start and end of any other. */
function fitOutput({ output, exitCode }: CommandResult, tokens: number): string {
  const fits = (lines: string[]) => countFittingLines(lines, tokens) === lines.length;
  const all = linesOf(output);
  const lines = fits(all) || exitCode === 0 ? all : linesOf(excerptOf(output));
  if (fits(lines)) return lines.join('\n');
  const start = lines.slice(0, countFittingLines(lines, tokens / 2));
  const rest = lines.slice(start.length);
  const omitted = rest.length - countFittingLines(rest.toReversed(), tokens - estimateTokens(start.join('\n')));
  return [...start, `[… ${omitted} lines left out for size …]`, ...rest.slice(omitted)].join('\n');
}

function linesOf(output: string): string[] {
  const cut = (line: string) => (line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line);
  return printable(output).trimEnd().split('\n').map(cut);
}
