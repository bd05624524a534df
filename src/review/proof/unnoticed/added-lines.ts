import { diffArrays } from 'diff';

/** A rewrite that is larger than this would take seconds to compare. */
const MOST_CHANGED_LINES = 3000;

interface EditedFile {
  path: string;
  before: string;
  now: string;
}

/** The numbers of each file's new lines. A line that was only moved, indented or taken from another file is not new. */
export function findAddedLines(files: EditedFile[]): Map<string, Set<number>> {
  const compared = files.map(({ path, before, now }) => ({
    path,
    parts: diffArrays(linesOf(before), linesOf(now), { maxEditLength: MOST_CHANGED_LINES }) ?? [],
  }));
  const removed = new Set(compared.flatMap(({ parts }) => parts.flatMap((part) => (part.removed ? part.value : []))));
  return new Map(
    compared.map(({ path, parts }) => {
      const rows = parts.flatMap((part) => (part.removed ? [] : part.value.map((text) => ({ text, ...part }))));
      return [path, new Set(rows.flatMap(({ text, added }, index) => (added && !removed.has(text) ? index + 1 : [])))];
    }),
  );
}

function linesOf(text: string): string[] {
  return text.split('\n').map((line) => line.trim());
}
