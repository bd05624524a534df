import { type Edit, NO_SUCH_FILE, placed } from '../edit.js';
import type { Sentence } from '../reading/sentences.js';
import { introducesSomething } from '../reading/wording.js';

const DELETES = /^(?:then )?delete (?:the )?(?:file )?FILE$/;
const RENAMES = /^(?:then )?(?:rename|move) (?:the )?(?:file )?FILE to FILE$/;

/** "Delete `p`." or "Rename `a` to `b`.", as a whole sentence. The paths are taken as written. */
export function readDeleteOrRename(sentence: Sentence): Edit | undefined {
  const { shape, files, asides, text: block } = sentence;
  const [path, to] = files.map(({ written }) => written);
  if (path === undefined || asides.length > 0 || introducesSomething(sentence)) return undefined;
  if (RENAMES.test(shape) && to !== undefined) return { kind: 'rename', path, to, block };
  if (!DELETES.test(shape)) return undefined;
  return { kind: 'change', path, block, written: [], place: (file) => (file ? placed(null) : NO_SUCH_FILE) };
}
