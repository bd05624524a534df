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

/** A code block, as the indexes of its lines. One that is never closed runs to the end of the text. */
interface FencedLines {
  opener: Fence;
  closer: Fence | undefined;
  /** The index of the line after it. */
  end: number;
  /** A fence as long as its own opens inside it, so `closer` may be that one's. */
  isAmbiguous: boolean;
}

/** The info string of a block that names no language. */
export const PLAIN_INFO = /^(?:text|txt|plaintext|)$/i;

const FENCE = /^(?:(`{3,})([^`]*)|(~{3,})(.*))$/;
const FENCE_AFTER_LABEL = /^([^`]{1,40}[:：]\*{0,2} ?)(`{3,})(\w{0,20})$/;
const EDIT_MARKER = /^\s*(?:<{5,} ?(SEARCH)>?|>{5,} ?REPLACE)\s*$/;
const CLOSER_SLACK = 3;
const MAX_INNER_FENCES = 32;

export function findFences(lines: Line[]): Fence[] {
  const fences: Fence[] = [];
  let countBeforeEdit: number | undefined;
  let verbatim: Fence | undefined;
  lines.forEach((line, index) => {
    const marker = !verbatim && EDIT_MARKER.exec(line.text);
    if (marker) {
      const opensEdit = marker[1] !== undefined;
      // Between the markers of a SEARCH/REPLACE block, a fence is a line of the file.
      if (!opensEdit && countBeforeEdit !== undefined) fences.splice(countBeforeEdit);
      countBeforeEdit = opensEdit ? fences.length : undefined;
    }
    if (!line.text.includes('```') && !line.text.includes('~~~')) return;
    const fence = readFence(cleanLine(line).text, index);
    if (!fence) return;
    fences.push(fence);
    if (verbatim && fence.info === '' && fence.run.startsWith(verbatim.run)) verbatim = undefined;
    else if (countBeforeEdit === undefined && isVerbatim(fence)) verbatim ??= fence;
  });
  return fences;
}

/** Whether the author says that every line in the block is meant, whatever it looks like. */
export function isVerbatim({ info }: Pick<Fence, 'info'>): boolean {
  return info.split(' ').includes('verbatim');
}

/** The code blocks in the lines of a value that was cut from a document, such as a step's Change. */
export function findCodeBlocks(rows: string[]): FencedLines[] {
  const fences = findFences(rows.map((text, index) => ({ number: index + 1, text, cuts: [] })));
  const blocks: FencedLines[] = [];
  fences.forEach((opener, at) => {
    if (opener.index < (blocks.at(-1)?.end ?? 0)) return;
    const closerAt = findCloser(fences, at, false);
    const closer = fences[closerAt ?? -1];
    const isAmbiguous = closerAt !== findCloser(fences, at, true);
    blocks.push({ opener, closer, end: closer ? closer.index + 1 : rows.length, isAmbiguous });
  });
  return blocks;
}

/** `text` as alternating stretches of prose and code. Each code block has its fences. */
export function splitAtCode(text: string): { isCode: boolean; rows: string[] }[] {
  const rows = text.split('\n');
  let from = 0;
  const stretches = findCodeBlocks(rows).flatMap(({ opener, closer, end }) => {
    const prose = { isCode: false, rows: rows.slice(from, opener.index) };
    from = end;
    return [prose, { isCode: closer !== undefined, rows: rows.slice(opener.index, end) }];
  });
  return [...stretches, { isCode: false, rows: rows.slice(from) }].filter((stretch) => stretch.rows.length > 0);
}

export function isFenceLine(text: string): boolean {
  return readFence(text.trimEnd(), 0)?.lead === 'nothing';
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
