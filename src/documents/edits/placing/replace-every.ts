import type { EditOf, PathEdit } from '../edit.js';
import { refusePath, tidyPath } from '../paths.js';
import { isJavaScript } from '../reading/languages.js';
import type { OpenDraft } from './drafts.js';
import { type Fit, misfit, placed } from './fit.js';
import { newLine, type TextFile } from './text-file.js';

const NOT_ONE_FILE = /[*?]|\/$/;
const REGEXP_SIGN = /[\\^$.*+?()[\]{}|]/g;

const NEEDS_PATHS = '"Replace every" needs the exact path of each file in Files, and no folder or glob.';
const NO_MATCH = "The old text is in none of the step's Files, as a whole word.";

/** Why the step's Files do not say where to replace, if so. */
export function refuseFiles(files: string[] | null): string | undefined {
  return files?.length && !files.some((file) => NOT_ONE_FILE.test(file)) ? undefined : NEEDS_PATHS;
}

/** One edit for each of the step's files that holds the word now, or that cannot be searched. */
export function spreadOverFiles(edit: EditOf<'replace-every'>, files: string[] | null, open: OpenDraft): PathEdit[] {
  const { old, fresh, block } = edit;
  const flaw = refuseFiles(files);
  if (flaw) return [{ kind: 'refused', path: '', message: flaw, block }];
  const holdsWord = (path: string) => {
    const { file, unreadable } = open(path);
    const word = wordPattern(old, path);
    return unreadable !== undefined || file?.lines.some(({ text }) => text.search(word) >= 0);
  };
  const paths = [...new Set(files?.map(tidyPath))];
  const holding = paths.filter((path) => refusePath(path) !== undefined || holdsWord(path));
  // With no match, the edit of the first file says so.
  return (holding.length > 0 ? holding : paths.slice(0, 1)).map((path) => ({
    kind: 'replace-word',
    path,
    old,
    lines: [fresh],
    block,
  }));
}

export function replaceWord(file: TextFile | null, { path, old, lines: [fresh = ''] }: EditOf<'replace-word'>): Fit {
  const word = wordPattern(old, path);
  if (!file?.lines.some(({ text }) => text.search(word) >= 0)) return misfit(NO_MATCH, [old]);
  return placed({
    ...file,
    lines: file.lines.map(({ text, end }) =>
      newLine(
        text.replace(word, () => fresh),
        end,
      ),
    ),
  });
}

/** The text, where it does not start or end in the middle of a word. In JavaScript, `$` is a part of a name. */
function wordPattern(text: string, path: string): RegExp {
  const letter = `[\\p{L}\\p{M}\\p{N}_${isJavaScript(path) ? '$' : ''}]`;
  const edge = `(?!(?<=${letter})${letter})`;
  return new RegExp(edge + text.replace(REGEXP_SIGN, '\\$&') + edge, 'gu');
}
