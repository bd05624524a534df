import { type Diagnostic, rangeOf } from '../diagnostic.js';
import { parseDocument } from '../document.js';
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
const BLANK_VERDICT = /^\W*Verdict\W*(?:<|\{\{|ACCEPT\W+REVISE\W+REJECT)/m;
const VERDICT_RULES = ['missing-verdict', 'unclear-verdict'];

/** Validates a document. With `template`, the text may also be an architect's sheet, which shows documents in fences. */
export function validateText(text: string, options: ValidateOptions): Validation {
  const result = validateDocument(text, options);
  const kind = result.ok ? result.value.kind : result.kind;
  const examples = options.template ? findExamples(text, options) : [];
  // One fenced document inside another is its fix plan, or the plan under review.
  const isSheet = examples.length > (kind === null ? 0 : 1);
  if (!isSheet) return { kind, ok: result.ok, diagnostics: result.diagnostics };
  const diagnostics =
    examples.length > MAX_EXAMPLES
      ? [place(TOO_MANY, examples[MAX_EXAMPLES])]
      : examples.flatMap((example) => validateExample(example, options));
  return { kind: null, ok: diagnostics.every(({ severity }) => severity !== 'error'), diagnostics };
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
