import { refuseText } from '../markdown/limits.js';
import { type Block, codeBlock, heading, prose, writeMarkdown } from '../markdown/write.js';
import {
  type Entry,
  fencedField,
  field,
  isPlainLine,
  literalField,
  plainCodeSpan,
  writeEntries,
  writeProse,
} from '../parts/write-values.js';
import { renderPlan } from '../plan/render.js';
import { assertFaithful } from '../read-back.js';
import { EXACT_DIFF } from './diff.js';
import { instructionsFor, SPILL_NOTICE } from './instructions.js';
import { parseReviewRequest } from './parse.js';
import { readRow } from './row.js';
import type { Diff, FileCount, ReviewRequest, StepResult, Verification } from './schema.js';
import { readStepTitle } from './step-results.js';
import { findStepStatuses, HEADINGS, type SectionName, sectionOf } from './vocabulary.js';

const SOURCE_LABELS = { observed: 'Observed', claimed: 'Claimed' };

/** Writes a Code Review Request. No text in it can close a fence or open a section. */
export function renderReviewRequest(review: ReviewRequest): string {
  const { goal, firstGoal, stepResults, diff, cumulativePatchPath, verification, deviations, plan, planFormat } =
    review;
  const cumulative = cumulativePatchPath === undefined ? [] : literalField('Patch of all rounds', cumulativePatchPath);
  const markdown = writeMarkdown([
    heading(1, 'Code Review Request'),
    prose(instructionsFor(review.reviewId)),
    heading(2, HEADINGS.goal),
    ...writeProse(goal, sectionOf),
    ...(firstGoal === undefined ? [] : [heading(3, HEADINGS.firstGoal), ...writeProse(firstGoal, sectionOf)]),
    ...writeSection('stepResults', stepResults.flatMap(writeStep)),
    ...writeSection('diff', [...writeDiff(review), ...cumulative]),
    ...writeSection('verification', verification.flatMap(writeCheck)),
    ...writeSection(
      'deviations',
      deviations.flatMap(({ source, text }) => field(SOURCE_LABELS[source], text)),
    ),
    ...(review.earlierFindings === undefined ? [] : writeEarlierFindings(review.earlierFindings)),
    ...(plan ? writeSection('plan', [codeBlock(renderPlan(plan).slice(0, -1), 'markdown')]) : []),
    ...(planFormat === undefined ? [] : writeSection('planFormat', [codeBlock(planFormat, 'text')])),
  ]);
  // The evidence of a very long run is past the parser's limit, yet a reviewer can read it. A long patch can spill.
  const isTooLarge = (text: string) => refuseText(text)?.ruleId === 'document-too-large';
  if (isTooLarge(markdown) && !(diff.kind === 'inline' && isTooLarge(diff.patch))) return markdown;
  return assertFaithful('review request', review, markdown, parseReviewRequest);
}

function writeSection(name: SectionName, entries: Entry[]): Block[] {
  return [heading(2, HEADINGS[name]), ...(entries.length > 0 ? writeEntries(entries) : [prose('None')])];
}

/** In a fence, so that no line of it is taken for a verdict on this review. */
function writeEarlierFindings(text: string): Block[] {
  return writeSection('earlierFindings', [codeBlock(text, 'text')]);
}

function writeStep({ title, status, note }: StepResult, index: number): Entry[] {
  const line = `Step ${index + 1}${title && ` (${title})`} → ${status}${note && ` — ${note}`}`;
  const row = readRow(line, findStepStatuses);
  const readsBack = row?.status === status && row.remark === note && readStepTitle(row.subject) === title;
  if (readsBack && !row.isUnfilled && isPlainLine(line)) return [line];
  return [`Step ${index + 1} → ${status}`, ...field('Title', title), ...field('Note', note)];
}

function writeDiff({ diff, leftOutOfDiff }: ReviewRequest): Entry[] {
  const leftOut = leftOutOfDiff ? [prose('Changed but not shown:'), ...leftOutOfDiff.flatMap(writeCount)] : [];
  if (diff.kind === 'inline' && diff.patch === '') return leftOutOfDiff ? leftOut : [prose('No changes.')];
  return [...writePatch(diff), ...leftOut];
}

function writeCount({ path, added, removed }: FileCount): Entry[] {
  const counts = added === null ? 'binary' : `+${added} -${removed}`;
  return plainCodeSpan(path) ? literalField(counts, path) : fencedField(counts, path);
}

function writePatch(diff: Diff): Entry[] {
  if (diff.kind === 'spilled') {
    const list = diff.files ? [prose('Files in the patch:'), ...diff.files.flatMap(writeCount)] : [];
    return [prose(SPILL_NOTICE), ...literalField('Patch file', diff.path), ...list];
  }
  const { patch } = diff;
  return [
    patch.endsWith('\n') && patch !== '\n' ? codeBlock(patch.slice(0, -1), 'diff') : codeBlock(patch, EXACT_DIFF),
  ];
}

function writeCheck(check: Verification): Entry[] {
  const { step, round, command, expected, status, exitCode, reason, withoutChange, output } = check;
  const owner = `${step === null ? 'Final acceptance' : `Step ${step}`}${round ? ` of round ${round}` : ''}`;
  const subject = command === null ? 'manual check' : plainCodeSpan(command);
  return [
    prose(
      `**${owner}:** ${subject ?? 'the command below'} → ${status}${exitCode === null ? '' : ` (exit ${exitCode})`}`,
    ),
    ...(command && !subject ? fencedField('Command', command) : []),
    ...(expected ? field('Expected', expected) : []),
    ...(reason ? field('Reason', reason) : []),
    ...(withoutChange ? field('Without the change', withoutChange) : []),
    ...(output ? ['Output:', codeBlock(output, 'text')] : []),
  ];
}
