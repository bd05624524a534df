import { createReadStream } from 'node:fs';

/** One file's part of a patch from git, as bytes. */
interface Section {
  header: string;
  /** `null` if they are over the limit. */
  hunks: string | null;
}

export const MAX_PATCH_MEGABYTES = 16;

const BLOCK_BYTES = 1024 * 1024;
const BEFORE_FILE = /(?<=\n)(?=diff --git )/;
const FILE_START = '\ndiff --git ';

/** Reads a patch one file at a time, so that memory depends on the limit and not on the patch. */
export async function* readSections(file: string): AsyncGenerator<Section> {
  let parts: string[] = [];
  let size = 0;
  let rest = '';
  const add = (part: string) => {
    size += part.length;
    if (size <= MAX_PATCH_MEGABYTES * 2 ** 20) parts.push(part);
  };
  const finish = (): Section => {
    const text = parts.join('');
    const hunksAt = text.indexOf('\n@@ ') + 1 || text.length;
    const section = { header: text.slice(0, hunksAt), hunks: text.length < size ? null : text.slice(hunksAt) };
    [parts, size] = [[], 0];
    return section;
  };
  for await (const block of createReadStream(file, { encoding: 'latin1', highWaterMark: BLOCK_BYTES })) {
    const pieces = `${rest}${block}`.split(BEFORE_FILE);
    const last = pieces.pop() ?? '';
    for (const piece of pieces) {
      add(piece);
      yield finish();
    }
    // The start of the next file may lie across two blocks.
    add(last.slice(0, -FILE_START.length));
    rest = last.slice(-FILE_START.length);
  }
  add(rest);
  if (size > 0) yield finish();
}
