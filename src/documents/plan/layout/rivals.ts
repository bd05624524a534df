import { isNumberedItem, numberOf, type PlanLine } from '../lines.js';
import { pattern, phrase } from '../words.js';
import type { Layout, Section, StepText } from './sections.js';

/** Ranges, since the Unicode property for letters is slow to compile. */
const WORD_AND_NUMBER =
  /^[^\w\u00c0-\u1fff\u3040-\ud7af]*([A-Za-z\u00c0-\u1fff\u3040-\ud7af]+) (?:\d+|[A-Z])\s*(?:[:：.(–—-]|$)/;
const NAMES_WORK = pattern`${phrase('plan', 'work')}`;
const CONTINUES_STEPS = pattern`^${phrase('moreWork')}`;
const NAMES_SIDE_WORK = pattern`${phrase('sideWork')}`;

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
    if (CONTINUES_STEPS.test(line.title)) return !holdsStep(outline, at, heads);
    const isNumbered = line.step ? line.step.separated : kindOf(line) !== undefined && kinds.has(kindOf(line));
    const refersToStep = line.level > first.head.level && labels.has(`${line.step?.word} ${line.step?.number}`);
    return isNumbered && !refersToStep && !holdsStep(outline, at, heads);
  };
  return (
    outline.find(isLeftOut) ??
    findBreak(steps, outline) ??
    findOtherList(first, sections) ??
    findNeighbour(steps, outline)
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
    // The first item of a list has no number.
    const startsOver = title?.number === steps[0]?.title?.number && above !== undefined && (number || 1) <= previous;
    if (startsOver && parents.length > 0 && !parents.some(({ step }) => step)) return head;
  }
  return undefined;
}

/**
 * Plain steps under one heading may be only those of its topic, such as "Backend" or "Rollback". They are the plan's if
 * that heading names the work, and no series such as "Priority 1" and "Priority 2" stands beside it.
 */
function findNeighbour(steps: StepText[], outline: PlanLine[]): PlanLine | undefined {
  const isPlain = ({ head, title, fields }: StepText) =>
    !head.opens && title?.word === 'step' && (fields.length === 1 || head.kind !== 'heading');
  const parentOf = (step?: StepText) => outline.findLast((line) => step && isAbove(line, step.head));
  const parent = parentOf(steps[0]);
  if (!parent || parent !== parentOf(steps.at(-1)) || parent.level === 1 || !steps.every(isPlain)) return undefined;
  const others = outline.filter((line) => line !== parent && line.level === parent.level && !line.section);
  const kinds = others.map(kindOf);
  const series = others.find((_, at) => kinds[at] && kinds.includes(kinds[at], at + 1));
  const namesWork =
    parent.section === 'steps' || (NAMES_WORK.test(parent.title) && !NAMES_SIDE_WORK.test(parent.title));
  return series ?? (namesWork ? undefined : others[0]);
}

function isAbove(line: PlanLine, head: PlanLine): boolean {
  return (
    line.kind === 'heading' && numberOf(line) < numberOf(head) && (head.kind !== 'heading' || line.level < head.level)
  );
}
