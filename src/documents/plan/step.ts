import type { Block } from '../../markdown/block.js';
import { readProse, readVerbatim, trimBlocks } from '../../markdown/slice.js';
import { readStatedChecks } from './checks.js';
import { commits } from './command.js';
import { dropCommit } from './commits.js';
import type { Dialect } from './dialect.js';
import { type CheckReading, leaveToPerson } from './entry-checks.js';
import { countCheckBlocks, countFileBlocks } from './extent.js';
import type { Field } from './fields.js';
import { readFileList } from './files.js';
import { addLabelledResult } from './implied-result.js';
import { hasRemarkLabel } from './remarks.js';
import type { Step } from './schema.js';
import { isScript } from './script.js';
import { carryShellState } from './shell-state.js';
import type { StepHead } from './step-heads.js';
import { readTaskChecks } from './task-checks.js';

const ONLY_A_RESULT = /^(?:exits?|prints|outputs?|no (?:output|matches))\b/i;

/** A step as it was cut out of the text. */
interface StepText {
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
  /** Where a procedure seems to state a check that could not be read. */
  unread: Block[];
}

/** What one field gives its step. */
interface Share {
  /** The blocks that list files or state checks. */
  stated: Block[];
  paths?: string[] | null;
  checks?: CheckReading[];
  /** What is kept in the change. */
  kept: Block[];
  /** What may hold `Run:` lines. */
  rest: Block[];
}

/** Reads a step. Whatever is neither a path nor a check is kept in its change. */
export function readStep(text: StepText, position: number, { native }: Dialect): StepReading {
  const { head, lead, fields } = text;
  const titleField = fields.find(({ name, value }) => name === 'title' && readVerbatim(value) !== undefined);
  const shares = fields
    .filter((field) => field !== titleField)
    .map((field, at) => ({ name: field.name, ...readShare(field, native, (fields[at - 1]?.value ?? lead).at(-1)) }));
  const named = (name: Field['name']) => shares.filter((share) => share.name === name);
  const lists = named('files').length > 0 ? named('files') : named('outputs');
  const paths = lists.map((share) => share.paths).filter((list) => list != null);
  const change = joinPassages([lead, ...shares.map(({ kept }) => kept)]);
  const hasProcedure = !native && (named('verify').length === 0 || head.step.word === 'task');
  const stated = shares.flatMap((share) => share.checks ?? []);
  const taken = new Set(stated.flatMap(({ blocks }) => blocks));
  const procedure = hasProcedure ? [...lead, ...shares.flatMap(({ rest }) => rest)] : [];
  const { readings, unread } = readTaskChecks(procedure.filter((block) => !taken.has(block)));
  const checks = carryShellState([...stated, ...readings].sort(byPlace));
  const written = titleField ? readProse(titleField.value) : head.step.title;
  const step = {
    title: head.untitled ? (change.text.split('\n', 1)[0] ?? '') : written,
    ...readOwnLabel(head, position),
    files: paths.length > 0 ? [...new Set(paths.flat())] : null,
    change: change.text,
    verify: checks.map(({ check }) => check),
  };
  const statedIn = (some: Share[]) => some.flatMap(({ stated }) => trimBlocks(stated));
  const hasChange = !native || named('change').length + named('action').length > 0;
  return {
    step,
    text,
    files: statedIn(lists),
    change: hasChange ? change.blocks : [],
    verify: statedIn(named('verify')),
    checks,
    unread,
  };
}

/** `above` is the block before the field's label. */
function readShare(field: Field, native: boolean, above: Block | undefined): Share {
  const { name, label, value } = field;
  const whole = [label, ...value.slice(1)];
  if (name === 'files' || name === 'outputs') {
    const stated = value.slice(0, countFileBlocks(field));
    const rest = value.slice(stated.length);
    const { files, hasNotes } = readFileList(stated, name === 'files');
    // Among outputs, `/api/users` is a route.
    const paths = name === 'files' ? files : files?.filter((path) => !path.startsWith('/'));
    return { stated, paths: paths?.length === 0 && files?.length ? null : paths, kept: hasNotes ? whole : rest, rest };
  }
  if (name === 'verify') {
    const stated = value.slice(0, countCheckBlocks(field));
    const rest = value.slice(stated.length);
    const all = readStatedChecks(stated, native);
    const remarks = all.filter(({ aside }) => aside === 'remark').flatMap(({ blocks }) => blocks);
    const found = all
      .filter(({ aside }) => aside !== 'remark')
      .map((reading) => (native ? reading : takeScript(reading, above)));
    for (const { check } of found) addLabelledResult(check, label);
    const hasCommit = !native && found.some(({ check }) => commits(check.command ?? ''));
    const checks = hasCommit ? found.flatMap(withoutCommit) : found;
    return { stated, checks, kept: hasCommit ? whole : [...remarks, ...rest], rest };
  }
  // Without its label, the command in `Rollback: …` could pass for a check.
  const rest = hasRemarkLabel(label.text) ? whole : value;
  return { stated: [], kept: name === 'change' || name === 'action' ? value : whole, rest };
}

function withoutCommit(reading: CheckReading): CheckReading[] {
  const { command, expected } = reading.check;
  const kept = command && dropCommit(command);
  if (kept === undefined) return [leaveToPerson(reading)];
  return kept === '' ? [] : [{ ...reading, check: { command: kept, expected } }];
}

/** `Verify: exit 0` states the result of the script above it. */
function takeScript(reading: CheckReading, above: Block | undefined): CheckReading {
  const { command, expected } = reading.check;
  if (command !== null || !ONLY_A_RESULT.test(expected) || !above || !isScript(above, false)) return reading;
  return { check: { command: above.text.trim(), expected }, blocks: [above, ...reading.blocks], isProse: false };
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
