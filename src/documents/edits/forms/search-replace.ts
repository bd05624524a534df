import { isFenceLine } from '../../markdown/fence.js';
import type { Edit } from '../edit.js';
import { indentOf, isBlank } from '../placing/text-file.js';
import { dedent } from '../reading/fences.js';
import type { Snippet } from '../reading/lead-in.js';
import { readPathAbove, undressPath } from '../reading/path-line.js';

const OPENING = /^(<{5,}) ?SEARCH>?$/;
const CLOSING = /^(>{5,}) ?REPLACE$/;
const DIVIDER = /^={5,}$/;
const ONLY_WORDS = /^\w+(?: \w+)+\W*$/;

const CUT_OFF = 'The block is cut off: it has no `>>>>>>> REPLACE` line.';
const NO_DIVIDER = 'The block has no `=======` line as long as its `<<<<<<<`.';
const TWO_DIVIDERS =
  'The block has more than one `=======` line. If the others are text, make all three of its markers longer.';
const STRAY_TEXT = 'The fence holds text outside its blocks. Only a path may stand before `<<<<<<< SEARCH`.';
const NO_PATH = "The block names no file. Put the path on the fence's first line.";

export function isMarker(line: string): boolean {
  return OPENING.test(line.trim()) || CLOSING.test(line.trim());
}

/** Markers further down that are indented, or in a fence of their own, belong to the text of a file. */
function holdsBlocks(lines: string[]): boolean {
  const before = lines.slice(0, Math.max(0, lines.findIndex(isMarker)));
  const marker = lines[before.length] ?? '';
  if (!isMarker(marker) || before.some(isFenceLine)) return false;
  return indentOf(marker) === '' || before.filter((line) => !isBlank(line)).length <= 1;
}

/** One or more SEARCH/REPLACE blocks. Each is for the path above it, or else for the file of the block before. */
export function readSearchReplace(snippet: Snippet, target: string | undefined): Edit[] | undefined {
  if (!holdsBlocks(snippet.lines)) return undefined;
  const lines = dedentMarkers(snippet.lines);
  const edits: Edit[] = [];
  let path = readPathAbove(snippet.lead) ?? target;
  for (let from = 0; lines.some((line, index) => index >= from && !isBlank(line)); ) {
    const start = lines.findIndex((line, index) => index >= from && OPENING.test(line.trimEnd()));
    const [head, ...stray] = lines.slice(from, start < 0 ? undefined : start).filter((line) => !isBlank(line));
    const refuse = (message: string): Edit[] => [
      ...edits,
      { kind: 'refused', path: path ?? '', message, block: lines.slice(from).join('\n') },
    ];
    if (start < 0 || stray.length > 0 || ONLY_WORDS.test(head ?? '')) return refuse(STRAY_TEXT);
    if (head) path = undressPath(head);
    if (!path) return refuse(NO_PATH);
    const width = OPENING.exec(lines[start]?.trimEnd() ?? '')?.[1]?.length ?? 0;
    const end = lines.findIndex((line, index) => index > start && widthOfMarker(line) === width);
    if (!CLOSING.test(lines[end]?.trimEnd() ?? '')) return refuse(CUT_OFF);
    edits.push(readBlock(path, lines.slice(start, end + 1), '='.repeat(width)));
    from = end + 1;
  }
  return edits;
}

/** The text moves left with its markers only if all of it can, or its lines would move against each other. */
function dedentMarkers(lines: string[]): string[] {
  const first = lines.findIndex(isMarker);
  const indent = indentOf(lines[first] ?? '');
  const isPath = (index: number) => OPENING.test(lines[index + 1]?.trim() ?? '');
  const movesAll = lines
    .slice(first)
    .every((line, at) => isBlank(line) || line.startsWith(indent) || isPath(first + at));
  return lines.map((line) => (movesAll || isMarker(line) || DIVIDER.test(line.trim()) ? dedent(line, indent) : line));
}

function widthOfMarker(line: string): number | undefined {
  return (OPENING.exec(line.trimEnd()) ?? CLOSING.exec(line.trimEnd()))?.[1]?.length;
}

function readBlock(path: string, lines: string[], divider: string): Edit {
  const block = [path, ...lines].join('\n');
  const body = lines.slice(1, -1);
  const isDivider = (line: string) => line.trimEnd() === divider;
  const middle = body.findIndex(isDivider);
  if (middle < 0) return { kind: 'refused', path, block, message: NO_DIVIDER };
  const [old, fresh] = [body.slice(0, middle), body.slice(middle + 1)];
  const creates = old.every(isBlank);
  const hasTwo = creates ? endsWithDivider(fresh, divider) : fresh.some(isDivider);
  if (hasTwo) return { kind: 'refused', path, block, message: TWO_DIVIDERS };
  if (creates) return { kind: 'create', path, block, lines: fresh };
  return { kind: 'replace', path, block, old, lines: fresh, divider };
}

/** A new file may underline its headings. As its last line, that is likely only under a heading of the same length. */
function endsWithDivider(lines: string[], divider: string): boolean {
  const [last, above] = lines.filter((line) => !isBlank(line)).reverse();
  return last?.trimEnd() === divider && above?.length !== divider.length;
}
