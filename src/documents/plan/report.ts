import { type Block, positionOf } from '../../markdown/block.js';
import { findInBlocks } from '../../markdown/slice.js';
import type { Diagnostic, Range } from '../diagnostic.js';

export type Path = (string | number)[];

/** Collects what is wrong with a plan, and where each of its values came from. */
export interface Report {
  diagnostics: Diagnostic[];
  add(finding: Omit<Diagnostic, keyof Range>, at: Block | Range | undefined): void;
  /** Records the blocks that the value at `path` was read from. */
  place(path: Path, blocks: Block[]): void;
  /** Where the value at `path`, or `needle` in it, stands. For a value that the text lacks, where its parent stands. */
  locate(path: Path, needle?: string): Range;
}

export function createReport(start: Range): Report {
  const diagnostics: Diagnostic[] = [];
  const places = new Map<string, Block[]>();
  return {
    diagnostics,
    add(finding, at = start) {
      diagnostics.push({ ...finding, ...('kind' in at ? positionOf(at) : at) });
    },
    place(path, blocks) {
      places.set(path.join('.'), blocks);
    },
    locate(path, needle) {
      for (let length = path.length; length > 0; length -= 1) {
        const blocks = places.get(path.slice(0, length).join('.')) ?? [];
        const first = blocks.find(({ text }) => text !== '') ?? blocks[0];
        if (first) return (needle ? findInBlocks(blocks, needle) : undefined) ?? positionOf(first);
      }
      return start;
    },
  };
}
