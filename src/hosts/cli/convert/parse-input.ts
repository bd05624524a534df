import { parseDocument } from '../../../documents/document.js';
import { readDocumentOptions } from '../../../run/config/document-options.js';
import { tryInput } from '../input.js';
import { printJson } from '../output.js';

/** Prints a document as JSON and returns the exit code. `value` is null when the document is refused. */
export async function parseInput(file: string): Promise<number> {
  const { text, refusal } = await tryInput(file);
  const options = await readDocumentOptions();
  const result = refusal ? ({ ok: false, kind: null, diagnostics: [refusal] } as const) : parseDocument(text, options);
  const { kind, value } = result.ok ? result.value : { kind: result.kind, value: null };
  printJson({ kind, value, diagnostics: result.diagnostics });
  return result.ok ? 0 : 1;
}
