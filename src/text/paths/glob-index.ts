import { type Exclusion, type GlobPart, parseGlob } from './glob-syntax.js';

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
  /** The same, but only where the path does not go on with what is excluded. */
  unless: { isExcluded: (path: Path, at: number) => boolean; next: Point }[];
  /** The names of the globs that end here. */
  ends: string[];
}

/** The characters end in a slash. No wildcard takes those before `inside`, which lead out of the globs' folder. */
interface Path {
  characters: string[];
  inside: number;
}

const PARENT_FOLDERS = /^(?:\.\.(?:\/|$))*/;
const anything = () => true;

/** Makes a search for the globs that match a path, or a folder that holds it. It gives their names. */
export function indexGlobs(globs: { glob: string; name: string }[]): (path: string) => string[] {
  const root = createPoint();
  for (const { glob, name } of globs) parseGlob(glob).reduce(follow, root).ends.push(name);
  return (text) => {
    const path = { characters: [...text, '/'], inside: PARENT_FOLDERS.exec(text)?.[0].length ?? 0 };
    const names: string[] = [];
    walk(root, path, 0, (points, at) => {
      if (path.characters[at] === '/' && at > 0)
        for (const { ends } of points) for (const name of ends) names.push(name);
      return false;
    });
    return names;
  };
}

/** Shows `stops` the points that are reached before each character. Returns whether it stopped the walk. */
function walk(root: Point, path: Path, from: number, stops: (points: Set<Point>, at: number) => boolean): boolean {
  let next = [root];
  for (let at = from; next.length > 0 && at < path.characters.length; at += 1) {
    const points = reachedFrom(next, path, at);
    if (stops(points, at)) return true;
    const character = path.characters[at] ?? '';
    next = advance(points, character, at >= path.inside && character !== '/');
  }
  return false;
}

function advance(points: Set<Point>, character: string, mayBeWild: boolean): Point[] {
  const next: Point[] = [];
  for (const { byCharacter, byTest } of points) {
    const plain = byCharacter.get(character);
    if (plain) next.push(plain);
    if (mayBeWild) for (const test of byTest) if (test.accepts(character)) next.push(test.next);
  }
  return next;
}

function reachedFrom(points: Point[], path: Path, at: number): Set<Point> {
  const reached = new Set(points);
  for (const { also, unless } of reached) {
    for (const point of also) reached.add(point);
    for (const { isExcluded, next } of unless) if (!isExcluded(path, at)) reached.add(next);
  }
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
  if (part.kind === 'not-before') from.unless.push({ isExcluded: createLookahead(part), next: to });
  if (part.kind === 'one-or-more') {
    const again = createPoint();
    for (const point of [from, to]) point.also.push(again);
    for (const option of part.options) option.reduce(follow, again).also.push(to);
  }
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

/** Each place in a path is tried once, so that exclusions inside exclusions do not multiply the work. */
function createLookahead({ parts, isWholeName }: Exclusion): (path: Path, at: number) => boolean {
  const root = createPoint();
  const end = parts.reduce(follow, root);
  const answers = new WeakMap<Path, boolean[]>();
  const goesOn = (path: Path, from: number) =>
    walk(root, path, from, (points, at) => points.has(end) && (!isWholeName || path.characters[at] === '/'));
  return (path, at) => {
    const known = answers.get(path) ?? [];
    answers.set(path, known);
    known[at] ??= goesOn(path, at);
    return known[at];
  };
}

function createPoint(): Point {
  return { byCharacter: new Map(), byTest: [], also: [], unless: [], ends: [] };
}
