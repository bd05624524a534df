import { type Block, dropLead, isInItem } from '../../markdown/block.js';
import { readLabel } from '../../markdown/label.js';
import { fieldName } from './vocabulary.js';

export type FieldName = NonNullable<ReturnType<typeof fieldName>>;

/** A label in a step and all that follows it, up to the next label. */
export interface Field {
  name: FieldName;
  /** The label's whole line. */
  label: Block;
  /** What follows the label on its line, and then the blocks below. */
  value: Block[];
}

const BULLET = /^\D/;
/** `**Type:** auto | **Files:** …` */
const LATER_LABEL = / \| (?=\*\*)/;

/** The field that a line opens, as `Files: …` or as a line of its own such as `#### Files`. */
export function readFieldLabel(block: Block): { name: FieldName; length: number } | undefined {
  if (block.quoted || block.kind === 'code' || block.kind === 'rule') return undefined;
  const label = readLabel(block.text);
  const name = label ? fieldName(label.name) : block.text.includes('`') ? undefined : fieldName(block.text);
  if (name && (label || !block.marker || block.text.startsWith('**')))
    return { name, length: label?.length ?? block.text.length };
  const later = label && block.text.startsWith('**') ? LATER_LABEL.exec(block.text) : null;
  if (!later) return undefined;
  const start = later.index + later[0].length;
  const second = readLabel(block.text.slice(start));
  return second && fieldName(second.name) === 'files' ? { name: 'files', length: start + second.length } : undefined;
}

/** Cuts a step's blocks at its labels. `lead` is what stands before the first. */
export function splitFields(body: Block[], lostMarkup: boolean): { lead: Block[]; fields: Field[] } {
  const lead: Block[] = [];
  const fields: Field[] = [];
  for (const block of body) {
    const open = fields.at(-1);
    const found = readFieldLabel(block);
    if (found && !isContent(block, found.name, open, fields[0], lostMarkup)) {
      fields.push({ name: found.name, label: block, value: [dropLead(block, found.length)] });
    } else (open?.value ?? lead).push(block);
  }
  return { lead, fields };
}

/** A line that looks like a label, but belongs to the field above it. */
function isContent(
  block: Block,
  name: FieldName,
  open: Field | undefined,
  first: Field | undefined,
  lostMarkup: boolean,
): boolean {
  if (!open || !first) return false;
  // Where the real labels lost their bullets, one that has a bullet stood in a code block.
  if (lostMarkup && block.marker === '-' && !first.label.marker) return true;
  const { marker, depth } = open.label;
  if (open.name === 'change') return (BULLET.test(marker) && isInItem(block, open.label)) || name === 'note';
  return block.marker !== '' && block.depth > depth && name === 'note';
}
