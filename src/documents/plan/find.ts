import type { ParseOptions } from '../diagnostic.js';
import type { Block } from '../markdown/block.js';
import { mayWrapDocument } from '../markdown/paste/wrapper.js';
import { readSource, type Source } from '../markdown/source.js';
import { translate } from './dialects/index.js';
import { findSteps } from './layout/steps.js';
import { applyNames, classify, isOwnTitle, numberOf, type PlanLine } from './lines.js';
import { type LabelName, pattern, phrase, type SectionName } from './words.js';

const NAMES_A_PLAN = pattern`${phrase('plan')}`;
const VERDICT = /\b(?:ACCEPT|REVISE|REJECT)\b/;
const FIRST_HEADING = /^[\s#*]*(.*)/;
const STATES_WORK: (LabelName | undefined)[] = ['files', 'verify', 'expected', 'criterion'];
const MAX_FENCED_PLANS = 8;

/**
 * Where a plan starts in a text that may hold other things too: at its title, or else at its first section.
 * If the plan sat in a fence, `source` is the text read again, with the same line numbers.
 */
export function findPlan(given: Source, options: ParseOptions = {}): { source: Source; index: number } | undefined {
  const source = openFencedPlans(given);
  const written = applyNames(classify(source.blocks), { sections: options.sectionNames, labels: options.labelNames });
  const { dialect, lines } = translate(written, source);
  const [[step, stepTitle] = []] = findSteps(lines);
  const stepAt = step ? lines.indexOf(step) : lines.length;
  const opening = lines.slice(0, stepAt);
  const title = findTitle(opening);
  const has = (...names: SectionName[]) => lines.some(({ section }) => section && names.includes(section));
  const statesWork = lines.slice(stepAt).some(({ label }) => STATES_WORK.includes(label));
  const isWorded = step?.kind === 'heading' && step.step !== undefined;
  const isMoreThanHowTo = has('goal', 'finalAcceptance', 'acceptance') || (has('summary') && statesWork);
  const isOfTasks = (stepTitle?.word ?? 'step') !== 'step';
  const isPlan = step
    ? title !== undefined || dialect.isAlwaysPlan || ((statesWork || isWorded) && (isMoreThanHowTo || isOfTasks))
    : (title?.section === 'title' && (title.level === 1 || has('goal'))) || (has('goal') && has('stopConditions'));
  if (!isPlan) return undefined;
  const start = title ?? findUntitledStart(opening, step);
  return {
    source,
    index: Math.max(0, start ? source.blocks.findIndex((block) => numberOf(block) >= numberOf(start)) : 0),
  };
}

/** Whether the plan is an example in a code block of a page with headings of its own. A chat puts only talk around it. */
export function quotesPlan({ blocks }: Source, found: { source: Source; index: number }): boolean {
  const planStart = found.source.blocks[found.index];
  const line = planStart ? numberOf(planStart) : 0;
  const fence = blocks.findIndex(({ kind, lines }) => kind === 'code' && lines.some(({ number }) => number === line));
  if (fence < 0) return false;
  const isHeading = ({ kind }: Block) => kind === 'heading';
  const [before, after] = [blocks.slice(0, fence), blocks.slice(fence)];
  return before.some(({ level }) => level === 1) || (before.some(isHeading) && after.some(isHeading));
}

/** The heading that calls a text a plan, although none was found in it. */
export function findPlanHeading({ blocks }: Source): Block | undefined {
  const heading = blocks.find(({ kind }) => kind === 'heading');
  return heading && NAMES_A_PLAN.test(heading.text) ? heading : undefined;
}

/** The last title before the steps, unless it only heads the steps of a plan that has begun. */
function findTitle(opening: PlanLine[]): PlanLine | undefined {
  const goal = opening.findIndex(({ section }) => section === 'goal');
  const isTitle = ({ section, level, title }: PlanLine) =>
    section === 'title' || (level === 1 && !section && NAMES_A_PLAN.test(title));
  const titles = (goal < 0 ? opening : opening.slice(0, goal)).filter(isTitle);
  return (
    titles.findLast(({ level }) => level === 1) ?? titles.findLast(({ style }) => style === 'heading') ?? titles.at(-1)
  );
}

/** A plan with a title of its own wording starts the text, unless a verdict stands before it. */
function findUntitledStart(opening: PlanLine[], step: PlanLine | undefined): PlanLine | undefined {
  const upTo = (line: PlanLine | undefined) => (line ? opening.slice(0, opening.indexOf(line)) : opening);
  const goal = opening.find(({ section }) => section === 'goal');
  const verdict = upTo(goal).findLastIndex(({ text }) => VERDICT.test(text));
  const first = opening.slice(verdict + 1).find(({ section }) => section && section !== 'rules');
  if (verdict >= 0) return first ?? step;
  return upTo(first).findLast(({ level }) => level === 1) ?? (first === goal ? goal : undefined);
}

/** A fence that holds a plan is opened, unless it is an example inside a plan. */
function openFencedPlans(source: Source): Source {
  const holdsPlan = ({ kind, info, text }: Block) =>
    kind === 'code' && mayWrapDocument(info) && isOwnTitle(FIRST_HEADING.exec(text)?.[1] ?? '');
  if (!source.blocks.some(holdsPlan)) return source;
  const lines = classify(source.blocks);
  const hasPlan = findSteps(lines).size > 0 && lines.some(({ section }) => section === 'goal' || section === 'title');
  const ending = lines.findLastIndex(({ section }) => section === 'stopConditions' || section === 'finalAcceptance');
  const after = lines.slice(ending + 1);
  const isAfterPlan = ending >= 0 && !after.some(({ kind }) => kind === 'heading');
  const outside = hasPlan ? after.filter(({ depth }) => isAfterPlan && depth === 0) : lines;
  const fences = outside.filter(holdsPlan).slice(0, MAX_FENCED_PLANS);
  return fences.length > 0 ? readSource(source.text, fences.map(numberOf)) : source;
}
