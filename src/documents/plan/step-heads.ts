import type { Block } from '../../markdown/block.js';
import { readBold, readLabel } from '../../markdown/label.js';
import { type FieldName, looksLikeCode, readFieldLabel } from './fields.js';
import { type Head, isNumberedItem, rankOf } from './heads.js';
import type { StepTitle } from './step-title.js';

export type StepHead = Head & {
  step: StepTitle;
  /** Its line is the step's first field, not a title. */
  untitled?: true;
};

const NUMBERED_TITLE = /^[(（]?([\d０-９]{1,3})(?:[.)）:：]\s+|[、．）：]\s*|\.(?=\D)|\ufe0f?\u20e3[.:]?\s*)/;
const PLAIN_NUMBER = /^\d+$/;

/** The lines that open the plan's steps. */
export function findStepHeads(blocks: Block[], heads: Head[]): StepHead[] {
  const [section] = heads.filter((head) => head.section === 'steps' && head.style !== 'label').sort(byRank);
  const unworded = section ? findUnworded(blocks, heads, section) : [];
  const worded = findWorded(blocks, heads, section);
  const [firstUnworded, firstWorded] = [unworded[0], worded[0]];
  if (!firstUnworded || !firstWorded) return firstWorded ? worded : unworded;
  const holdsTheWorded = firstUnworded.index < firstWorded.index && fieldBelow(blocks, firstUnworded) !== undefined;
  return holdsTheWorded ? unworded : worded;
}

/** Steps that are called `Step 1`, `Task 1` and so on. Finer steps inside them, and lists of them, do not count. */
function findWorded(blocks: Block[], heads: Head[], section: Head | undefined): StepHead[] {
  const all = heads.filter((head): head is StepHead => head.step !== undefined);
  const inSection = all.filter((head) => head.index > (section?.index ?? -1));
  const startsOutside = all.some(
    (head) => head.index < (section?.index ?? -1) && head.step.word === 'task' && head.style === 'heading',
  );
  const candidates = inSection.length > 0 && !startsOutside ? inSection : all;
  const first = candidates.toSorted((a, b) => preference(a, section) - preference(b, section))[0];
  if (!first) return [];
  const start = candidates.find((head) => isSibling(head, first, section)) ?? first;
  const steps: StepHead[] = [];
  let isClosed = false;
  for (const head of heads) {
    if (head.index < start.index) continue;
    isClosed = head.section === 'finalAcceptance' || head.section === 'stopConditions' || isClosed;
    const step = head.step ?? untitledStep(head.text);
    const isUnmarked = head.step ? step.word === first.step.word : !isClosed && isLevelWith(head, first);
    const isStep = isSibling(head, first, section) || (isUnmarked && fieldBelow(blocks, head) === 'files');
    if (isStep) steps.push({ ...head, step });
  }
  return steps;
}

/** Lower is better. In text without markup, a line that starts with `#` is a comment in code. */
function preference(head: StepHead, section: Head | undefined): number {
  const isDoubtful = head.step.word === 'phase' || (head.block.level === 1 && section?.block.level !== 1);
  if (section?.style === 'bare') return isDoubtful ? 1 : 0;
  return rankOf(head) + (isDoubtful ? 25 : 0);
}

function isSibling(head: Head, first: StepHead, section: Head | undefined): boolean {
  if (head.step?.word !== first.step.word || head.style !== first.style) return false;
  if (head.block.level === first.block.level) return true;
  if (head.block.level < first.block.level) return head.block.level > (section?.block.level ?? 1);
  return PLAIN_NUMBER.test(head.step.number) && head.step.separated && head.step.number > first.step.number;
}

function isLevelWith(head: Head, first: Head): boolean {
  return (
    head.style === 'heading' && head.block.level === first.block.level && !head.section && !readFieldLabel(head.block)
  );
}

/** Steps that are only the subheadings or the numbered items of the Steps section, or lines that lost their numbers. */
function findUnworded(blocks: Block[], heads: Head[], section: Head): StepHead[] {
  const end = heads.find((head) => head.index > section.index && endsSteps(head, section))?.index;
  const lines = blocks.map((block, index) => ({ block, index })).slice(section.index + 1, end);
  const subheadings = lines.filter(
    ({ block }) => block.level > section.block.level && block.depth === 0 && !readFieldLabel(block),
  );
  const depth = lines.find(({ block }) => isNumberedItem(block))?.block.depth;
  const items = lines.filter(({ block }) => isNumberedItem(block) && block.depth === depth);
  const field = lines.find(({ block }) => readFieldLabel(block));
  const before = (line: { index: number } | undefined) =>
    line !== undefined && line.index <= (field?.index ?? Infinity);
  const [heading, item] = [subheadings[0], items[0]];
  if (section.style === 'heading' && before(heading)) {
    return subheadings
      .filter(({ block }) => block.level === heading?.block.level)
      .map((line) => toStepHead(line, 'heading'));
  }
  const holdsFields = !field || field === item || field.block.indent > (item?.block.indent ?? 0);
  if (before(item) && holdsFields) return items.map((line) => toStepHead(line, 'item'));
  const opening = field && readFieldLabel(field.block)?.name;
  return lines.flatMap((line, at) => {
    if (!opening || readFieldLabel(line.block)?.name !== opening) return [];
    if (looksLikeCode(line.block) && !looksLikeCode(field.block)) return [];
    const above = lines[at - 1];
    return toStepHead(above?.block.kind === 'text' && !startsWithField(above.block) ? above : line, 'bare');
  });
}

function endsSteps(head: Head, section: Head): boolean {
  if (head.step) return false;
  if (head.style === 'heading' && head.block.level <= section.block.level) return true;
  const isClosing = head.section === 'finalAcceptance' || head.section === 'stopConditions' || head.section === 'other';
  return isClosing && !readFieldLabel(head.block);
}

function toStepHead({ block, index }: { block: Block; index: number }, style: Head['style']): StepHead {
  if (startsWithField(block)) return { index, block, style, text: '', step: untitledStep(''), untitled: true };
  const text = readBold(block.text) ?? block.text;
  return {
    index,
    block,
    style: style === 'bare' && text !== block.text ? 'bold' : style,
    text,
    step: untitledStep(text, block),
  };
}

/** A line that only says "Verification", where a title is due, is that title. */
function startsWithField(block: Block): boolean {
  return readFieldLabel(block) !== undefined && readLabel(block.text) !== undefined;
}

function untitledStep(text: string, block?: Block): StepTitle {
  const [lead = '', digits] = NUMBERED_TITLE.exec(text) ?? [];
  // Markdown lets every item be numbered 1, so that number says nothing.
  const listed = Number.parseInt(block?.marker ?? '', 10);
  const number = digits?.normalize('NFKC') ?? (listed > 1 ? String(listed) : '');
  const title = text.slice(lead.length);
  return { word: 'step', number, label: number && `Step ${number}`, title: readBold(title) ?? title, separated: true };
}

function fieldBelow(blocks: Block[], head: Head): FieldName | undefined {
  const next = blocks[head.index + 1];
  return next && readFieldLabel(next)?.name;
}

function byRank(a: Head, b: Head): number {
  return rankOf(a) - rankOf(b);
}
