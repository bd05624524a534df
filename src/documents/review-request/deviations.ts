import type { Block } from '../../markdown/block.js';
import { readProse, trimBlocks } from '../../markdown/slice.js';
import { holdsNothing, splitItems } from '../parts/read-values.js';
import { readOpening, splitFields } from '../parts/sections.js';
import type { Deviation } from './schema.js';
import { deviationKindOf, sourceOf } from './vocabulary.js';

/** What names no source is the word of whoever wrote the review, so it is a claim. */
export function readDeviations(blocks: Block[]): Deviation[] {
  const { lead, sections } = splitFields(blocks, sourceOf);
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
