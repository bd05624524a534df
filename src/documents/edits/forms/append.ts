import type { Edit } from '../edit.js';
import { maySuit } from '../reading/languages.js';
import type { Snippet } from '../reading/lead-in.js';
import { instructs, isLocatedByProse, isTentative } from '../reading/wording.js';

const APPENDS = [
  /\bappend (?:(?!to |in |into )\S+ ){0,8}to (?:the existing )?(?:FILE|the (?:same )?file)(?!'s| CODE)/,
  /(?:^|\b(?:append|add) (?:\S+ ){0,8})(?:at|to) the (?:end|bottom) of (?:FILE|the file)/,
  /^(?:(?:in |to )?FILE\W+)?append(?: this| the following)?$/,
];
/** "Append to `a.ts`, in the `describe` block". */
const NAMES_A_PART = /FILE\W+(?:in|into|to|at)\b(?! the (?:end|bottom))|^in(?:to)? (?:the )?(?:existing |same )?CODE/;

/** "Append to `p`:", and other ways to say that the fence goes at the end of the file. */
export function readAppend(snippet: Snippet, path: string): Edit | undefined {
  const { code, info, source: block } = snippet;
  if (!APPENDS.some((words) => instructs(snippet, words)) || instructs(snippet, NAMES_A_PART)) return undefined;
  if (isLocatedByProse(snippet) || isTentative(snippet) || !maySuit(info, path)) return undefined;
  return { kind: 'append', path, block, lines: code };
}
