import { type FilePatch, pathOf, type Row } from '../../workspace/git/read-patch.js';

/** Beside each new line, room for the line that took its place, and this many more. */
const SPARE_LINES = 1;

/** The changed lines that a review has shown so far, so that it shows no diff twice. */
export class ShownLines {
  readonly #keys = new Set<string>();

  constructor(diff: FilePatch[]) {
    for (const file of diff) this.#add(file, file.hunks.flat());
  }

  /**
   * Sorts the changes in `files`. Those with a line that is shown nowhere yet make `excerpt`, and count as shown from
   * then on. Of the others, only the places are given.
   */
  take(files: FilePatch[]): { excerpt: string; shownAt: string[] } {
    const excerpts: string[] = [];
    const shownAt: string[] = [];
    for (const file of files) {
      for (const rows of file.hunks.flatMap(changesIn)) {
        const place = `${pathOf(file)}:${rows[0]?.after}`;
        const fresh = rows.filter((row) => row.text.trim() !== '' && !this.#keys.has(keyOf(file, row)));
        if (fresh.length === 0) shownAt.push(place);
        else excerpts.push(writeChange(place, rows, fresh));
        this.#add(file, rows);
      }
    }
    return { excerpt: excerpts.join('\n'), shownAt };
  }

  #add(file: FilePatch, rows: Row[]): void {
    for (const row of rows) if (row.mark !== ' ') this.#keys.add(keyOf(file, row));
  }
}

function writeChange(place: string, rows: Row[], fresh: Row[]): string {
  const isBrief = rows.length <= 2 * fresh.length + SPARE_LINES;
  const head = `@@ ${place}${isBrief ? '' : ' (only the lines that the Diff lacks)'} @@`;
  return [head, ...(isBrief ? rows : fresh).map(({ mark, text }) => `${mark}${text}`)].join('\n');
}

/** Each run of removed and added lines. */
function changesIn(hunk: Row[]): Row[][] {
  const changes: Row[][] = [[]];
  for (const row of hunk) {
    if (row.mark === ' ') changes.push([]);
    else changes.at(-1)?.push(row);
  }
  return changes.filter((rows) => rows.length > 0);
}

function keyOf(file: FilePatch, { mark, text }: Row): string {
  return `${mark === '-' ? file.from : file.to}\n${mark}${text}`;
}
