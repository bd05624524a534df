import type { Block } from './block.js';
import { refuseMarkup, refuseText } from './limits.js';
import { buildOutline } from './outline.js';
import type { Problem } from './problem.js';
import { restore } from './restore.js';
import { buildSkeleton } from './skeleton.js';

/** A text that has been read once, for every kind of document to look at. */
export interface Source {
  text: string;
  blocks: Block[];
  /** Why it was not read at all. */
  refusal?: Problem;
  problems: Problem[];
}

/** Restores pasted text and outlines it. The fences on the lines numbered in `opened` hold the document, not code. */
export function readSource(text: string, opened: number[] = []): Source {
  const refused = (refusal: Problem) => ({ text, blocks: [], refusal, problems: [] });
  const textRefusal = refuseText(text);
  if (textRefusal) return refused(textRefusal);
  const { pieces, problems } = restore(text, opened);
  const parts = buildSkeleton(pieces);
  const markupRefusal = refuseMarkup(parts);
  return markupRefusal ? refused(markupRefusal) : { text, blocks: buildOutline(parts), problems };
}
