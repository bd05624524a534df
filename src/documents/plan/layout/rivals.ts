import { isNumberedItem, isNumberedTitle, numberOf, type PlanLine } from '../lines.js';
import type { Layout, Section, StepText } from './sections.js';

const WORD_AND_NUMBER = /^[^\p{L}\d]*(\p{L}+) \d+\s*(?:[:：.–—-]|$)/u;

/** The first heading that shows that the steps, as they were read, may not be the plan's one whole series. */
export function findRival({ steps, sections }: Layout, lines: PlanLine[]): PlanLine | undefined {
  const [first] = steps;
  // Where a format's own tags or list items are its steps, its headings only describe the design.
  if (!first || (first.head.opens && first.head.kind !== 'heading')) return undefined;
  const heads = new Set(steps.map(({ head }) => head));
  const inSteps = new Set(steps.flatMap(({ body }) => body));
  const outline = lines.filter((line, at) => heads.has(line) || (line.kind === 'heading' && at > 0));
  const labels = new Set(steps.map(({ title }) => `${title?.word} ${title?.number}`));
  const kinds = new Set(outline.filter((line, at) => heads.has(line) || holdsStep(outline, at, heads)).map(kindOf));
  const isLeftOut = (line: PlanLine, at: number) => {
    if (heads.has(line) || inSteps.has(line)) return false;
    const isNumbered = line.step ? line.step.separated : kindOf(line) !== undefined && kinds.has(kindOf(line));
    const refersToStep = line.level > first.head.level && labels.has(`${line.step?.word} ${line.step?.number}`);
    return isNumbered && !refersToStep && !holdsStep(outline, at, heads);
  };
  return (
    outline.find(isLeftOut) ??
    findBreak(steps, outline) ??
    findOtherList(first, sections) ??
    findNumberedNeighbour(first.head, outline)
  );
}

/** "Week 1: Set-up" and "Week 2: Pages" are of one kind, whatever the word. */
function kindOf({ level, title }: PlanLine): string | undefined {
  const word = WORD_AND_NUMBER.exec(title)?.[1];
  return word && `${level} ${word.toLowerCase()}`;
}

/** Where the steps are a list or bold lines, or do not start at 1, another such list or series is as good as they are. */
function findOtherList({ head, title }: StepText, sections: Section[]): PlanLine | undefined {
  if (head.kind === 'heading' && !(Number(title?.number) > 1)) return undefined;
  const outside = sections.flatMap((section) => [section.head, ...section.body]);
  const outline = outside.filter((line) => line.kind === 'heading' || isNumberedItem(line));
  const list = outline.find(({ section }, at) => section === 'steps' && outline[at + 1]?.marker);
  const titles = outside.filter(({ style, step }) => style === 'bold' && step?.separated);
  const others = titles.filter((line) => line.step?.word !== title?.word && numberOf(line) < numberOf(head));
  return list ?? (head.kind !== 'heading' && others.length > 1 ? others[0] : undefined);
}

/** Whether the heading at `at` only groups steps, as a phase does its tasks. */
function holdsStep(outline: PlanLine[], at: number, heads: Set<PlanLine>): boolean {
  const level = outline[at]?.level ?? 0;
  const next = outline.find((line, index) => index > at && (heads.has(line) || line.level <= level));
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
