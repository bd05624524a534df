import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { remarkOnChanges } from './hidden-changes.js';
import { type PatchPiece, readPatchPieces } from './patch-pieces.js';
import { type Finding, redact } from './secret-spans.js';

/** Each gives merged findings: in content of the file with these paths, and in a header, which names files. */
export interface Finders {
  inContent(content: string, paths: string[]): Promise<Finding[]>;
  inNames(names: string): Promise<Finding[]>;
}

/** How much of its neighbours a piece is scanned with, so that a secret that lies across two is still seen whole. */
const OVERLAP = 16 * 1024;

/** Copies a patch with its secrets replaced. `onMask` is told of each. */
export async function maskPatch(source: string, target: string, find: Finders, onMask: (found: Finding) => void) {
  async function* maskedPieces(): AsyncGenerator<Buffer> {
    for await (const { piece, before, after } of withNeighbours(readPatchPieces(source))) {
      const found = piece.content
        ? await find.inContent(before + piece.content + after, piece.paths)
        : await find.inNames(piece.raw);
      const offset = piece.content ? before.length : 0;
      const own = found
        .map(({ start, end, label }) => ({ start: start - offset, end: end - offset, label }))
        .filter(({ start, end }) => end > 0 && start < piece.raw.length);
      for (const finding of own) if (finding.start >= 0) onMask(finding);
      yield Buffer.from(redact(piece.raw, piece.content ? remarkOnChanges(piece.raw, own) : own), 'latin1');
    }
  }
  await pipeline(maskedPieces, createWriteStream(target));
}

/** A header has no content, so nothing is carried from one file to the next. */
async function* withNeighbours(pieces: AsyncIterable<PatchPiece>) {
  let before = '';
  let piece: PatchPiece | undefined;
  for await (const next of pieces) {
    if (piece) {
      yield { piece, before, after: next.content.slice(0, OVERLAP) };
      before = piece.content.slice(-OVERLAP);
    }
    piece = next;
  }
  if (piece) yield { piece, before, after: '' };
}
