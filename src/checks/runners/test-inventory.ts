import { findDefinitions } from './test-definitions.js';

/** A test in the repository. */
export type KnownTest = {
  file: string;
  name: string;
  /** `unclear`: it is skipped, commented out, or inside something that a runner may not enter. */
  place: 'top-level' | 'suite' | 'unclear';
};

const BLOCK_COMMENT = /^[ \t]*\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|("""|''')[\s\S]*?\1/gm;
const OPENS_BLOCK = /(?:[:{]|=>)(?: +(?:#|\/\/).*)?$/;
/** A class that pytest or unittest collects, a `describe` that is not skipped, and a loop over cases. */
const OPENS_SUITE =
  /^\s*(?:class (?:Test|\w+\(.*Test)|(?:(?:test\.)?describe|suite|context)(?:\.(?:each|concurrent|serial))?\((?!.*\b(?:skip|todo):)|\]\)\(|for \(|.*\.forEach\()/;
const SINGLES_OUT = /^[ \t]*(?:it|test|describe)\.only\(/m;
/** A comment may stand further left than the block that it is in. */
const INDENT_OF_CODE = /^\s*(?=\S)(?!#|\/\/)/;

/** The tests in a file, each with what its place says about whether a run of the whole file includes it. */
export function listTests(file: string, text: string): KnownTest[] {
  const source = text.replaceAll('\r\n', '\n');
  const code = source.replace(BLOCK_COMMENT, (comment) => ' '.repeat(comment.length));
  const places = placesByOffset(code);
  const othersAreLeftOut = SINGLES_OUT.test(code);
  return findDefinitions(source).map(({ name, offset, skipped }) => ({
    file,
    name,
    place: skipped || othersAreLeftOut ? 'unclear' : (places.get(offset) ?? 'unclear'),
  }));
}

/** The place of each line that holds code. Indentation tells what encloses it, in every language alike. */
function placesByOffset(code: string): Map<number, KnownTest['place']> {
  const places = new Map<number, KnownTest['place']>();
  const open: { indent: number; place: KnownTest['place'] }[] = [];
  let offset = 0;
  for (const line of code.split('\n')) {
    const indent = INDENT_OF_CODE.exec(line)?.[0].length;
    if (indent !== undefined) {
      while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
      const place = open.at(-1)?.place ?? 'top-level';
      places.set(offset, place);
      if (OPENS_BLOCK.test(line.trimEnd()))
        open.push({ indent, place: place !== 'unclear' && OPENS_SUITE.test(line) ? 'suite' : 'unclear' });
    }
    offset += line.length + 1;
  }
  return places;
}
