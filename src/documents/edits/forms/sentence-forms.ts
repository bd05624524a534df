import { blankCode, findCodeSpans } from '../../markdown/inline.js';
import type { Edit } from '../edit.js';
import type { Paragraph, Sentence } from '../reading/sentences.js';
import { introducesSomething } from '../reading/wording.js';

/** Lines with no full stop run together into one sentence. */
const DELETES = /^(?:then )?delete (?:the )?(?:files? )?FILE(?:(?:,|,? and| delete) FILE)*$/;
const RENAMES = /^(?:then )?(?:rename|move) (?:the )?(?:file )?FILE to FILE$/;
const CREATES_EMPTY = /^(?:then )?create (?:(?:an |the )?empty (?:file )?FILE|FILE as an empty file)$/;
const REPLACES_EVERY = /^Replace every \0+ with \0+\.?$/;
const EXECUTES = /^Execute \0+\.?$/;

/** The edits that need no fence, each as a whole sentence. The paths are taken as written. */
export function readSentenceForm(sentence: Sentence): Edit[] | undefined {
  const { shape, files, asides, text: block } = sentence;
  const [old, fresh] = readSpans(block, REPLACES_EVERY);
  if (old && fresh) return [{ kind: 'replace-every', old, fresh, block }];
  const paths = files.map(({ written }) => written);
  const [path, to] = paths;
  if (path === undefined || asides.length > 0 || introducesSomething(sentence)) return undefined;
  if (RENAMES.test(shape) && to !== undefined) return [{ kind: 'rename', path, to, block }];
  if (CREATES_EMPTY.test(shape)) return [{ kind: 'create', path, block, lines: [] }];
  if (!DELETES.test(shape)) return undefined;
  return paths.map((each) => ({ kind: 'delete', path: each, block }));
}

/** "Execute `command`." is run only as a paragraph of its own. Among other words, it is work for the executor. */
export function readExecute({ text: block }: Sentence, paragraph: Paragraph): Edit[] | undefined {
  const [command] = readSpans(block, EXECUTES);
  if (command === undefined) return undefined;
  const standsAlone =
    paragraph.sentences.every(({ text }) => readSpans(text, EXECUTES).length > 0) && !paragraph.isHeading;
  return [standsAlone ? { kind: 'execute', command, block } : { kind: 'unplaced', paths: [], block }];
}

/** The code spans of a sentence, if it has this form. In the form, NULs stand for a span. */
function readSpans(text: string, form: RegExp): string[] {
  const mayFit = text.startsWith('Execute `') || text.startsWith('Replace every `');
  return mayFit && form.test(blankCode(text)) ? findCodeSpans(text).map(({ value }) => value) : [];
}
