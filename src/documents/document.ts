import { type Diagnostic, type ParseOptions, type ParseResult, toResult } from './diagnostic.js';
import { readSource, type Source } from './markdown/source.js';
import { error, place, type Reading } from './parts/reading.js';
import { findTitle } from './parts/title.js';
import { findPlanHeading, quotesPlan } from './plan/find.js';
import { problems } from './plan/problems.js';
import { type PlanReading, readPlan } from './plan/read.js';
import { readQuestions } from './questions/parse.js';
import { isQuestions } from './questions/recognise.js';
import { readReviewReply } from './review-reply/parse.js';
import { isReply, splitMessage } from './review-reply/split.js';
import { readReviewRequest } from './review-request/parse.js';
import { isReviewRequest } from './review-request/recognise.js';
import type { DocumentKind, ProtocolDocument } from './schema.js';
import { readWorkPacket } from './work-packet/parse.js';
import { isWorkResult, readWorkResult } from './work-result/parse.js';

/** A failure names the kind that the text was meant to be, or `null` if it is no protocol document at all. */
export type DocumentResult =
  | Extract<ParseResult<ProtocolDocument>, { ok: true }>
  | { ok: false; kind: DocumentKind | null; diagnostics: Diagnostic[] };

/** All that was read, also from a document with errors. `planReading` is of the plan, or of a reply's fix plan. */
interface DocumentReading {
  kind: DocumentKind | null;
  document: ProtocolDocument | undefined;
  diagnostics: Diagnostic[];
  planReading?: PlanReading | undefined;
}

const UNKNOWN = error(
  'unknown-document',
  'This is not a plan, a review, a reply with a verdict, or a list of questions.',
  'A plan has "## Goal" and "## Steps". A reply has a line such as "Verdict: REVISE". Copy the whole message.',
);

/** Reads a document of any kind. */
export function parseDocument(text: string, options?: ParseOptions): DocumentResult {
  const { kind, document, diagnostics } = readDocument(text, options);
  const result = toResult(document, diagnostics);
  return result.ok ? result : { ...result, kind };
}

export function readDocument(text: string, options?: ParseOptions): DocumentReading {
  const source = readSource(text);
  if (source.refusal) return { kind: null, document: undefined, diagnostics: [source.refusal] };
  return readKind(source, options) ?? { kind: null, document: undefined, diagnostics: describeUnknown(source) };
}

function describeUnknown(source: Source): Diagnostic[] {
  const heading = findPlanHeading(source);
  return [place(UNKNOWN, source.blocks[0]), ...(heading ? [place(problems.noSteps(), heading)] : [])];
}

/** The order matters: our own documents quote plans and verdicts, and a reply holds a plan. */
function readKind(source: Source, options?: ParseOptions): DocumentReading | undefined {
  const title = findTitle(source.blocks)?.kind;
  if (title === 'work-packet') return ofKind(title, readWorkPacket(source));
  if (title === 'work-result' && isWorkResult(source.blocks)) return ofKind(title, readWorkResult(source));
  if (isReviewRequest(source.blocks)) return ofKind('review-request', readReviewRequest(source, options));
  const message = splitMessage(source, options);
  const decides = message.plan !== undefined || message.statements.some(({ verdict }) => verdict);
  if (!decides && isQuestions(source.blocks, message.findings.length > 0 || isWorkResult(source.blocks)))
    return ofKind('questions', readQuestions(source));
  if (isReply(message)) return ofKind('review-reply', readReviewReply(message, options));
  if (title === 'review-request') return ofKind(title, readReviewRequest(source, options));
  if (message.plan) {
    if (quotesPlan(source, message.plan)) return undefined;
    const planReading = readPlan(message.plan.source, options, message.plan.index);
    return { ...ofKind('plan', { value: planReading.plan, diagnostics: planReading.diagnostics }), planReading };
  }
  return isWorkResult(source.blocks) ? ofKind('work-result', readWorkResult(source)) : undefined;
}

function ofKind<Kind extends DocumentKind, Value, More>(
  kind: Kind,
  { value, diagnostics, ...more }: Reading<Value> & More,
) {
  return { kind, document: value === undefined ? undefined : { kind, value }, diagnostics, ...more };
}
