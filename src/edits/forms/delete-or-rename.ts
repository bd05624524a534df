import { type Edit, NO_SUCH_FILE, placed } from '../edit.js';
import type { Sentence } from '../reading/sentences.js';

const DELETES = /^(?:then )?delete (?:the )?(?:file )?FILE$/;
const RENAMES = /^(?:then )?(?:rename|move) (?:the )?(?:file )?FILE to FILE$/;
const INTRODUCES_CODE = /[:：]\**$/;

/** "Delete `p`." or "Rename `a` to `b`.", as a whole sentence. The paths are taken as written. */
export function readDeleteOrRename({ shape, files, asides, text: block }: Sentence): Edit | undefined {
  const [path, to] = files.map(({ written }) => written);
  if (path === undefined || asides.length > 0 || INTRODUCES_CODE.test(block)) return undefined;
  if (RENAMES.test(shape) && to !== undefined) return { kind: 'rename', path, to, block };
  if (!DELETES.test(shape)) return undefined;
  return { kind: 'change', path, block, written: [], place: (file) => (file ? placed(null) : NO_SUCH_FILE) };
}
