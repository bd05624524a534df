import type { MaskedFile } from '../../workspace/secrets/masker.js';
import { isProse, type Role, roleOf } from '../find/file-roles.js';
import type { Project } from '../project.js';
import { readProjectFile } from '../read-file.js';
import type { Refusal } from '../select-files.js';

/** The lines of one file that hold the text. */
export interface FileMatches {
  file: string;
  masked: MaskedFile;
  matches: { line: number; column: number }[];
}

export interface SearchResult {
  term: string;
  files: FileMatches[];
  /** Nothing matched as written, so letter case was ignored. */
  ignoredCase: boolean;
  /** How many more files seem to match, but were not looked into. */
  unopened: number;
}

/** Masking a file costs far more than reading it, and no message has room for more names. */
const MAX_OPENED_FILES = 2000;
/** Nobody expects a search to look into these. */
const MEDIA = /\.(?:png|jpe?g|gif|ico|webp|avif|woff2?|[ot]tf|eot|mp[34]|wav|pdf|zip|gz|jar|wasm)$/i;
/** Matches are shown in this order, and those in prose last. */
const ROLES: Role[] = ['source', 'test', 'aside', 'other'];

/**
 * Looks for each term, as plain text, in the files that may be sent. A match counts only if it is still there after
 * masking: otherwise a search could confirm a guess at a secret. `unread` are the files that it could not look into.
 */
export async function searchProject(
  project: Project,
  terms: string[],
  maxFiles = MAX_OPENED_FILES,
): Promise<{ results: SearchResult[]; unread: Refusal[] }> {
  const unread: Refusal[] = [];
  const searches = terms.map((term) => ({ term, exact: [] as string[], loose: [] as string[] }));
  for (const file of terms.length > 0 ? inOrderOfUse(project.files) : []) {
    const source = readProjectFile(project, file);
    if ('reason' in source) {
      if (!MEDIA.test(file)) unread.push({ path: file, reason: source.reason });
      continue;
    }
    const lowerCase = source.unmasked.toLowerCase();
    for (const { term, exact, loose } of searches) {
      if (source.unmasked.includes(term)) exact.push(file);
      if (lowerCase.includes(term.toLowerCase())) loose.push(file);
    }
  }
  const results: SearchResult[] = [];
  for (const { term, exact, loose } of searches) {
    const asWritten = await findMatches(project, exact, term, false, maxFiles);
    results.push(asWritten.files.length > 0 ? asWritten : await findMatches(project, loose, term, true, maxFiles));
  }
  return { results, unread };
}

function inOrderOfUse(files: string[]): string[] {
  return files
    .map((file) => ({ file, place: isProse(file) ? ROLES.length : ROLES.indexOf(roleOf(file)) }))
    .sort((a, b) => a.place - b.place)
    .map(({ file }) => file);
}

async function findMatches(
  project: Project,
  candidates: string[],
  term: string,
  ignoredCase: boolean,
  maxFiles: number,
): Promise<SearchResult> {
  const fold = (text: string) => (ignoredCase ? text.toLowerCase() : text);
  const files: FileMatches[] = [];
  let opened = 0;
  for (const file of candidates) {
    if (files.length === maxFiles) break;
    opened += 1;
    const source = readProjectFile(project, file);
    if ('reason' in source) continue;
    const masked = await source.mask();
    const matches = masked.lines
      .map((text, index) => ({ line: index + 1, column: fold(text).indexOf(fold(term)) }))
      .filter(({ column }) => column >= 0);
    if (matches.length > 0) files.push({ file, masked, matches });
  }
  return { term, files, ignoredCase, unopened: candidates.length - opened };
}
