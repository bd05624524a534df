import type { Diagnostic, Range } from '../diagnostic.js';
import { type Block, positionOf } from '../markdown/block.js';
import { findInBlocks } from '../markdown/slice.js';

export type Path = (string | number)[];

/** Collects what is wrong with a plan, and where each of its values came from. */
export class Report {
  readonly diagnostics: Diagnostic[] = [];
  readonly #places = new Map<string, Block[]>();
  readonly #start: Range;

  constructor(start: Range) {
    this.#start = start;
  }

  add(problem: Omit<Diagnostic, keyof Range>, at: Block | Range = this.#start): void {
    this.diagnostics.push({ ...problem, ...('kind' in at ? positionOf(at) : at) });
  }

  /** Records the blocks that the value at `path` was read from, and hands that value on. */
  place(path: Path, blocks: Block[]): undefined;
  place<Value>(path: Path, blocks: Block[], value: Value): Value;
  place<Value>(path: Path, blocks: Block[], value?: Value): Value | undefined {
    this.#places.set(path.join('.'), blocks);
    return value;
  }

  /** Where the value at `path`, or `needle` in it, stands. For a value that the text lacks, where its parent stands. */
  locate = (path: Path, needle?: string): Range => {
    for (let length = path.length; length > 0; length -= 1) {
      const blocks = this.#places.get(path.slice(0, length).join('.')) ?? [];
      const first = blocks.find(({ text }) => text !== '') ?? blocks[0];
      if (first) return (needle ? findInBlocks(blocks, needle) : undefined) ?? positionOf(first);
    }
    return this.#start;
  };
}
