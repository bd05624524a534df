import type { ParseResult } from '../diagnostic.js';
import type { Block } from '../markdown/block.js';
import { readProse, trimBlocks } from '../markdown/slice.js';
import type { Source } from '../markdown/source.js';
import { holdsNothing } from '../parts/read-values.js';
import { error, parseWith, place, type Reading, warning } from '../parts/reading.js';
import { blocksOf, readOpening, splitFields } from '../parts/sections.js';
import { findTitle } from '../parts/title.js';
import { readFiles } from '../plan/files/list.js';
import { locateResult } from './locate.js';
import type { WorkResult } from './schema.js';
import { fieldOf, type LABELS, readStatus } from './vocabulary.js';

const NO_STATUS = error(
  'missing-status',
  'There is no work result here: no line gives a status.',
  'End with "Status: complete", "Status: blocked" or "Status: needs_decision", and a Summary.',
);
const NO_QUESTION = warning(
  'missing-decision',
  'The status is needs_decision, but no decision is requested.',
  'Add "Decision requested:" with the question and its options.',
);

/** Finds and reads the result at the end of an agent's output. An echo of the work packet is never the result. */
export function parseWorkResult(output: string): ParseResult<WorkResult> {
  const { text, skippedLines } = locateResult(output);
  const result: ParseResult<WorkResult> =
    text === '' ? { ok: false, diagnostics: [place(NO_STATUS, undefined)] } : parseWith(text, readWorkResult);
  const diagnostics = result.diagnostics.map((found) => ({ ...found, line: found.line + skippedLines }));
  return { ...result, diagnostics };
}

/** Reads from the last status on, so that a result corrects a draft before it. Fields above it count too. */
export function readWorkResult(source: Source): Reading<WorkResult> {
  const sections = splitOuterFields(source.blocks).toReversed();
  const stated = sections.flatMap(({ name, head, blocks }) => {
    const status = name === 'status' && readStatus(trimBlocks(blocks)[0]?.text ?? '');
    return status ? [{ status, head }] : [];
  });
  const [last] = stated;
  if (!last) return { value: undefined, diagnostics: [place(NO_STATUS, source.blocks[0])] };
  const body = (name: keyof typeof LABELS) => blocksOf(sections, name);
  const text = (name: keyof typeof LABELS) => {
    // What follows "none" outside the list is the agent's sign-off.
    const own = body(name).filter((block, at) => at === 0 || (block.depth > 0 && !block.lazy));
    return holdsNothing(own) ? '' : readProse(body(name));
  };
  const value = {
    status: last.status,
    summary: text('summary'),
    filesChanged: body('filesChanged').length > 0 ? readFiles(body('filesChanged')) : null,
    validation: text('validation'),
    risks: text('risks'),
    decisionRequested: text('decisionRequested'),
  };
  const isSilent = value.status === 'needs_decision' && value.decisionRequested === '';
  return { value, diagnostics: isSilent ? [place(NO_QUESTION, last.head)] : [] };
}

/** A label that is indented further than the status is part of a field's text. */
function splitOuterFields(blocks: Block[]) {
  const statuses = blocks.filter((block) => readOpening(block, fieldOf)?.name === 'status');
  const margin = statuses.reduce((least, { indent }) => Math.min(least, indent), Infinity);
  return splitFields(blocks, fieldOf, (block) => block.indent <= margin).sections;
}

/** Whether these blocks are a result: by their title, or by a status and fields that other documents do not have. */
export function isWorkResult(blocks: Block[]): boolean {
  const names = new Set(splitFields(blocks, fieldOf).sections.map(({ name }) => name));
  if (findTitle(blocks)?.kind === 'work-result') return names.has('status');
  const hasOtherHeading = blocks.some((block) => block.kind === 'heading' && !fieldOf(block.text));
  return !hasOtherHeading && names.has('status') && names.has('summary') && names.has('filesChanged');
}
