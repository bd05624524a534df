import { createReadStream, readFileSync, statSync } from 'node:fs';
import type { Diagnostic } from '../../documents/diagnostic.js';
import { messageOf, PlanrelayError, systemCodeOf } from '../../errors.js';

export const MAX_DOCUMENT_BYTES = 512 * 1024;

/** Text, or why the bytes cannot be a document. */
type Input = { text: string; refusal?: never } | { text?: never; refusal: Diagnostic };

/** Reads a file, or standard input for `-`. Throws `IO`, or `INVALID_DOCUMENT` if it is too large or not UTF-8. */
export async function readInput(file: string): Promise<string> {
  const { text, refusal } = await tryInput(file);
  if (!refusal) return text;
  throw new PlanrelayError('INVALID_DOCUMENT', `${inputName(file)}: ${refusal.message}`, { hint: refusal.hint });
}

/** Like `readInput`, for a command that reports a refusal among its other diagnostics. */
export async function tryInput(file: string, limit = MAX_DOCUMENT_BYTES): Promise<Input> {
  const bytes = await readUpTo(file, limit).catch((error: unknown) => {
    throw unreadable(file, error);
  });
  if (bytes.length > limit) {
    const hint = 'Shorten it, or split it into several documents.';
    return refuse('document-too-large', `The document is larger than the limit of ${limit / 1024} KB.`, hint);
  }
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    return refuse('not-utf8', 'The document is not UTF-8 text.', 'Save it as UTF-8.');
  }
}

/** What a message calls an input. */
export function inputName(file: string): string {
  return file === '-' ? '<stdin>' : file;
}

const CAUSES = new Map<unknown, string>([
  ['ENOENT', 'no such file or folder'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'permission denied'],
]);

/** The error for a path that the system would not read. */
export function unreadable(file: string, cause: unknown): PlanrelayError {
  const reason = CAUSES.get(systemCodeOf(cause)) ?? messageOf(cause);
  const hint = 'give the path of a readable file, or - for standard input';
  return new PlanrelayError('IO', `cannot read ${inputName(file)}: ${reason}`, { hint, cause });
}

/** Stops reading soon after `limit` bytes, so that an endless input is refused too. */
async function readUpTo(file: string, limit: number): Promise<Uint8Array> {
  const stats = file === '-' ? undefined : statSync(file);
  // A stream costs more than parsing a small file does.
  if (stats?.isFile() && stats.size <= limit) return readFileSync(file);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stats ? createReadStream(file) : process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return Buffer.concat(chunks);
}

function refuse(ruleId: string, message: string, hint: string): Input {
  return { refusal: { ruleId, severity: 'error', message, hint, line: 1, column: 1, endLine: 1, endColumn: 1 } };
}
