import type { Line } from './line.js';
import { cleanLine } from './paste/clean-line.js';
import { readPrefix } from './structure/prefix.js';

/** A line that can open or close a code block. */
export interface Fence {
  /** Its index among the lines. */
  index: number;
  /** Where the backticks or tildes start. */
  column: number;
  run: string;
  info: string;
  /** What stands before it on its line. Only a fence that stands alone can close a block. */
  lead: 'nothing' | 'marker' | 'label';
}

/** The info string of a block that names no language. */
export const PLAIN_INFO = /^(?:text|txt|plaintext|)$/i;

const FENCE = /^(?:(`{3,})([^`]*)|(~{3,})(.*))$/;
const FENCE_AFTER_LABEL = /^([^`]{1,40}[:：]\*{0,2} ?)(`{3,})(\w{0,20})$/;
const SEARCH_START = '<<<<<<< SEARCH';
const REPLACE_END = '>>>>>>> REPLACE';
const CLOSER_SLACK = 3;
const MAX_INNER_FENCES = 32;

export function findFences(lines: Line[]): Fence[] {
  const fences: Fence[] = [];
  const lastReplace = lines.findLastIndex(({ text }) => text.trim() === REPLACE_END);
  let isInEdit = false;
  lines.forEach((line, index) => {
    // Between the markers of a SEARCH/REPLACE block, a fence is a line of the file.
    if (line.text.includes(SEARCH_START)) isInEdit = index < lastReplace && line.text.trim() === SEARCH_START;
    else if (isInEdit) isInEdit = line.text.trim() !== REPLACE_END;
    if (isInEdit || (!line.text.includes('```') && !line.text.includes('~~~'))) return;
    const fence = readFence(cleanLine(line).text, index);
    if (fence) fences.push(fence);
  });
  return fences;
}

/**
 * The place in `fences` of the one that closes `fences[opener]`. With `nesting`, a fence that names a language opens an
 * inner block, which is what authors mean when they forget to lengthen the outer fence.
 */
export function findCloser(fences: Fence[], opener: number, nesting: boolean): number | undefined {
  const outer = fences[opener];
  if (!outer) return undefined;
  // In a patch, a fence one column to the right is a line of context.
  const lastColumn = outer.column + (outer.info === 'diff' ? 0 : CLOSER_SLACK);
  let open = 1;
  for (let at = opener + 1; at < fences.length && open <= MAX_INNER_FENCES; at += 1) {
    const fence = fences[at];
    if (fence?.lead !== 'nothing' || fence.column > lastColumn || !fence.run.startsWith(outer.run)) continue;
    if (fence.info === '') open -= 1;
    else if (nesting) open += 1;
    if (open === 0) return at;
  }
  return undefined;
}

function readFence(text: string, index: number): Fence | undefined {
  const { marks, end } = readPrefix(text);
  if (marks.some((mark) => mark.startsWith('>'))) return undefined;
  const content = text.slice(end);
  const alone = FENCE.exec(content);
  if (alone) {
    const info = (alone[2] ?? alone[4] ?? '').trim();
    return { index, column: end, run: alone[1] ?? alone[3] ?? '', info, lead: marks.length > 0 ? 'marker' : 'nothing' };
  }
  const [, label, run, info = ''] = FENCE_AFTER_LABEL.exec(content) ?? [];
  return label && run ? { index, column: end + label.length, run, info, lead: 'label' } : undefined;
}
