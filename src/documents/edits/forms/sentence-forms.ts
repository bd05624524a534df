import { blankCode, findCodeSpans } from '../../markdown/inline.js';
import type { Edit } from '../edit.js';
import { tidyPath } from '../paths.js';
import type { Paragraph, Sentence } from '../reading/sentences.js';
import { introducesSomething } from '../reading/wording.js';

/** Lines with no full stop run together into one sentence. */
const DELETES = /^(?:then )?delete (?:the )?(?:files? )?FILE(?:(?:,|,? and| delete) FILE)*$/;
const RENAMES = /^(?:then )?(?:rename|move) (?:the )?(?:file )?FILE to FILE$/;
const CREATES_EMPTY = /^(?:then )?create (?:(?:an |the )?empty (?:file )?FILE|FILE as an empty file)$/;
const REPLACES_EVERY = /^Replace every \0+ with \0+\.?$/;
const EXECUTES = /^Execute \0+\.?$/;
const MOVES_OR_DELETES =
  /^(?:Then )?(?:rename|move|delete) (?:the )?(?<folder>folder |directory )?\0+(?: to \0+)?\.?$/i;
const FOLDER_END = /\/(?:\*\*)?$/;

const ONLY_FILES =
  '"Rename" and "Delete" work on single files. For a folder, write a paragraph of its own such as "Execute `mv old new`.", and list the folders in Files.';
const NEW_NAME = "The new name is not one file's exact name, as the step's Files list it.";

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

/** Why a sentence that has the form of an edit, and was read as none, cannot be carried out. A name may also be code. */
export function refuseSentence(block: string, files: string[]): Edit[] {
  const form = MOVES_OR_DELETES.exec(blankCode(block));
  if (!form) return [];
  const names = findCodeSpans(block).map(({ value }) => tidyPath(value));
  const [path = '', to] = names;
  const listed = files.map(tidyPath);
  const isListedAsFolder = listed.some((file) => FOLDER_END.test(file) && file.replace(FOLDER_END, '') === path);
  const holdFiles = to !== undefined && names.every((name) => listed.some((file) => file.startsWith(`${name}/`)));
  const isFolder = form.groups?.folder || path.endsWith('/') || isListedAsFolder || holdFiles;
  if (isFolder) return [{ kind: 'refused', path, message: ONLY_FILES, block }];
  return to !== undefined && listed.includes(path) ? [{ kind: 'refused', path, message: NEW_NAME, block }] : [];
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
