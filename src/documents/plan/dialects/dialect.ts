import { findInBlocks } from '../../markdown/slice.js';
import type { Source } from '../../markdown/source.js';
import { createVocabulary } from '../../markdown/vocabulary.js';
import { readInstructions } from '../checks/instructions.js';
import { screenCheck } from '../checks/screen.js';
import type { Draft } from '../draft.js';
import { readScope } from '../files/scope.js';
import { type Names, numberOf, type PlanLine } from '../lines.js';
import { type PartName, problems } from '../problems.js';
import type { Report } from '../report.js';
import { readPlainTitle, type StepTitle } from '../step-title.js';
import { ABSOLUTE, climbsOut } from '../values.js';
import { type LabelName, pattern, phrase } from '../words.js';

/** A plan format. It says what its lines mean, and the one reader does the rest. */
export interface Dialect extends Names {
  /** Whether the text has this format's own marks. */
  recognises(lines: PlanLine[], source: Source): boolean;
  /** Those marks make a text a plan, even with no goal and no check. */
  isAlwaysPlan?: boolean;
  /** Gives meaning to the lines that only this format has. */
  mark?(lines: PlanLine[], source: Source): PlanLine[];
  /** The parts whose absence is an error. */
  requires: PartName[];
  /** The fields that tell what to do, so that a command in them is no check. */
  workFields?: (LabelName | undefined)[];
  /** Its last sections are lists, so prose after them is chat. */
  endsWithLists?: boolean;
  /** What is done to the plan once it is read. */
  amendments: ((draft: Draft, report: Report) => void)[];
}

const NAMES_TESTING = pattern`${phrase('testing', 'verifying')}`;
const NUMBERED = /^(\d+)\.? /;

/** What holds for every format but planrelay's own. */
export const BORROWED = {
  requires: [],
  amendments: [takeScope, takeTestPlan, dropAbsolutePaths, screenChecks],
} satisfies Partial<Dialect>;

/** Makes a test for a line with one of these names. */
export function hasName(...names: string[]): (line: PlanLine) => boolean {
  const isNamed = createVocabulary({ known: names });
  return ({ name, style }) => name !== '' && style !== 'none' && isNamed(name) !== undefined;
}

/** Makes a step of each line that `titleOf` gives a title. */
export function markSteps(lines: PlanLine[], titleOf: (line: PlanLine) => StepTitle | false | undefined): PlanLine[] {
  return lines.map((line) => {
    const step = titleOf(line);
    return step ? { ...line, step, opens: 'step', section: undefined, label: undefined } : line;
  });
}

/** The title of a heading such as `## Phase 2: Routes`. */
export function phaseOf({ kind, step }: PlanLine): StepTitle | false {
  return kind === 'heading' && step?.word === 'phase' && step;
}

/** The title of a heading such as `## 2. Routes`. */
export function groupOf({ kind, title }: PlanLine): StepTitle | false {
  return kind === 'heading' && NUMBERED.test(title) && readPlainTitle(title.replace(NUMBERED, '$1. '));
}

/** Makes steps of the outermost such headings. A deeper one only refers to them, as in a list of what to test. */
export function markOutermost(lines: PlanLine[], titleOf: (line: PlanLine) => StepTitle | false): PlanLine[] {
  const levels = lines.filter(titleOf).map(({ level }) => level);
  // A single one at the top is the plan's title, as in "# Phase 3: Search".
  const [level] = (levels.lastIndexOf(1) === 0 && levels.length > 1 ? levels.slice(1) : levels).sort();
  return markSteps(lines, (line) => line.level === level && titleOf(line));
}

/** A step that lists no files may change those of the plan's Scope. */
function takeScope({ steps, sections }: Draft): void {
  const { files, lines } = readScope(sections);
  for (const step of steps)
    if (files && step.fileLines.length === 0) Object.assign(step, { files: [...files], fileLines: lines });
}

/** What a section such as "Test plan" marks as a check, after the steps, is a check of the whole. */
function takeTestPlan({ steps, others, finalChecks }: Draft): void {
  const lastStep = Math.max(...steps.map(({ head }) => numberOf(head)));
  for (const { heading, body } of others)
    if (body[0] && numberOf(body[0]) > lastStep && NAMES_TESTING.test(heading))
      finalChecks.unshift(...readInstructions(body, true));
}

/** An absolute path may be inside the repository on its author's machine. That cannot be told from here. */
function dropAbsolutePaths({ steps }: Draft, report: Report): void {
  for (const step of steps) {
    const path = step.files?.some(climbsOut) ? undefined : step.files?.find((file) => ABSOLUTE.test(file));
    if (path === undefined) continue;
    report.add(problems.outsidePath(path, 'warning'), findInBlocks(step.fileLines, path) ?? step.head);
    step.files = null;
  }
}

function screenChecks(draft: Draft): void {
  for (const step of draft.steps) step.checks = step.checks.map(screenCheck);
  draft.finalChecks = draft.finalChecks.map(screenCheck);
}
