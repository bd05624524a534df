import type { Step } from '../../plan/schema.js';
import { coveredBy, refusePath, tidyPath } from '../paths.js';
import { maySuit } from './languages.js';
import type { Snippet } from './lead-in.js';
import { isOnlyForm } from './wording.js';

/** The name may be that of a file with an ending that is not known. */
const NAMES_UNKNOWN = /^(?:create |write )?CODE$/;
const FILE_NAME = /\.\w+$|(?:^|\/)[A-Z][^/]*$/;

/** What is known of a fence's file apart from its own words. */
export interface Surroundings {
  step: Step;
  /** The file of the fence before. */
  previous: string | undefined;
  /** The files that some fence of the step is said to be for. */
  named: Set<string>;
}

/** The one file that a fence is for: the one named, else that of the fence before, else the step's only file. */
export function findTarget(snippet: Snippet, { previous, step: { files } }: Surroundings): string | undefined {
  const { named, naming } = snippet;
  const [file, ...others] = named;
  if (others.some(({ path }) => path !== file?.path)) return undefined;
  if (file) {
    // Words in passing are too little to call a file outside the step's Files a mismatch, or to create an unlisted one.
    const isPlain = naming === undefined || isOnlyForm(naming);
    const isCovered = files !== null && coveredBy(files)(file.path);
    return file.isListed || isPlain || isCovered ? file.path : undefined;
  }
  if (NAMES_UNKNOWN.test(snippet.leadIn.at(-1)?.shape ?? '')) return undefined;
  if (previous !== undefined && !startsSection(snippet)) return previous;
  const [only = '', another] = (files ?? []).map(tidyPath);
  return another === undefined && FILE_NAME.test(only) && !refusePath(only) ? only : undefined;
}

/** The files that a fence which is left to the executor may be meant for. None of them is written without it. */
export function guessTargets(snippet: Snippet, { previous, named, step }: Surroundings): string[] {
  if (snippet.named.length > 0) return snippet.named.map(({ path }) => path);
  if (previous !== undefined && !startsSection(snippet) && maySuit(snippet.info, previous)) return [previous];
  const candidates = [...new Set([...(step.files ?? []).map(tidyPath), ...named])];
  const suited = candidates.filter((path) => maySuit(snippet.info, path));
  const unnamed = suited.filter((path) => !named.has(path));
  return unnamed.length > 0 ? suited.filter((path) => path === previous || !named.has(path)) : suited;
}

function startsSection({ paragraphs }: Snippet): boolean {
  return paragraphs.some(({ isHeading }) => isHeading);
}
