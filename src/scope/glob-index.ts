import { type GlobPart, parseGlob } from './glob-syntax.js';

/**
 * A point in the reading of some globs. Globs that start alike share their points, and a path is read once for all of
 * them with no going back. A regular expression for each glob takes exponential time on `*a*a*a*a*a*b`, and thousands
 * of them take quadratic time.
 */
interface Point {
  byCharacter: Map<string, Point>;
  /** Where each part that is no plain character leads, by its source. */
  afterPart?: Map<string, Point>;
  byTest: { accepts: (character: string) => boolean; next: Point }[];
  /** The points that are reached from here without a character. */
  also: Point[];
  /** The names of the globs that end here. */
  ends: string[];
}

const PARENT_FOLDERS = /^(?:\.\.(?:\/|$))*/;
const anything = () => true;

/** Makes a search for the globs that match a path, or a folder that holds it. It gives their names. */
export function indexGlobs(globs: { glob: string; name: string }[]): (path: string) => string[] {
  const root = createPoint();
  for (const { glob, name } of globs) parseGlob(glob).reduce(follow, root).ends.push(name);
  const start = reachedFrom([root]);
  return (path) => {
    const names: string[] = [];
    // No wildcard leads out of the folder that the globs start in.
    const outside = PARENT_FOLDERS.exec(path)?.[0].length ?? 0;
    let points = start;
    for (const [at, character] of [...path, '/'].entries()) {
      if (character === '/' && at > 0) for (const { ends } of points) for (const name of ends) names.push(name);
      points = advance(points, character, at >= outside && character !== '/');
      if (points.size === 0) break;
    }
    return names;
  };
}

function advance(points: Set<Point>, character: string, mayBeWild: boolean): Set<Point> {
  const next: Point[] = [];
  for (const { byCharacter, byTest } of points) {
    const plain = byCharacter.get(character);
    if (plain) next.push(plain);
    if (mayBeWild) for (const test of byTest) if (test.accepts(character)) next.push(test.next);
  }
  return reachedFrom(next);
}

function reachedFrom(points: Point[]): Set<Point> {
  const reached = new Set(points);
  for (const { also } of reached) for (const point of also) reached.add(point);
  return reached;
}

/** The point that a part leads to, which is made if no glob has come this way yet. */
function follow(from: Point, part: GlobPart): Point {
  if (part.kind !== 'character') from.afterPart ??= new Map();
  const ways = (part.kind !== 'character' && from.afterPart) || from.byCharacter;
  const way = `${part.kind === 'any-of' ? '?' : ''}${part.source}`;
  const known = ways.get(way);
  if (known) return known;
  const to = createPoint();
  ways.set(way, to);
  connect(from, part, to);
  return to;
}

function connect(from: Point, part: GlobPart, to: Point): void {
  if (part.kind === 'any-of') from.byTest.push({ accepts: part.accepts, next: to });
  if (part.kind === 'choice') for (const option of part.options) option.reduce(follow, from).also.push(to);
  if (part.kind === 'star') {
    from.also.push(to);
    to.byTest.push({ accepts: anything, next: to });
  }
  if (part.kind === 'folders') {
    const inName = createPoint();
    from.also.push(to);
    for (const point of [to, inName]) point.byTest.push({ accepts: anything, next: inName });
    inName.byCharacter.set('/', to);
  }
}

function createPoint(): Point {
  return { byCharacter: new Map(), byTest: [], also: [], ends: [] };
}
