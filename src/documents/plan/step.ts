import type { Block } from '../../markdown/block.js';
import { readProse, readVerbatim, trimBlocks } from '../../markdown/slice.js';
import { type CheckReading, readChecks } from './checks.js';
import { commits } from './command.js';
import type { Dialect } from './dialect.js';
import { countCheckBlocks, countFileBlocks } from './extent.js';
import type { Field } from './fields.js';
import { readFileList } from './files.js';
import type { Step } from './schema.js';
import type { StepHead } from './step-heads.js';
import { readTaskChecks } from './task-checks.js';

/** A step as it was cut out of the text. */
export interface StepText {
  head: StepHead;
  lead: Block[];
  fields: Field[];
}

/** A step and the blocks that each part was read from. A part that the text lacks has none. */
export interface StepReading {
  step: Step;
  text: StepText;
  files: Block[];
  change: Block[];
  verify: Block[];
  checks: CheckReading[];
}

/** Reads a step. Whatever is neither a path nor a check is kept in its change. */
export function readStep(text: StepText, position: number, { native }: Dialect): StepReading {
  const { head, lead, fields } = text;
  const paths: string[][] = [];
  const files: Block[] = [];
  const verify: Block[] = [];
  const passages: Block[][] = [lead];
  const procedure: Block[][] = [lead];
  const labelled: CheckReading[][] = [];
  let title = head.step.title;
  for (const field of fields) {
    const { name, label, value } = field;
    const whole = [label, ...value.slice(1)];
    if (name === 'files' || name === 'outputs') {
      const listed = value.slice(0, countFileBlocks(field));
      const list = readFileList(listed, name === 'files');
      if (list.files && (name === 'files' || !fields.some((other) => other.name === 'files'))) paths.push(list.files);
      for (const block of trimBlocks(listed)) files.push(block);
      passages.push(
        value.slice(listed.length),
        list.hasNotes || name === 'outputs' ? whole.slice(0, listed.length) : [],
      );
      if (!native) passages.push(...passages.splice(-2).reverse());
      procedure.push(value.slice(listed.length));
    } else if (name === 'verify') {
      const stated = value.slice(0, countCheckBlocks(field));
      const found = readChecks(stated, native);
      const checks = found.filter(({ check }) => native || !commits(check.command ?? ''));
      labelled.push(checks);
      for (const block of trimBlocks(stated)) verify.push(block);
      passages.push(checks.length < found.length ? whole : value.slice(stated.length));
      procedure.push(value.slice(stated.length));
    } else if (name === 'title' && readVerbatim(value) !== undefined) title = readProse(value);
    else {
      passages.push(name === 'change' || name === 'action' ? value : whole);
      procedure.push(value);
    }
  }
  const change = joinPassages(passages);
  const hasProcedure = !native && (labelled.length === 0 || head.step.word === 'task');
  const checks = [...labelled.flat(), ...(hasProcedure ? readTaskChecks(procedure.flat()) : [])].sort(byPlace);
  const step = {
    title: head.untitled ? (change.text.split('\n', 1)[0] ?? '') : title,
    ...readOwnLabel(head, position),
    files: paths.length > 0 ? [...new Set(paths.flat())] : null,
    change: change.text,
    verify: checks.map(({ check }) => check),
  };
  return { step, text, files, change: change.blocks, verify, checks };
}

function joinPassages(passages: Block[][]): { text: string; blocks: Block[] } {
  const written = passages.map(trimBlocks).filter((blocks) => blocks.length > 0);
  return { text: written.map(readProse).join('\n\n'), blocks: written.flat() };
}

function readOwnLabel({ step: { word, number, label } }: StepHead, position: number): Pick<Step, 'label'> {
  return label === '' || (word === 'step' && number === String(position)) ? {} : { label };
}

function byPlace(a: CheckReading, b: CheckReading): number {
  return (a.blocks[0]?.lines[0]?.number ?? 0) - (b.blocks[0]?.lines[0]?.number ?? 0);
}
