import type { Edit } from '../edit.js';
import type { Sentence } from '../reading/sentences.js';
import { introducesSomething } from '../reading/wording.js';

/** Lines with no full stop run together into one sentence. */
const DELETES = /^(?:then )?delete (?:the )?(?:files? )?FILE(?:(?:,|,? and| delete) FILE)*$/;
const RENAMES = /^(?:then )?(?:rename|move) (?:the )?(?:file )?FILE to FILE$/;
const CREATES_EMPTY = /^(?:then )?create (?:(?:an |the )?empty (?:file )?FILE|FILE as an empty file)$/;

/** The edits that need no fence, each as a whole sentence. The paths are taken as written. */
export function readSentenceForm(sentence: Sentence): Edit[] | undefined {
  const { shape, files, asides, text: block } = sentence;
  const paths = files.map(({ written }) => written);
  const [path, to] = paths;
  if (path === undefined || asides.length > 0 || introducesSomething(sentence)) return undefined;
  if (RENAMES.test(shape) && to !== undefined) return [{ kind: 'rename', path, to, block }];
  if (CREATES_EMPTY.test(shape)) return [{ kind: 'create', path, block, lines: [] }];
  if (!DELETES.test(shape)) return undefined;
  return paths.map((each) => ({ kind: 'delete', path: each, block }));
}
