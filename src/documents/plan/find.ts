import { type Block, positionOf } from '../../markdown/block.js';
import { readSource, type Source } from '../../markdown/source.js';
import { mayWrapDocument } from '../../markdown/wrapper.js';
import { readEntry } from './entries.js';
import { readFieldLabel } from './fields.js';
import { findHeads, type Head, isOwnTitle } from './heads.js';
import { findStepHeads } from './step-heads.js';
import { readTags } from './tags.js';

const NAMES_A_PLAN = /\bplan\b|계획|計画|計畫|計劃|计划/i;
const VERDICT = /\b(?:ACCEPT|REVISE|REJECT)\b/;
const FIRST_HEADING = /^[\s#*]*(.*)/;
const MAX_FENCED_PLANS = 8;

/**
 * Where a plan starts in a text that may hold other things too: at its title, or else at its first section.
 * If the plan sat in a fence or is marked with tags, `source` is the text read again, with the same line numbers.
 */
export function findPlan(given: Source): { source: Source; index: number } | undefined {
  const source = openFencedPlans(readTags(given));
  const { blocks } = source;
  const heads = findHeads(blocks);
  const steps = findStepHeads(blocks, heads);
  const opening = heads.filter(({ index }) => index < (steps[0]?.index ?? Infinity));
  const title = findTitle(opening);
  const names = new Set(heads.map(({ section }) => section));
  const hasFields = blocks.slice(steps[0]?.index).some(statesWork);
  const isPlan =
    steps.length > 0
      ? title !== undefined ||
        (hasFields && (names.has('goal') || names.has('finalAcceptance') || steps[0]?.step.word !== 'step'))
      : (title?.section === 'title' && (title.block.level === 1 || names.has('goal'))) ||
        (names.has('goal') && names.has('stopConditions'));
  if (!isPlan) return undefined;
  return { source, index: title?.index ?? findUntitledStart(blocks, opening, steps[0]?.index ?? 0) };
}

/** The last title before the steps, unless it only heads the steps of a plan that has begun. */
function findTitle(opening: Head[]): Head | undefined {
  const goal = opening.find(({ section }) => section === 'goal')?.index ?? Infinity;
  const titles = opening.filter((head) => head.index < goal && isTitle(head));
  const marked = titles.filter(({ style }) => style === 'heading');
  return titles.findLast(({ block }) => block.level === 1) ?? marked.at(-1) ?? titles.at(-1);
}

function isTitle({ section, block, text }: Head): boolean {
  return section === 'title' || (block.level === 1 && !section && NAMES_A_PLAN.test(text));
}

/** A plan with a title of its own wording starts the text, unless a verdict stands before it. */
function findUntitledStart(blocks: Block[], opening: Head[], firstStep: number): number {
  const named = opening.filter(({ section }) => section);
  const start = named[0]?.index ?? firstStep;
  const verdict = blocks
    .slice(0, named.find(({ section }) => section === 'goal')?.index ?? firstStep)
    .findLastIndex(({ text }) => VERDICT.test(text));
  if (verdict >= 0) return named.find(({ index }) => index > verdict)?.index ?? firstStep;
  const heading = opening.findLast(({ block, index }) => block.level === 1 && index < start);
  return heading?.index ?? (named[0]?.section === 'goal' ? start : 0);
}

function statesWork(block: Block): boolean {
  const name = readFieldLabel(block)?.name;
  return name === 'files' || name === 'verify' || (block.kind === 'text' && readEntry(block).kind === 'expected');
}

/** A fence that holds a plan is opened, unless it is an example inside a plan. */
function openFencedPlans(source: Source): Source {
  const holdsPlan = ({ kind, info, text }: Block) => {
    const heading = kind === 'code' && mayWrapDocument(info) ? FIRST_HEADING.exec(text)?.[1] : undefined;
    return heading !== undefined && isOwnTitle(heading);
  };
  if (!source.blocks.some(holdsPlan)) return source;
  const heads = findHeads(source.blocks);
  const steps = findStepHeads(source.blocks, heads);
  const ending = heads.findLast(({ section }) => section === 'stopConditions' || section === 'finalAcceptance');
  const isLast = ending && !heads.some(({ index, style }) => index > ending.index && style === 'heading');
  const hasPlan = steps.length > 0 && heads.some(({ section }) => section === 'goal' || section === 'title');
  const outside = hasPlan
    ? source.blocks.slice(isLast ? ending.index : Infinity).filter(({ depth }) => depth === 0)
    : source.blocks;
  const fences = outside.filter(holdsPlan).slice(0, MAX_FENCED_PLANS);
  return fences.length > 0
    ? readSource(
        source.text,
        fences.map((block) => positionOf(block).line),
      )
    : source;
}
