import { type Inline, sliceInline } from '../../markdown/inline.js';

/** A line of a list of files, and how far it is indented. */
export interface ListLine extends Inline {
  indent: number;
}

/** The indentation and the branches that `tree` draws. */
const BRANCHES = /^[\s│]*(?:[├└]─+|\|-+|\+-+)?\s*/;
const ONLY_A_FOLDER = /^`?([^\s`*]+\/)`?:?$/;

export function readListLine(line: Inline, indent: number): ListLine {
  const { length } = BRANCHES.exec(line.text)?.[0] ?? '';
  return { ...sliceInline(line, length, line.text.trimEnd().length), indent: indent + length };
}

/**
 * Gives each line's paths, where a folder with paths indented under it only says where those are. Taken as a path of
 * its own, the folder would allow an edit of anything in it.
 */
export function resolveFolders(lines: (ListLine & { paths: string[] })[]): string[] {
  const open: { folder: string; indent: number }[] = [];
  return lines.flatMap(({ text, indent, paths }, at) => {
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const base = open.at(-1)?.folder ?? '';
    const within = (path: string) => (path.startsWith(base) ? path : base + path);
    const folder = ONLY_A_FOLDER.exec(text)?.[1];
    const next = lines[at + 1];
    if (!folder || !next || next.indent <= indent || next.paths.length === 0) return paths.map(within);
    open.push({ folder: within(folder), indent });
    return [];
  });
}
