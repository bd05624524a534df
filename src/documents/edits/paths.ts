import { matchPaths } from '../../text/paths/path-patterns.js';

const ABSOLUTE = /^(?:\/|~\/|[a-z]:)/i;
const PLACEHOLDER = /^path\/to\/|[<>*?]|(?:^|\/)(?:\.{3}|…)(?:\/|$)/;
const INVISIBLE = /[\p{Cc}\p{Cf}]/u;
/** Windows also reaches a folder by its short name, by a stream's name, and with dots or spaces after it. */
const PRIVATE_FOLDER = /^(?:\.git|git~\d|\.ai-review|ai-rev~\d)[. ]*(?::.*)?$/i;

/** With forward slashes, and without `./` or doubled slashes. */
export function tidyPath(path: string): string {
  const segments = path.replaceAll('\\', '/').split('/');
  const isKept = (segment: string, index: number) =>
    segment === '' ? index === 0 || index === segments.length - 1 : segment !== '.';
  return segments.filter(isKept).join('/');
}

/** The same for every spelling of one path. */
export function pathKey(path: string): string {
  return tidyPath(path).normalize('NFC');
}

/** Whether a step's Files cover a path. Unspecified Files cover all. */
export function coveredBy(files: string[] | null): (path: string) => boolean {
  if (files === null) return () => true;
  const matches = matchPaths(files.map((file) => file.normalize('NFC')));
  return (path) => matches(pathKey(path));
}

/** Why no plan may write to this tidy path, if so. */
export function refusePath(path: string): string | undefined {
  const segments = path.split('/');
  if (ABSOLUTE.test(path)) return 'The path is absolute. Give it from the root of the repository.';
  if (segments.includes('..')) return 'The path holds `..`. Give it from the root of the repository.';
  if (segments.some((segment) => PRIVATE_FOLDER.test(segment))) return 'No plan may write to `.git` or `.ai-review`.';
  if (INVISIBLE.test(path)) return 'The path holds an invisible character.';
  if (PLACEHOLDER.test(path) || segments.at(-1) === '') return "The path is not one file's exact name.";
  return undefined;
}

/** Why a step with these Files may not write to a tidy path, if so. */
export function refusePathIn(files: string[] | null): (path: string) => string | undefined {
  const isCovered = coveredBy(files);
  return (path) => refusePath(path) ?? (isCovered(path) ? undefined : "The path is not among the step's Files.");
}
