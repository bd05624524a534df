import { readVerbatim } from '../../markdown/slice.js';
import { type PlanLine, rankOf, valueAfter } from '../lines.js';
import type { StepTitle } from '../step-title.js';
import { pattern, phrase, type SectionName } from '../words.js';
import { type Field, splitFields } from './fields.js';
import { findSteps, isStepInDisguise, type StepHeads } from './steps.js';

export interface Section {
  name: SectionName | undefined;
  head: PlanLine;
  heading: string;
  body: PlanLine[];
}

export interface StepText {
  head: PlanLine;
  title: StepTitle | undefined;
  body: PlanLine[];
  fields: Field[];
}

/** A plan cut into its parts. Every line is in exactly one. */
export interface Layout {
  title: string | undefined;
  /** What stands before the first section. */
  preface: PlanLine[];
  sections: Section[];
  steps: StepText[];
  last: Section | StepText | undefined;
  /** Its headings are plain lines, as in text that was copied from a rendered page. */
  lostMarkup: boolean;
}

/** The sections that can follow the steps without being marked as a heading. */
const CLOSING: (SectionName | undefined)[] = ['finalAcceptance', 'acceptance', 'stopConditions', 'doNot', 'other'];
/** Their names are common in prose, so they open a section only when written as the plan's other sections are. */
const MINOR: (SectionName | undefined)[] = ['summary', 'scope', 'rules', 'other'];
const NAMES_VERIFYING = pattern`${phrase('verifying')}`;
const FILE_NAME = /^\S+\.md$|^<!--.*-->$/;
const MAX_TITLE_LENGTH = 120;
const DEEPEST_LEVEL = 6;

export function layOut(all: PlanLine[]): Layout {
  const { title, lines } = takeTitle(all);
  const steps = findSteps(lines);
  const [first] = steps.keys();
  const named = lines.slice(0, first && lines.indexOf(first)).filter(({ section }) => section);
  const isBare = ({ kind, text }: PlanLine) => kind !== 'heading' && !text.startsWith('**');
  const hashIsCode = named.length > 0 && named.every(isBare) && (!first || (isBare(first) && !first.opens));
  const lostMarkup = hashIsCode && !lines.some(({ kind }) => kind === 'code');
  const heads = findSections(hashIsCode ? lines.filter(({ style }) => style !== 'heading') : lines, steps);
  const layout: Layout = { title, preface: [], sections: [], steps: [], last: undefined, lostMarkup };
  for (const head of lines) {
    if (steps.has(head)) {
      layout.last = { head, title: steps.get(head), body: steps.get(head) ? [] : [head], fields: [] };
      layout.steps.push(layout.last);
    } else if (heads.has(head)) {
      const hasValue = head.valueAt < head.text.length && (head.style === 'label' || head.section !== undefined);
      const [heading, body] = hasValue ? [head.name, [valueAfter(head)]] : [head.title, []];
      layout.last = { name: heads.get(head), head, heading, body };
      layout.sections.push(layout.last);
    } else (layout.last?.body ?? layout.preface).push(head);
  }
  for (const step of layout.steps) step.fields = splitFields(step.body, lostMarkup);
  // The renderer writes a section that the format does not know last, and fences it if it could be taken for another.
  const end = layout.sections.findIndex(({ name }) => name === 'stopConditions');
  for (const section of layout.sections.slice(end + 1 || Infinity))
    if (readVerbatim(section.body) !== undefined) section.name = undefined;
  return layout;
}

/** The first line is the title, unless it opens a section or a step. A file name or a comment above it is passed over. */
function takeTitle(lines: PlanLine[]): { title: string | undefined; lines: PlanLine[] } {
  const start = lines[0]?.kind === 'text' && FILE_NAME.test(lines[0].text) ? 1 : 0;
  const first = lines[start];
  if (!first?.title || first.marker || first.opens) return { title: undefined, lines };
  const isBoldLabel = first.style === 'label' && first.text.startsWith('**');
  const opensPart = first.section ? first.section !== 'title' : isBoldLabel || (first.step && first.level !== 1);
  const isProse = first.kind !== 'heading' && first.title.length > MAX_TITLE_LENGTH;
  return opensPart || isProse ? { title: undefined, lines } : { title: first.title, lines: lines.slice(start + 1) };
}

/** A heading opens a section unless it is deeper than the open part. A weaker line must be the surest with its name. */
function findSections(lines: PlanLine[], steps: StepHeads): Map<PlanLine, SectionName | undefined> {
  const [first, last] = [lines.findIndex((line) => steps.has(line)), lines.findLastIndex((line) => steps.has(line))];
  const isWellPlaced = (line: PlanLine, at: number) =>
    first < 0 || at < first || (at > last && CLOSING.includes(line.section) && !line.label);
  const named = lines.filter(
    (line, at) => line.section && isWellPlaced(line, at) && !isStepInDisguise(line, lines[at + 1]),
  );
  const surest = findSurest(named);
  const inEarlierSteps = new Set(lines.slice(first, last).map(({ title }) => title));
  const heads = new Map<PlanLine, SectionName | undefined>();
  let open: PlanLine | undefined;
  let level = DEEPEST_LEVEL;
  for (const [at, line] of lines.entries()) {
    const inStep = open !== undefined && steps.has(open);
    const verifies = line.kind === 'heading' && first >= 0 && at > first && NAMES_VERIFYING.test(line.title);
    const isAmongSteps = inStep && at < last && line.level === open?.level && !line.section && !line.step;
    const isPartOfSteps = (line.label || (verifies && !line.section)) && (at < last || inEarlierSteps.has(line.title));
    const isOfStep = isAmongSteps || (inStep && isPartOfSteps);
    const isInContext = line.section === 'background' && open?.section === 'context' && line.kind !== 'heading';
    const endsOpen = line.style === 'heading' ? line.level <= level : !inStep && endsLabelled(line, open);
    if (!steps.has(line) && line.opens !== 'section' && (isOfStep || isInContext || !(endsOpen || surest.has(line))))
      continue;
    if (!steps.has(line)) heads.set(line, line.section ?? (verifies && at > last ? 'acceptance' : undefined));
    open = line;
    level = line.level || (line.style === 'label' && !steps.has(line) ? DEEPEST_LEVEL : level);
  }
  return heads;
}

/** With `## Goal` in the plan, a line `Goal: …` is only text. */
function findSurest(named: PlanLine[]): Set<PlanLine> {
  const kindOf = ({ section }: PlanLine) => (section === 'acceptance' ? 'finalAcceptance' : section);
  const best = new Map<SectionName | undefined, number>();
  for (const line of named) best.set(kindOf(line), Math.min(rankOf(line), best.get(kindOf(line)) ?? Infinity));
  const usual = Math.min(best.get('goal') ?? Infinity, best.get('steps') ?? Infinity);
  const isSure = (line: PlanLine) => !MINOR.includes(line.section) || (line.style !== 'label' && rankOf(line) <= usual);
  return new Set(named.filter((line) => rankOf(line) === best.get(kindOf(line)) && isSure(line)));
}

/** A section that a bold label opened ends at the next bold label. */
function endsLabelled(line: PlanLine, open: PlanLine | undefined): boolean {
  return open?.style === 'label' && open.section !== 'doNot' && line.style === 'label' && line.text.startsWith('**');
}
