import { tidyPath } from '../paths.js';

const DRESSED_PATH = /^(?:#+ |\/\/ ?|[-*] )?\**(?:(?:file|path):\** )?`?([^`*]+?)`?:?\**:?$/i;
const PATH_WITHOUT_SPACE = /^\S*[./]\S*[^\s.]$/;
const SIGN_OF_DIFF = /^[-+ @]/;
const LONGEST_LINE = 1000;

/** A line that is known to be a path, without the comment sign, label or emphasis around it. */
export function undressPath(line: string): string {
  return tidyPath(DRESSED_PATH.exec(line.trim().slice(0, LONGEST_LINE))?.[1] ?? line.trim());
}

/** The path, if a line in a diff's fence is only that. */
export function readPathLine(line: string): string | undefined {
  const path = undressPath(line);
  return SIGN_OF_DIFF.test(line) || !/^\S+$/.test(path) ? undefined : path;
}

/** The last line before a fence, if it is only a path. It is taken as written, whether or not it is listed. */
export function readPathAbove(lead: string): string | undefined {
  const path = undressPath(lead.trimEnd().split('\n').at(-1) ?? '');
  return PATH_WITHOUT_SPACE.test(path) ? path : undefined;
}
