import type { Range } from '../diagnostic.js';
import { type Block, positionOf } from '../markdown/block.js';
import { trimBlocks } from '../markdown/slice.js';
import type { CheckReading } from './checks/list.js';
import type { Draft } from './draft.js';

/** Where the parts of a plan stand in its text. The lists are in the order of the plan's own. */
export interface PlanPositions {
  steps: {
    /** From the start of its heading's line to the end of its last line. */
    range: Range;
    /** The value of Files, without the label. Absent when the step has none. */
    files?: Range;
    /** The passages that make up its change. */
    change: Range[];
    /** Checks that share a sentence share its range. */
    verify: Range[];
  }[];
  finalAcceptance: Range[];
}

export function findPositions({ steps, finalChecks }: Draft): PlanPositions {
  const ofChecks = (readings: CheckReading[]) =>
    readings.filter(({ leftOut }) => !leftOut).flatMap(({ lines }) => rangeOf(lines));
  return {
    steps: steps.map(({ head, body, fileLines, passages, checks }) => {
      const [[files], [range = positionOf(head)]] = [rangeOf(fileLines), rangeOf([head, ...trimBlocks(body)])];
      return {
        range: { ...range, column: 1 },
        ...(files && { files }),
        change: passages.flatMap(rangeOf),
        verify: ofChecks(checks),
      };
    }),
    finalAcceptance: ofChecks(finalChecks),
  };
}

function rangeOf(blocks: Block[]): Range[] {
  const [first, last] = [blocks[0], blocks.at(-1)];
  if (!first || !last) return [];
  const { endLine, endColumn } = positionOf(last);
  return [{ ...positionOf(first), endLine, endColumn }];
}
