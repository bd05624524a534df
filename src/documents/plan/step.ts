import { readProse, readVerbatim, trimBlocks } from '../markdown/slice.js';
import { readInstructions } from './checks/instructions.js';
import type { CheckReading } from './checks/list.js';
import { readVerifyField } from './checks/verify-field.js';
import { countFileLines, listsOtherFiles, readFileList } from './files/list.js';
import type { Field } from './layout/fields.js';
import type { StepText } from './layout/sections.js';
import { numberOf, type PlanLine } from './lines.js';

/** A step, and the lines that each part was read from. A part that the text lacks has none. */
export interface StepReading extends StepText {
  files: string[] | null;
  fileLines: PlanLine[];
  /** The passages of its change, in order. */
  passages: PlanLine[][];
  verifyLines: PlanLine[];
  checks: CheckReading[];
}

/** Reads a step. Whatever is neither a path nor a check is kept in its change. `mayHoldChecks` tells work from checks. */
export function readStep(text: StepText, mayHoldChecks: (field: Field) => boolean): StepReading {
  const step: StepReading = { ...text, files: null, fileLines: [], passages: [], verifyLines: [], checks: [] };
  const lists = text.fields.filter(({ name }) => name === 'files').length;
  const instructions: Field[] = [];
  let isWhole = true;
  for (const field of text.fields) {
    const { name, head, value } = field;
    const whole = head ? [head, ...value.slice(1)] : value;
    let [kept, rest] = name === 'change' ? [value, value] : [whole, whole];
    if (name === 'title' && text.title && readVerbatim(value) !== undefined) {
      step.title = { ...text.title, title: readProse(value) };
      continue;
    }
    if (head && name === 'verify') {
      const { readings, remarks, count } = readVerifyField(head, value);
      rest = value.slice(count);
      kept = [...remarks, ...rest];
      step.verifyLines.push(...trimBlocks(value.slice(0, count)));
      step.checks.push(...readings);
    } else if (head && (name === 'files' || name === 'outputs')) {
      const stated = value.slice(0, countFileLines(head, value));
      const { files, hasNotes, isPartial } = readFileList(stated, name === 'files');
      rest = value.slice(stated.length);
      isWhole &&= !isPartial;
      // Where each file has a label of its own, that label says which file the code below it is for.
      kept = hasNotes || (lists > 1 && name === 'files') ? whole : rest;
      if (name === 'files' || lists === 0) addFiles(step, files, stated, name);
    }
    step.passages.push(trimBlocks(kept));
    if (mayHoldChecks(field)) instructions.push({ ...field, value: rest });
  }
  if (!isWhole || instructions.some(({ value }) => listsOtherFiles(value, step.files ?? []))) step.files = null;
  const hasCommand = step.checks.some(({ check }) => check.command !== null);
  for (const { name, value } of instructions)
    step.checks.push(...readInstructions(value, hasCommand && name !== 'verify', text.title?.title));
  step.passages = step.passages.filter((lines) => lines.length > 0);
  step.checks.sort((a, b) => lineOf(a) - lineOf(b));
  return step;
}

function addFiles(step: StepReading, files: string[] | null, lines: PlanLine[], name: 'files' | 'outputs'): void {
  // Among outputs, `/api/users` is a route.
  const paths = name === 'files' ? files : files?.filter((path) => !path.startsWith('/'));
  step.fileLines.push(...trimBlocks(lines));
  if (paths && paths.length >= Math.min(1, files?.length ?? 0))
    step.files = [...new Set([...(step.files ?? []), ...paths])];
}

function lineOf({ lines: [first] }: CheckReading): number {
  return first ? numberOf(first) : 0;
}
