import { Minimatch, type MinimatchOptions } from 'minimatch';

const OPTIONS: MinimatchOptions = {
  dot: true,
  nonegate: true,
  nocomment: true,
  platform: 'linux',
  braceExpandMax: 1000,
};
/** A longer pattern is no glob that anyone wrote. */
const LONGEST_GLOB = 1000;

const WILDCARD = /[*?{]|[@+!]\(/;
const BRACKET = /[()[\]]/g;
const BARE_CHOICE = /(?<![@?+*!\\])\([^()|]*\|/g;
const CHARACTER_CLASS = /(?<![[\\])\[([\w.-]+)\]/g;
const FIRST_GROUP = /[{([].*/s;
const NO_PLAIN_TEXT = /[*?@+!/\\]/;

export function isGlob(pattern: string): boolean {
  return WILDCARD.test(pattern) && pattern.length <= LONGEST_GLOB;
}

/** A test for the paths that a glob matches. One that minimatch refuses as too complex matches none. */
export function matchGlob(glob: string): (path: string) => boolean {
  let matchers: Minimatch[] | undefined;
  return (path) => {
    try {
      matchers ??= readingsOf(glob).map((reading) => new Minimatch(reading, OPTIONS));
      return matchers.some((matcher) => matcher.match(path));
    } catch {
      return false;
    }
  };
}

/** Text that is in every path that the glob matches. It is far quicker to look for than the glob. */
export function plainPartOf(glob: string): string {
  const parts = glob.replace(FIRST_GROUP, '').split(NO_PLAIN_TEXT);
  return parts.reduce((longest, part) => (part.length > longest.length ? part : longest));
}

/** Jest's globs write `(js|ts)` for `@(js|ts)`. Brackets may also belong to a name: `app/[id]/`, `*(copy).md`. */
function readingsOf(glob: string): string[] {
  const asSyntax = glob.replace(BARE_CHOICE, '@$&').replace(CHARACTER_CLASS, '{[$1],\\[$1\\]}');
  return [...new Set([asSyntax, glob.replace(BRACKET, '\\$&')])];
}
