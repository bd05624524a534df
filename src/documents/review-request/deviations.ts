import type { Block } from '../markdown/block.js';
import { readProse, trimBlocks } from '../markdown/slice.js';
import { holdsNothing, splitItems } from '../parts/read-values.js';
import { readOpening, splitFields } from '../parts/sections.js';
import type { Deviation } from './schema.js';
import { deviationKindOf, sourceOf } from './vocabulary.js';

const SIGN_OFF = /^\W{0,4}(?:let me know|hope th|i hope|feel free|would you like|want me to|thanks|thank you)/i;

/** What names no source is the word of whoever wrote the review, so it is a claim. */
export function readDeviations(blocks: Block[]): Deviation[] {
  const { lead, sections } = splitFields(withoutSignOff(blocks), sourceOf);
  const listed = (source: Deviation['source'], body: Block[]) =>
    splitItems(body).flatMap((item) => (saysNothing(item) ? [] : [{ source, text: readProse(item) }]));
  return [
    ...listed('claimed', lead),
    ...sections.flatMap(({ name, head, blocks: body }) => {
      const isAlone = readOpening(head, sourceOf)?.length === head.text.length;
      const [first, ...rest] = trimBlocks(body);
      if (isAlone && first && first.kind !== 'code') return listed(name, body);
      const next = rest.findIndex((block) => block.marker && block.depth <= head.depth);
      const own = first ? [first, ...(next < 0 ? rest : rest.slice(0, next))] : [];
      return [{ source: name, text: readProse(own) }, ...listed('claimed', next < 0 ? [] : rest.slice(next))];
    }),
  ];
}

/** Whether an item is "None", a subheading such as "Assumptions", or both. */
function saysNothing(item: Block[]): boolean {
  const { lead, sections } = splitFields(item, deviationKindOf);
  return holdsNothing(lead) && sections.every(({ blocks }) => holdsNothing(blocks));
}

/** This is the review's last section, so a chat's closing words may follow it. */
function withoutSignOff(blocks: Block[]): Block[] {
  const start = blocks.findLastIndex(({ kind, depth }) => kind !== 'text' || depth > 0);
  const isFenceEnd = blocks[start]?.kind === 'rule';
  const end = blocks.findIndex(
    ({ text, continues }, at) =>
      at > Math.max(start, 0) && !continues && (SIGN_OFF.test(text) || (isFenceEnd && text.endsWith('?'))),
  );
  return end < 0 ? blocks : trimBlocks(blocks.slice(0, end));
}
