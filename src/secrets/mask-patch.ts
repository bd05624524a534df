import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { type Finding, redact } from './findings.js';
import { type PatchPiece, readPatchPieces } from './patch-pieces.js';

/** The merged findings in content of the file with these paths. */
type Find = (content: string, paths: string[]) => Promise<Finding[]>;

/** How much of its neighbours a piece is scanned with, so that a secret that lies across two is still seen whole. */
const OVERLAP = 16 * 1024;

/** Copies a patch with its secrets replaced. `onMask` is told of each. */
export async function maskPatch(source: string, target: string, find: Find, onMask: (found: Finding) => void) {
  async function* maskedPieces(): AsyncGenerator<Buffer> {
    for await (const { piece, before, after } of withNeighbours(readPatchPieces(source))) {
      const found = piece.content ? await find(before + piece.content + after, piece.paths) : [];
      const own = found
        .map(({ start, end, label }) => ({ start: start - before.length, end: end - before.length, label }))
        .filter(({ start, end }) => end > 0 && start < piece.raw.length);
      for (const finding of own) if (finding.start >= 0) onMask(finding);
      yield Buffer.from(redact(piece.raw, own), 'latin1');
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
