import { type Block, heading, prose, writeMarkdown } from '../markdown/write.js';
import { fencedField, field, literalField, writeEntries } from '../parts/write-values.js';
import { renderPlan } from '../plan/render.js';
import { assertFaithful, isFaithful } from '../read-back.js';
import { parseReviewReply } from './parse.js';
import type { Finding, ReviewReply } from './schema.js';
import { writeDrop } from './write-drop.js';

const read = (markdown: string) => parseReviewReply(markdown, { template: true });

/** Writes a review reply: its findings, its verdict, and last its fix plan. */
export function renderReviewReply(reply: ReviewReply): string {
  const plain = writeReply(reply, true);
  // A finding's words may read as a verdict or an objection. In a fence they are only text.
  return isFaithful(reply, plain, read) ? plain : assertFaithful('review reply', reply, writeReply(reply, false), read);
}

function writeReply({ reviewId, findings, drops = [], verdict, plan }: ReviewReply, isPlain: boolean): string {
  return writeMarkdown([
    ...(reviewId ? [prose(`Review: ${reviewId}`)] : []),
    heading(2, 'Findings'),
    ...(findings.length > 0 ? findings.flatMap((each, index) => writeFinding(each, index, isPlain)) : [prose('None')]),
    ...drops.map((drop) => prose(writeDrop(drop))),
    prose(`Verdict: ${verdict}`),
    ...(plan ? [prose(renderPlan(plan).slice(0, -1))] : []),
  ]);
}

function writeFinding({ severity, location, evidence, fix }: Finding, index: number, isPlain: boolean): Block[] {
  const [literal, text] = isPlain ? [literalField, field] : [fencedField, fencedField];
  const fields = [...literal('Location', location), ...text('Evidence', evidence), ...text('Fix', fix)];
  return [heading(3, `${index + 1}. ${severity}`), ...writeEntries(fields)];
}
