import { type Diagnostic, rangeOf, toResult } from '../diagnostic.js';
import { type DocumentResult, parseDocument } from '../document.js';
import { type Block, positionOf } from '../markdown/block.js';
import { mayWrapDocument } from '../markdown/paste/wrapper.js';
import { readSource } from '../markdown/source.js';
import { error, place } from '../parts/reading.js';
import type { DocumentKind } from '../schema.js';
import { type ValidateOptions, validateDocument } from './validate.js';

/** What is wrong with a file. The `kind` of a sheet is `null`, as that of a text that is no document. */
export interface Validation {
  kind: DocumentKind | null;
  ok: boolean;
  diagnostics: Diagnostic[];
}

const MAX_EXAMPLES = 50;
const TOO_MANY = error(
  'document-too-complex',
  `The sheet shows more than ${MAX_EXAMPLES} documents.`,
  'Split it into several sheets.',
);
/** `Verdict: <one of the three>`, `Verdict: {{verdict}}` or `Verdict: ACCEPT / REVISE / REJECT`. */
const BLANK_VERDICT = /^\W*Verdict\W*(?:<|\{\{|ACCEPT\W+REVISE\W+REJECT).*/m;
const VERDICT_RULES = ['missing-verdict', 'unclear-verdict'];

/** Validates a document. With `template`, the text may also be an architect's sheet, which shows documents in fences. */
export function validateText(text: string, options: ValidateOptions): Validation {
  const { result, isSheet } = validateEither(text, options);
  const kind = result.ok ? result.value.kind : result.kind;
  return { kind: isSheet ? null : kind, ok: result.ok, diagnostics: result.diagnostics };
}

/**
 * Parses a document of any kind, and lints the plan in it. No command of the document is run. With `template`, the text
 * may also be an architect's sheet: each document that it shows is validated, and the value is the first of them.
 */
export function validateDocumentOrSheet(text: string, options: ValidateOptions = {}): DocumentResult {
  return validateEither(text, options).result;
}

function validateEither(text: string, options: ValidateOptions): { result: DocumentResult; isSheet: boolean } {
  const result = validateDocument(text, options);
  const examples = options.template ? findExamples(text, options) : [];
  // One fenced document inside another is its fix plan, or the plan under review.
  const isSheet = examples.length > (result.ok || result.kind !== null ? 1 : 0);
  return { result: isSheet ? validateSheet(examples, options) : result, isSheet };
}

function validateSheet(examples: Block[], options: ValidateOptions): DocumentResult {
  const diagnostics =
    examples.length > MAX_EXAMPLES
      ? [place(TOO_MANY, examples[MAX_EXAMPLES])]
      : examples.flatMap((example) => validateExample(example, options));
  const first = parseDocument(examples[0]?.text.replace(BLANK_VERDICT, 'Verdict: REVISE') ?? '', options);
  const result = toResult(first.ok ? first.value : undefined, diagnostics);
  return result.ok ? result : { ...result, kind: null };
}

function findExamples(text: string, options: ValidateOptions): Block[] {
  return readSource(text).blocks.filter((block) => {
    if (block.kind !== 'code' || !mayWrapDocument(block.info)) return false;
    const result = parseDocument(block.text, options);
    return result.ok || result.kind !== null;
  });
}

/** The example is read at its own lines of the sheet, so that a message which names a line names the right one. */
function validateExample(example: Block, options: ValidateOptions): Diagnostic[] {
  const fence = positionOf(example);
  const { diagnostics } = validateDocument('\n'.repeat(fence.line) + example.text, options);
  const indent = fence.column - 1;
  const toSheet = (found: Diagnostic) => {
    if (found.line <= fence.line) return { ...found, ...fence };
    return { ...found, column: found.column + indent, endColumn: rangeOf(found).endColumn + indent };
  };
  const isVerdictBlank = BLANK_VERDICT.test(example.text);
  return diagnostics.filter(({ ruleId }) => !(isVerdictBlank && VERDICT_RULES.includes(ruleId))).map(toSheet);
}
