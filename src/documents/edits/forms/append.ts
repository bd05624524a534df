import type { Edit } from '../edit.js';
import { maySuit } from '../reading/languages.js';
import type { Snippet } from '../reading/lead-in.js';
import { instructs, isLocatedByProse, isTentative } from '../reading/wording.js';

const THE_FILE = '(?:FILE|the (?:same )?file)';
const THE_END = `(?:at|to) the (?:very )?(?:end|bottom) of ${THE_FILE}`;
const APPENDS = new RegExp(
  [
    `\\bappend(?:ed)? (?:(?:(?!\\b(?:to|in|into)\\b).){0,80} )?to (?:the existing )?${THE_FILE}(?!'s| CODE)`,
    `\\b(?:append|add)\\b.{0,80} ${THE_END}|^${THE_END}(?:,? (?:add|append)\\b|$)`,
    `^(?:(?:in |to )?FILE\\W+)?(?:then |and )?append(?: this| these(?: \\w+)?| the following(?: \\w+)?| at the end)?$`,
  ].join('|'),
);
/** "Append to `a.ts`, in the `describe` block". */
const NAMES_A_PART = /FILE\W+(?:in|into|to|at)\b(?! the (?:end|bottom))|^in(?:to)? (?:the )?(?:existing |same )?CODE/;

/** "Append to `p`:", and other ways to say that the fence goes at the end of the file. */
export function readAppend(snippet: Snippet, path: string): Edit | undefined {
  const { code, info, source: block } = snippet;
  if (!instructs(snippet, APPENDS) || instructs(snippet, NAMES_A_PART)) return undefined;
  if (isLocatedByProse(snippet) || isTentative(snippet) || !maySuit(info, path)) return undefined;
  return { kind: 'append', path, block, lines: code };
}
