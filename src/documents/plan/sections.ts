import { type Block, dropLead } from '../../markdown/block.js';
import { isResultOfCheck, readFieldLabel } from './fields.js';
import { type Head, rankOf, type SectionName } from './heads.js';
import { findStepHeads, type StepHead } from './step-heads.js';

/** A head and the blocks under it. */
export interface Part<Opening = Head> {
  head: Opening;
  body: Block[];
}

/** A plan cut into its parts. */
export interface Layout {
  /** What stands before the first section. */
  preface: Block[];
  sections: Part[];
  steps: Part<StepHead>[];
  /** Its headings are plain lines, as in text that was copied from a rendered page. */
  lostMarkup: boolean;
}

/** The sections that can follow the steps without being marked as a heading. */
const CLOSING_SECTIONS: (SectionName | undefined)[] = ['finalAcceptance', 'stopConditions', 'doNot', 'other'];

/** Cuts `blocks`, which start after the plan's title, into sections and steps. */
export function layOut(blocks: Block[], heads: Head[]): Layout {
  const stepHeads = findStepHeads(blocks, heads);
  const [firstStep] = stepHeads;
  const opening = heads.filter((head) => head.section && head.index < (firstStep?.index ?? Infinity));
  const lostMarkup = firstStep?.style !== 'heading' && opening.length > 0 && opening.every((head) => !isMarked(head));
  const hashIsCode = lostMarkup && firstStep?.style !== 'bold';
  const usable = heads.filter((head) => !hashIsCode || head.style !== 'heading');
  const sectionHeads = chooseSectionHeads(usable, stepHeads);
  const starts = [...sectionHeads, ...stepHeads].map(({ index }) => index).sort((a, b) => a - b);
  const ends = new Map(starts.map((start, at) => [start, starts[at + 1]]));
  const below = (head: Head) => blocks.slice(head.index + 1, ends.get(head.index));
  return {
    preface: blocks.slice(0, starts[0]),
    sections: sectionHeads.map((head) => ({
      head,
      body: head.valueAt === undefined ? below(head) : [dropLead(head.block, head.valueAt), ...below(head)],
    })),
    steps: stepHeads.map((head) => ({ head, body: head.untitled ? [head.block, ...below(head)] : below(head) })),
    lostMarkup: hashIsCode && !blocks.some(({ kind }) => kind === 'code'),
  };
}

function chooseSectionHeads(heads: Head[], steps: StepHead[]): Head[] {
  const stepAt = new Map(steps.map((step) => [step.index, step]));
  const [first, last] = [steps[0]?.index ?? Infinity, steps.at(-1)?.index ?? Infinity];
  const mayBeInStep = ({ block }: Head) => readFieldLabel(block) || (block.continues && isResultOfCheck(block.text));
  const isWellPlaced = (head: Head) =>
    head.index < first || (head.index > last && CLOSING_SECTIONS.includes(head.section) && !mayBeInStep(head));
  const isSurest = findSurest(heads.filter((head) => head.section && isWellPlaced(head)));
  const fieldHeadings = new Set(
    heads.filter((head) => head.index > first && head.index < last).map(({ text }) => text),
  );
  const chosen: Head[] = [];
  let open: Head | undefined;
  let level = 6;
  for (const head of heads) {
    const step = stepAt.get(head.index);
    if (step) {
      open = step;
      level = step.block.level || level;
      continue;
    }
    const inStep = open !== undefined && stepAt.has(open.index);
    const isField = inStep && readFieldLabel(head.block) && (head.index < last || fieldHeadings.has(head.text));
    const endsOpen = head.style === 'heading' ? head.block.level <= level : !inStep && endsUnmarked(head, open);
    if (isField || !(endsOpen || isSurest(head, open))) continue;
    chosen.push(head);
    open = head;
    level = head.block.level || (head.style === 'label' ? 6 : level);
  }
  return chosen;
}

/** A section is opened by the surest of the lines that name it: with `## Goal`, a line `Goal: …` is only text. */
function findSurest(named: Head[]): (head: Head, open: Head | undefined) => boolean {
  const best = new Map<SectionName | undefined, number>();
  for (const head of named) best.set(head.section, Math.min(rankOf(head), best.get(head.section) ?? Infinity));
  const surest = new Set(named.filter((head) => rankOf(head) === best.get(head.section)));
  const sectionRank = Math.min(best.get('goal') ?? Infinity, best.get('steps') ?? Infinity);
  return (head, open) => {
    if (head.section !== 'other') return surest.has(head);
    return surest.has(head) && head.style !== 'label' && (rankOf(head) <= sectionRank || !open);
  };
}

/** A section that a bold label opened ends at the next bold label. */
function endsUnmarked(head: Head, open: Head | undefined): boolean {
  return (
    open?.style === 'label' && open.section !== 'doNot' && head.style === 'label' && head.block.text.startsWith('**')
  );
}

function isMarked(head: Head): boolean {
  return head.style === 'heading' || head.block.text.startsWith('**');
}
