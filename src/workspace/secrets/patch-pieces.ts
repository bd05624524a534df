import { createReadStream } from 'node:fs';
import { parsePatch } from '../git/read-patch.js';

/** A stretch of a patch of bounded size: part of one file's header, or of its hunks. */
export interface PatchPiece {
  raw: string;
  /** `raw` with spaces for the diff's own marks, so that both have the same offsets. Empty for a header. */
  content: string;
  /** The file's old and new path. Empty for a header. */
  paths: string[];
}

const BLOCK_BYTES = 256 * 1024;

const BEFORE_FILE = /(?<=\n)(?=diff --git )/;
const HUNK_START = /(?<![^\n])@@ /;
const CHANGE_MARK = /\n[+-]/g;
/** What follows a hunk's range is a line of the file, and is content. */
const RANGE_OR_NOTE = /(?<=\n)(?:@@ [-+\d, ]+ @@|\\ No newline at end of file)/g;

/** git cuts that line at 80 bytes, and no finder knows half a secret. */
const CUT_HEADING = /(\n@@ [-+\d, ]+ @@) [^\n]{70,}/g;

/** Reads a patch from git as pieces that together are all of its bytes, but for hunk headings that may be cut. */
export async function* readPatchPieces(file: string): AsyncGenerator<PatchPiece> {
  let header = '';
  let isInHeader = false;
  let startsLine = true;
  for await (const block of readBlocks(file)) {
    for (const section of block.split(BEFORE_FILE)) {
      if (startsLine && section.startsWith('diff --git ')) [header, isInHeader] = ['', true];
      const hunksAt = isInHeader ? (HUNK_START.exec(section)?.index ?? section.length) : 0;
      const lead = startsLine ? '\n' : '';
      const headerPart = section.slice(0, hunksAt);
      const hunks = (lead + section.slice(hunksAt)).replace(CUT_HEADING, '$1').slice(lead.length);
      header += headerPart;
      if (headerPart) yield { raw: headerPart, content: '', paths: [] };
      if (hunks) {
        isInHeader = false;
        yield { raw: hunks, content: blankMarks(lead + hunks).slice(lead.length), paths: pathsIn(header) };
      }
      startsLine = section.endsWith('\n');
    }
  }
}

/** A block ends with a line, unless the line is longer than a block. */
async function* readBlocks(file: string): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of createReadStream(file, { encoding: 'latin1', highWaterMark: BLOCK_BYTES })) {
    const text = rest + chunk;
    const end = text.lastIndexOf('\n') + 1 || text.length;
    yield text.slice(0, end);
    rest = text.slice(end);
  }
  if (rest) yield rest;
}

function blankMarks(hunks: string): string {
  return hunks.replace(CHANGE_MARK, '\n ').replace(RANGE_OR_NOTE, (mark) => ' '.repeat(mark.length));
}

function pathsIn(header: string): string[] {
  return [...new Set(parsePatch(header).flatMap(({ from, to }) => [from, to].filter((path) => path !== null)))];
}
