import { readProse, readVerbatim, trimBlocks } from '../markdown/slice.js';
import { readVerifyField } from './checks/field.js';
import type { CheckReading } from './checks/list.js';
import { readProcedure } from './checks/procedure.js';
import { countFileLines, readFileList } from './files/list.js';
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
  for (const [at, field] of text.fields.entries()) {
    const { name, head, value } = field;
    const whole = head ? [head, ...value.slice(1)] : value;
    let [kept, rest] = name === 'change' ? [value, value] : [whole, whole];
    if (name === 'title' && text.title && readVerbatim(value) !== undefined) {
      step.title = { ...text.title, title: readProse(value) };
      continue;
    }
    if (head && name === 'verify') {
      const { readings, count } = readVerifyField(head, value, text.fields[at - 1]?.value.at(-1));
      const isRemark = ({ doubt }: CheckReading) => doubt === 'remark';
      rest = value.slice(count);
      kept = [...readings.filter(isRemark).flatMap(({ lines }) => lines), ...rest];
      step.verifyLines.push(...trimBlocks(value.slice(0, count)));
      step.checks.push(...readings.filter((reading) => !isRemark(reading)));
    } else if (head && (name === 'files' || name === 'outputs')) {
      const stated = value.slice(0, countFileLines(head, value));
      const { files, hasNotes } = readFileList(stated, name === 'files');
      rest = value.slice(stated.length);
      // Where each file has a label of its own, that label says which file the code below it is for.
      kept = hasNotes || (lists > 1 && name === 'files') ? whole : rest;
      if (name === 'files' || lists === 0) addFiles(step, files, stated, name);
    }
    step.passages.push(trimBlocks(kept));
    if (mayHoldChecks(field)) instructions.push({ ...field, value: rest });
  }
  const hasCommand = step.checks.some(({ check }) => check.command !== null);
  for (const { name, value } of instructions)
    step.checks.push(...readProcedure(value, hasCommand && name !== 'verify', text.title?.title));
  step.passages = step.passages.filter((lines) => lines.length > 0);
  step.checks = dropRepeats(step.checks.sort((a, b) => lineOf(a) - lineOf(b)));
  return step;
}

function addFiles(step: StepReading, files: string[] | null, lines: PlanLine[], name: 'files' | 'outputs'): void {
  // Among outputs, `/api/users` is a route.
  const paths = name === 'files' ? files : files?.filter((path) => !path.startsWith('/'));
  step.fileLines.push(...trimBlocks(lines));
  if (paths && paths.length >= Math.min(1, files?.length ?? 0))
    step.files = [...new Set([...(step.files ?? []), ...paths])];
}

/** A script may be read both as an instruction and as the command of the Verify below it. */
function dropRepeats(checks: CheckReading[]): CheckReading[] {
  return checks.filter((reading, at) => {
    const next = checks[at + 1];
    return (
      !next ||
      next.lines[0] !== reading.lines[0] ||
      next.check.command !== reading.check.command ||
      next.lines.length <= reading.lines.length
    );
  });
}

function lineOf({ lines: [first] }: CheckReading): number {
  return first ? numberOf(first) : 0;
}
