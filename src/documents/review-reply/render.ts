import { type Block, heading, prose, writeMarkdown } from '../../markdown/write.js';
import { assertFaithful } from '../faithful.js';
import { fencedField, field, literalField, writeEntries } from '../parts/write-values.js';
import { renderPlan } from '../plan/render.js';
import { parseReviewReply } from './parse.js';
import type { Finding, ReviewReply } from './schema.js';
import { holdsObjection } from './verdict/objections.js';

/** Writes a review reply: its findings, its verdict, and last its fix plan. */
export function renderReviewReply(reply: ReviewReply): string {
  const { reviewId, findings, verdict, plan } = reply;
  const markdown = writeMarkdown([
    ...(reviewId ? [prose(`Review: ${reviewId}`)] : []),
    heading(2, 'Findings'),
    ...(findings.length > 0 ? findings.flatMap(writeFinding) : [prose('None')]),
    prose(`Verdict: ${verdict}`),
    ...(plan ? [prose(renderPlan(plan).slice(0, -1))] : []),
  ]);
  return assertFaithful('review reply', reply, markdown, (text) => parseReviewReply(text, { template: true }));
}

function writeFinding({ severity, location, evidence, fix }: Finding, index: number): Block[] {
  const text = (label: string, value: string) =>
    (holdsObjection(`${label}: ${value}`) ? fencedField : field)(label, value);
  const fields = [...literalField('Location', location), ...text('Evidence', evidence), ...text('Fix', fix)];
  return [heading(3, `${index + 1}. ${severity}`), ...writeEntries(fields)];
}
