import { fstatSync } from 'node:fs';
import type { Diagnostic } from '../../../documents/diagnostic.js';
import { parseDocument } from '../../../documents/document.js';
import { renderDocument } from '../../../documents/render.js';
import type { ProtocolDocument } from '../../../documents/schema.js';
import { PlanrelayError } from '../../../errors.js';
import { readDocumentOptions } from '../../../run/config/document-options.js';
import { formatDiagnostics } from '../diagnostics.js';
import { inputName, MAX_DOCUMENT_BYTES, tryInput } from '../input.js';
import { print } from '../output.js';
import { defuseCommands } from '../workflow-commands.js';
import { readJsonDocument } from './read-json.js';

/** Keys, escapes and diagnostics make a document's JSON larger than its markdown. */
const MAX_JSON_BYTES = 16 * MAX_DOCUMENT_BYTES;
const JSON_OBJECT_START = /^\s*\{/;

/** Prints a document as standard markdown and returns the exit code. Only the document goes to standard output. */
export async function renderInput(file: string): Promise<number> {
  try {
    const document = await readDocumentIn(file);
    writeFaithfully(renderDocument(document));
    return 0;
  } catch (error) {
    if (!(error instanceof PlanrelayError) || !['INVALID_DOCUMENT', 'UNRENDERABLE'].includes(error.code)) throw error;
    print(defuseCommands(`error: ${error.message}\nNEXT: ${error.hint}`), process.stderr);
    return 1;
  }
}

async function readDocumentIn(file: string): Promise<ProtocolDocument> {
  const { text, refusal } = await tryInput(file, MAX_JSON_BYTES);
  if (refusal) throw new PlanrelayError('INVALID_DOCUMENT', refusal.message, { hint: refusal.hint });
  if (JSON_OBJECT_START.test(text)) return readJsonDocument(text);
  const result = parseDocument(text, await readDocumentOptions());
  showDiagnostics(file, text, result.diagnostics);
  if (result.ok) return result.value;
  throw new PlanrelayError('INVALID_DOCUMENT', `${inputName(file)} cannot be read as a document`, {
    hint: 'fix the errors above, then render it again',
  });
}

function showDiagnostics(file: string, text: string, diagnostics: Diagnostic[]): void {
  if (diagnostics.length > 0) print(`${formatDiagnostics(inputName(file), text, diagnostics)}\n\n`, process.stderr);
}

/** A terminal gets stand-ins for control characters. A file or a pipe gets every byte, or none. */
function writeFaithfully(markdown: string): void {
  const mayReachRunner = process.env.GITHUB_ACTIONS === 'true' && !fstatSync(process.stdout.fd).isFile();
  if (mayReachRunner && defuseCommands(markdown) !== markdown) {
    throw new PlanrelayError('USAGE', 'the document holds text that GitHub Actions would take for a command', {
      hint: 'redirect the output to a file',
    });
  }
  if (process.stdout.isTTY) print(markdown);
  else process.stdout.write(markdown);
}
