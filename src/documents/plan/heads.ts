import type { Block } from '../../markdown/block.js';
import { mayBeName, readBold, readTitle } from '../../markdown/label.js';
import { type FieldName, readFieldLabel } from './fields.js';
import { readPlanLabel } from './label.js';
import { readStepTitle, type StepTitle } from './step-title.js';
import { borrowedSection, ownSection } from './vocabulary.js';

export type SectionName = NonNullable<ReturnType<typeof ownSection> | ReturnType<typeof borrowedSection>>;

/** From the surest mark of a heading to the weakest. A `label` has its value on the same line; an `item` is in a list. */
const STYLES = ['heading', 'bold', 'bare', 'label', 'item'] as const;

/** A line that may open a section or a step. Whether it does depends on the lines around it. */
export interface Head {
  index: number;
  block: Block;
  style: (typeof STYLES)[number];
  text: string;
  /** Where a label's value starts. */
  valueAt?: number;
  section?: SectionName | undefined;
  step?: StepTitle | undefined;
}

const TITLE_WITH_SUBJECT = /^([^:：–—]{2,40}?)\s*(?:[:：–—]| - )/;
const OPENING_FIELDS: (FieldName | undefined)[] = ['files', 'action'];
const NUMBERED_MARKER = /^\d/;

export function findHeads(blocks: Block[]): Head[] {
  const heads: Head[] = [];
  blocks.forEach((block, index) => {
    const head = readHead(block, index, blocks[index + 1]);
    if (!head) return;
    // "3. Verification" above a list of files is a step, and no section.
    const next = blocks[index + 1];
    const isStep =
      head.section &&
      head.section !== 'steps' &&
      isNumberedOrBare(head) &&
      next &&
      OPENING_FIELDS.includes(readFieldLabel(next)?.name);
    if (!isStep) heads.push(head);
    else if (head.style !== 'bare' && head.style !== 'item') heads.push({ ...head, section: undefined });
  });
  return heads;
}

/** Orders heads by how surely they are one: lower is surer. */
export function rankOf({ style, block }: Head): number {
  return STYLES.indexOf(style) * 10 + block.level;
}

/** Whether the title names planrelay's format, with or without a subject after it. */
export function isOwnTitle(text: string): boolean {
  return ownSection(text) === 'title' || ownSection(TITLE_WITH_SUBJECT.exec(text)?.[1] ?? '') === 'title';
}

export function isNumberedItem(block: Block): boolean {
  return NUMBERED_MARKER.test(block.marker);
}

function readHead(block: Block, index: number, next: Block | undefined): Head | undefined {
  if (block.marker)
    return block.depth === 1 && !block.quoted && block.kind !== 'code' ? readItem(block, index) : undefined;
  const title = block.depth === 0 || block.lazy ? readTitle(block) : undefined;
  if (!title) return undefined;
  const { text, style } = title;
  const step = readStepTitle(text);
  if (step && (step.separated || style !== 'bare' || (next && readFieldLabel(next)?.name === 'files'))) {
    return { index, block, text, step, style: block.text.startsWith('**') && style === 'bare' ? 'bold' : style };
  }
  const label = readPlanLabel(block.text);
  if (style === 'bare' && !label && !mayBeName(text) && !isOwnTitle(text)) return undefined;
  const hasValue = label && label.length < block.text.length;
  const section = isOwnTitle(text) ? 'title' : nameSection(hasValue ? label.name : text);
  if (hasValue && section !== 'title' && (section || (style === 'bare' && block.text.startsWith('**')))) {
    const labelStyle = style === 'heading' ? style : 'label';
    return { index, block, style: labelStyle, text: label.name, valueAt: label.length, section };
  }
  return section || style !== 'bare' ? { index, block, style, text, section } : undefined;
}

function isNumberedOrBare({ style, text, section }: Head): boolean {
  return style === 'item' || NUMBERED_MARKER.test(text) || (style === 'bare' && section === 'finalAcceptance');
}

function readItem(block: Block, index: number): Head | undefined {
  const text = readBold(block.text) ?? block.text;
  const step = readStepTitle(text);
  if (step?.separated) return { index, block, style: 'item', text, step };
  const section = isNumberedItem(block) ? nameSection(text) : undefined;
  return section && { index, block, style: 'item', text, section };
}

function nameSection(text: string): SectionName | undefined {
  return ownSection(text) ?? borrowedSection(text);
}
