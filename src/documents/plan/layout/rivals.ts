import { isNumberedTitle, numberOf, type PlanLine } from '../lines.js';
import type { Layout, StepText } from './sections.js';

/** The first heading that shows that the steps, as they were read, may not be the plan's one whole series. */
export function findRival({ steps }: Layout, lines: PlanLine[]): PlanLine | undefined {
  const [first] = steps;
  // Where a format's own tags or list items are its steps, its headings only describe the design.
  if (!first || (first.head.opens && first.head.kind !== 'heading')) return undefined;
  const heads = new Set(steps.map(({ head }) => head));
  const inSteps = new Set(steps.flatMap(({ body }) => body));
  const outline = lines.filter((line, at) => heads.has(line) || (line.kind === 'heading' && at > 0));
  const labels = new Set(steps.map(({ title }) => `${title?.word} ${title?.number}`));
  const isOtherSeries = (line: PlanLine, at: number) => {
    if (!line.step?.separated || heads.has(line) || inSteps.has(line)) return false;
    const refersToStep = line.level > first.head.level && labels.has(`${line.step.word} ${line.step.number}`);
    return !refersToStep && !holdsStep(outline, at, heads);
  };
  return outline.find(isOtherSeries) ?? findBreak(steps, outline) ?? findNumberedNeighbour(first.head, outline);
}

/** Whether the heading at `at` only groups steps, as a phase does its tasks. */
function holdsStep(outline: PlanLine[], at: number, heads: Set<PlanLine>): boolean {
  const level = outline[at]?.level ?? 0;
  const next = outline.slice(at + 1).find((line) => heads.has(line) || line.level <= level);
  return next !== undefined && heads.has(next);
}

/** A heading like those of the steps that stands where a number is skipped, or a step that starts the count again. */
function findBreak(steps: StepText[], outline: PlanLine[]): PlanLine | undefined {
  const places = new Map(outline.map((line, at) => [line, at]));
  for (const [at, { head, title }] of steps.entries()) {
    const above = steps[at - 1];
    const between = outline.slice(above ? (places.get(above.head) ?? 0) + 1 : 0, places.get(head));
    const previous = above ? Number(above.title?.number || Number.NaN) : 0;
    const number = Number(title?.number || Number.NaN);
    const nearest = between.findLast(({ level }) => level <= head.level);
    const skips = Number.isInteger(previous) && Number.isInteger(number) && number > previous + 1;
    if (skips && nearest?.level === head.level && !nearest.section) return nearest;
    if (skips && !title?.separated && head.kind !== 'heading') return head;
    const parents = between.filter(({ level }) => level < head.level || head.level === 0);
    const startsOver = above !== undefined && title?.number === steps[0]?.title?.number && number <= previous;
    if (startsOver && parents.length > 0 && !parents.some(({ step }) => step)) return head;
  }
  return undefined;
}

/** Steps that are no headings, under one of several numbered headings, are only a part of the work. */
function findNumberedNeighbour(head: PlanLine, outline: PlanLine[]): PlanLine | undefined {
  const parent = outline.findLast((line) => numberOf(line) < numberOf(head));
  if (head.kind === 'heading' || !parent || parent.section || !isNumberedTitle(parent)) return undefined;
  return outline.find((line) => line !== parent && line.level === parent.level && isNumberedTitle(line));
}
