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

/** `text.slice(length)` is the value. */
interface FieldLabel {
  name: FieldName;
  length: number;
}

const BULLET = /^\D/;
/** `**Type:** auto | **Files:** …` */
const LATER_LABEL = /(?<= \| )\*\*/;
/** `**Verify the red state**:` */
const QUALIFIED_VERIFY = /^Verify [a-z]/;

/** The field that a line opens, as `Files: …` or as a line of its own such as `#### Files`. */
export function readFieldLabel(block: Block): FieldLabel | undefined {
  const { text, marker, kind, quoted } = block;
  if (quoted || kind === 'code' || kind === 'rule') return undefined;
  const label = readLabel(text);
  const isBold = text.startsWith('**');
  if (!label) {
    const name = text.includes('`') || (marker && !isBold) ? undefined : fieldName(text);
    return name && { name, length: text.length };
  }
  const name = isBold && !marker && QUALIFIED_VERIFY.test(label.name) ? 'verify' : fieldName(label.name);
  if (name) return { name, length: label.length };
  return isBold ? readLaterFiles(text) : undefined;
}

function readLaterFiles(text: string): FieldLabel | undefined {
  const start = text.search(LATER_LABEL);
  const label = start < 0 ? undefined : readLabel(text.slice(start));
  return label && fieldName(label.name) === 'files' ? { name: 'files', length: start + label.length } : undefined;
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
  // Where the real labels lost their markdown bullets, a label that has one stood in a code block.
  if (lostMarkup && hasMarkdownBullet(block) && !hasMarkdownBullet(first.label)) return true;
  const { marker, depth } = open.label;
  if (open.name === 'change') return (BULLET.test(marker) && isInItem(block, open.label)) || name === 'note';
  return block.marker !== '' && block.depth > depth && name === 'note';
}

function hasMarkdownBullet({ marker, lines }: Block): boolean {
  return marker === '-' && !lines[0]?.hadBullet;
}
