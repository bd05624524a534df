import type { Diagnostic } from '../diagnostic.js';
import { type Block, positionOf } from '../markdown/block.js';
import { type Fault, place } from '../parts/reading.js';

/** The words `block.text.slice(index, index + length)`. */
export interface Words {
  block: Block;
  index: number;
  length: number;
}

/** Places a fault on some words of a line, where `place` would reach to its end. */
export function placeWords(fault: Fault, { block, index, length }: Words): Diagnostic {
  const placed = place(fault, block, index);
  if (block.kind === 'code') return placed;
  return { ...placed, endLine: placed.line, endColumn: positionOf(block, index + length - 1).column + 1 };
}
