import { type CodeBlock, readCodeBlock, readComment } from '../code-block.js';
import { type Fence, findCodeBlocks, findFences } from '../fence.js';
import { type Line, splitLines } from '../line.js';
import { type Problem, rangeOnLine } from '../range.js';
import { cleanLine, countCodeHeader } from './clean-line.js';
import { closesWrapper, findSequel, wrapsDocument } from './wrapper.js';

/** A line of prose, or the first line of a code block, with the number of blank lines before it. */
export interface Piece {
  line: Line;
  gap: number;
  code?: CodeBlock;
}

const FRONT_MATTER_KEY = /^[a-z_][\w-]*:(?:\s|$)/;
const REASONING_START = /^\s*<think(?:ing)?>/;
const REASONING_END = /<\/think(?:ing)?>\s*$/;
const ANNOUNCES_CODE = /[:：→>]\**$|^#/;
const MAX_FRONT_MATTER_LINES = 300;

/**
 * Undoes what a paste did to the text, keeping line numbers, and sets code apart from prose.
 * The fences on the lines numbered in `opened` are read as wrappers, and a wrapper's fences become rules.
 */
export function restore(text: string, opened: number[]): { frontMatter: Line[]; pieces: Piece[]; problems: Problem[] } {
  const lines = splitLines(text);
  const frontMatter = lines.slice(0, countFrontMatter(lines, 0)).map(cleanLine);
  const start = frontMatter.length || countReasoning(lines);
  const fences = findFences(lines).filter(({ index }) => index >= start);
  const fenceAt = new Map(fences.map(({ index }, at) => [index, at]));
  const pieces: Piece[] = [];
  const problems: Problem[] = [];
  const wrappers: Fence[] = [];
  let gap = 0;
  const add = (line: Line, code?: CodeBlock) => {
    pieces.push({ line, gap, code });
    gap = 0;
  };

  let index = start;
  for (let line = lines[index]; line; line = lines[index]) {
    const at = fenceAt.get(index) ?? -1;
    const fence = at < 0 ? undefined : fences[at];
    const wrapper = wrappers.at(-1);
    const comment = fence ? undefined : readComment(lines, index);
    if (comment) {
      add(comment.lines[0] ?? line, comment);
      index = comment.end;
    } else if (!fence) {
      const header = countCodeHeader(lines, index);
      const cleaned = cleanLine(line);
      if (cleaned.text === '') gap += 1;
      else if (header === 0) add(cleaned);
      index += header || 1;
    } else if (opened.includes(line.number) || (at === 0 && wrapsDocument(lines, fence))) {
      wrappers.push(fence);
      add({ ...line, text: '---' });
      index += 1 + countFrontMatter(lines, index + 1);
    } else if (wrapper && closesWrapper(lines, fences, at, wrapper)) {
      const sequel = findSequel(lines, fence, fences[at + 1]);
      if (sequel === undefined) {
        wrappers.pop();
        add({ ...line, text: '---' });
      } else gap += 1;
      index = sequel ?? index + 1;
    } else if (at === fences.length - 1 && isStray(fence, lines, pieces.at(-1))) {
      add({ ...line, text: '---' });
      index += 1;
    } else {
      const code = readCodeBlock(lines, fences, at, fence);
      if (fence.lead === 'label') add(cleanLine({ ...line, text: cleanLine(line).text.slice(0, fence.column) }));
      add(code.lines[0] ?? line, code);
      const problem = (wrapper && findSeam(code, fence, wrapper)) ?? code.problem;
      if (problem) problems.push(problem);
      index = code.end;
    }
  }
  const unclosed = wrappers.at(-1);
  if (unclosed && problems.length === 0) problems.push(unclosedWrapper(unclosed, pieces.at(-1)?.line.number ?? 1));
  return { frontMatter, pieces, problems };
}

/** A last fence that nothing announces and no code follows closed a wrapper whose opening was not copied. */
function isStray({ index, info, lead }: Fence, lines: Line[], above: Piece | undefined): boolean {
  const isAnnounced = above === undefined || ANNOUNCES_CODE.test(above.line.text);
  return info === '' && lead === 'nothing' && !isAnnounced && (lines[index + 1]?.text.trim() ?? '') === '';
}

function countFrontMatter(lines: Line[], start: number): number {
  if (lines[start]?.text.trimEnd() !== '---' || !FRONT_MATTER_KEY.test(lines[start + 1]?.text ?? '')) return 0;
  const inside = lines.slice(start + 1, start + MAX_FRONT_MATTER_LINES);
  const closer = inside.findIndex(({ text }) => text.trimEnd() === '---');
  return closer < 0 ? 0 : closer + 2;
}

/** A model's reasoning before its answer may hold a draft of the same document. Some chats drop its opening tag. */
function countReasoning(lines: Line[]): number {
  const rows = lines.map(({ text }) => text);
  if (REASONING_START.test(rows.find((text) => text.trim() !== '') ?? ''))
    return rows.findIndex((text) => REASONING_END.test(text)) + 1;
  const tag = rows.findIndex((text) => text.startsWith('</') && REASONING_END.test(text));
  if (tag < 0 || rows.slice(0, tag).some((text) => REASONING_START.test(text))) return 0;
  return findCodeBlocks(rows).some(({ opener, end }) => opener.index < tag && tag < end) ? 0 : tag + 1;
}

/** Code that a message ended in cannot be put together again, since the next message may repeat or skip a part of it. */
function findSeam({ lines }: CodeBlock, opener: Fence, wrapper: Fence): Problem | undefined {
  const seam = opener.run.length < wrapper.run.length && lines.find(({ text }) => text.trimEnd() === wrapper.run);
  if (!seam) return undefined;
  return {
    ruleId: 'cut-off',
    severity: 'error',
    message: `The message ends inside the code block that opens on line ${opener.index + 1}.`,
    hint: 'Send each code block whole. A long plan may be split between two steps.',
    ...rangeOnLine(seam.number),
  };
}

function unclosedWrapper(wrapper: Fence, lastLine: number): Problem {
  return {
    ruleId: 'cut-off',
    severity: 'error',
    message: `The fence that opens on line ${wrapper.index + 1} is never closed, so the text looks cut off.`,
    hint: 'Copy the whole message again, or add the closing fence.',
    ...rangeOnLine(lastLine),
  };
}
