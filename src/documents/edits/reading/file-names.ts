import { isPathLike } from '../../scope/path-like.js';
import { pathKey, refusePath, tidyPath } from '../paths.js';

/** The file that a name in a step stands for. */
export interface NamedFile {
  path: string;
  /** The name as written, made tidy. It differs from `path` when it is only the end of a listed path. */
  written: string;
  isListed: boolean;
  /** The name points into the file, as in `a.py:12` or `a.py::test_x`. */
  isPart: boolean;
}

/** Gives `undefined` for a name that is no file's. */
export type NameFile = (name: string, inBackticks: boolean) => NamedFile | undefined;

const PLACE_IN_FILE = /(?<=[^:]{2})(?::L?\d|::|#|:[a-z_]).*$/i;
const OUTSIDE_PREFIX = /^(?:[a-z]:|~)?\/|^(?:\.\.\/)+/i;
const LONGEST_PATH = 1000;

export function nameFiles(files: string[], exists: (path: string) => boolean): NameFile {
  const listed = files.map((file) => ({ path: tidyPath(file), key: pathKey(file) }));
  return (name, inBackticks) => {
    if (name.length > LONGEST_PATH) return undefined;
    const isWhole = listed.some(({ key }) => key === pathKey(name));
    const file = isWhole ? name : name.replace(PLACE_IN_FILE, '');
    const [written, isPart] = [tidyPath(file), file !== name];
    const looksLikePath = isPathLike(written.replace(OUTSIDE_PREFIX, ''), inBackticks);
    if (written.endsWith('/') || (!inBackticks && !looksLikePath)) return undefined;
    const key = pathKey(written);
    if (listed.some((other) => other.key === key)) return { path: written, written, isListed: true, isPart };
    const [ending, another] = listed.filter((other) => other.key.endsWith(`/${key}`));
    const isShortened = ending && !another && !refusePath(written) && !exists(written);
    if (isShortened) return { path: ending.path, written, isListed: true, isPart };
    return looksLikePath ? { path: written, written, isListed: false, isPart } : undefined;
  };
}
