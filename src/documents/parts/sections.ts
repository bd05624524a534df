import { type Block, dropLead } from '../markdown/block.js';
import { readLabel, readTitle, type Title } from '../markdown/label.js';
import { trimBlocks } from '../markdown/slice.js';

type Vocabulary<Name> = (text: string) => Name | undefined;

/** A heading or label that a vocabulary knows. `text.slice(length)` is the start of what it introduces. */
interface Opening<Name> {
  name: Name;
  style: Title['style'];
  length: number;
}

export interface Section<Name> {
  name: Name;
  head: Block;
  blocks: Block[];
}

const BOLD_BEFORE_DASH = /^\*\*([^*]{1,60})\*\* [—–-] /;
const STYLES_BY_STRENGTH: Title['style'][] = ['heading', 'bold', 'bare'];

/** Reads `## Name`, `**Name**`, a bare `Name` or `Name: value`. */
export function readOpening<Name>(block: Block, nameOf: Vocabulary<Name>): Opening<Name> | undefined {
  if (block.quoted || block.kind === 'code' || block.kind === 'rule') return undefined;
  const dashed = BOLD_BEFORE_DASH.exec(block.text);
  const label = dashed ? { name: dashed[1] ?? '', length: dashed[0].length } : readLabel(block.text);
  const labelled = label && nameOf(label.name);
  if (labelled) {
    const style = block.kind === 'heading' ? 'heading' : block.text.startsWith('**') ? 'bold' : 'bare';
    return { name: labelled, style, length: label.length };
  }
  const title = readTitle(block.marker ? { ...block, marker: '' } : block);
  if (!title || (block.marker && title.style === 'bare')) return undefined;
  const name = nameOf(title.text);
  return name ? { name, style: title.style, length: block.text.length } : undefined;
}

/** Splits at every heading or label that the vocabulary knows. `lead` is what stands before the first. */
export function splitFields<Name>(blocks: Block[], nameOf: Vocabulary<Name>, mayOpen = (_block: Block) => true) {
  return splitAt(blocks, (block) => (mayOpen(block) ? readOpening(block, nameOf) : undefined));
}

/**
 * Splits a document into its sections. A name's most strongly marked line opens it, so that a line of prose or output
 * that reads `Diff` opens nothing where there is a `## Diff`. A name is there twice only if it is a heading twice.
 */
export function splitSections<Name>(blocks: Block[], nameOf: Vocabulary<Name>): Section<Name>[] {
  const candidates = blocks.flatMap((block) => {
    const opening = block.depth <= 1 && readOpening(block, nameOf);
    return opening && (block.depth === 0 || block.continues || opening.style !== 'bare') ? [{ block, opening }] : [];
  });
  const strength = ({ block, opening }: (typeof candidates)[number]) =>
    STYLES_BY_STRENGTH.indexOf(opening.style) * 10 + block.level + Math.min(block.indent, 3);
  const best = new Map<Name, number>();
  const openings = new Map<Block, Opening<Name>>();
  for (const candidate of candidates.toSorted((a, b) => strength(a) - strength(b))) {
    const { block, opening } = candidate;
    const isRepeatedHeading = opening.style === 'heading' && best.get(opening.name) === strength(candidate);
    if (best.has(opening.name) && !isRepeatedHeading) continue;
    best.set(opening.name, strength(candidate));
    openings.set(block, opening);
  }
  return splitAt(blocks, (block) => openings.get(block)).sections;
}

/** The blocks of the first section with this name; none if there is no such section. */
export function blocksOf<Name>(sections: Section<Name>[], name: Name): Block[] {
  return trimBlocks(sections.find((section) => section.name === name)?.blocks ?? []);
}

function splitAt<Name>(blocks: Block[], open: (block: Block) => Opening<Name> | undefined) {
  const lead: Block[] = [];
  const sections: Section<Name>[] = [];
  for (const block of blocks) {
    const opening = open(block);
    if (opening) sections.push({ name: opening.name, head: block, blocks: [dropLead(block, opening.length)] });
    else (sections.at(-1)?.blocks ?? lead).push(block);
  }
  return { lead, sections };
}
