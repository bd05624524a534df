import type { Block } from './block.js';
import { refuseMarkup, refuseText } from './limits.js';
import type { Line } from './line.js';
import { dropAnchors } from './paste/anchors.js';
import { restore } from './paste/restore.js';
import type { Problem } from './range.js';
import { readBlocks } from './structure/outline.js';
import { writeParts } from './structure/rows.js';

/** A text that has been read once, for every kind of document to look at. */
export interface Source {
  text: string;
  frontMatter: Line[];
  blocks: Block[];
  /** Why it was not read at all. */
  refusal?: Problem;
  problems: Problem[];
}

/** Repairs pasted text and parses it. The fences on the lines numbered in `opened` hold the document, not code. */
export function readSource(text: string, opened: number[] = []): Source {
  const refused = (refusal: Problem) => ({ text, frontMatter: [], blocks: [], refusal, problems: [] });
  const textRefusal = refuseText(text);
  if (textRefusal) return refused(textRefusal);
  const { frontMatter, pieces, problems } = restore(text, opened);
  const parts = writeParts(pieces);
  const markupRefusal = refuseMarkup(parts);
  if (markupRefusal) return refused(markupRefusal);
  return { text, frontMatter, blocks: dropAnchors(readBlocks(parts)), problems };
}
