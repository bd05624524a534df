import path from 'node:path';
import type { LineRange } from '../parts.js';
import { type Role, roleOf } from './file-roles.js';
import type { Query } from './query.js';
import { splitFile } from './split-file.js';
import { type Counts, counterOf, isWholeName, termsOf } from './terms.js';

export interface RankedFile {
  file: string;
  role: Role;
  score: number;
}

export interface RankedPart extends LineRange {
  file: string;
  score: number;
}

/** A part's text, and its score by the query alone. */
interface Part {
  role: Role;
  text: string;
  own: number;
}

/** BM25's two settings, for whole files and for parts: how soon repeats stop counting, and the usual length. */
const FILES = { saturation: 2, characters: 8000 };
const PARTS = { saturation: 1.2, characters: 1000 };

const ROLE_WEIGHTS: Record<Role, number> = { source: 1, aside: 0.5, test: 0.25, other: 0.25 };
const NAME_WEIGHT = 1.5;
const FOLDER_WEIGHT = 0.5;
/** What a part gains from the better of its neighbours, from its file, and from being the head with the imports. */
const NEIGHBOUR_WEIGHT = 0.35;
const FILE_WEIGHT = 0.7;
const HEAD_WEIGHT = 0.2;
/** What a part gains from sharing names with the best parts, and how many those are. */
const KINSHIP_WEIGHT = 0.5;
const KINSHIP_DAMPING = 0.5;
const BEST_PARTS = 10;
/** Of two parts that score alike, the shorter leaves more room. */
const SHORTNESS = 0.1;

/** Scores files, and then their parts, by the terms of a query that they hold. A rare term counts more. */
export class Ranking {
  readonly #query: Query;
  readonly #count: (text: string) => Counts;
  readonly #files = new Map<string, { inText: Counts; inName: Counts; inFolder: Counts; length: number }>();

  constructor(query: Query) {
    this.#query = query;
    this.#count = counterOf(query.keys());
  }

  /** Adds a file, or replaces its text. The text is not kept. */
  add(file: string, text: string): void {
    const { dir, name } = path.posix.parse(file);
    const [inName, inFolder] = [this.#count(name.replaceAll('-', '_')), this.#count(dir)];
    this.#files.set(file, { inText: this.#count(text), inName, inFolder, length: text.length });
  }

  /** Every file, best first. */
  files(): RankedFile[] {
    const forText = this.#textWeights();
    const all = [...this.#files.values()];
    const forPath = weighByRarity(
      this.#query,
      all.map(({ inName, inFolder }) => new Map([...inName, ...inFolder])),
    );
    const ranked = [...this.#files].map(([file, { inText, inName, inFolder, length }]) => {
      const role = roleOf(file);
      const ofPath = NAME_WEIGHT * sum(inName, forPath, 0) + FOLDER_WEIGHT * sum(inFolder, forPath, 0);
      return { file, role, score: ROLE_WEIGHTS[role] * (sum(inText, forText, damping(FILES, length)) + ofPath) };
    });
    return ranked.sort(byScore);
  }

  /** The parts of these files, best first. */
  parts(files: (RankedFile & { lines: string[] })[]): RankedPart[] {
    const weights = this.#textWeights();
    const split = files.map(({ file, role, score, lines }) => {
      const parts = splitFile(lines).map((range) => {
        const text = lines.slice(range.from - 1, range.to).join('\n');
        const own = ROLE_WEIGHTS[role] * sum(this.#count(text), weights, damping(PARTS, text.length));
        return { ...range, role, text, own };
      });
      return { file, score, parts };
    });
    const bestFile = greatest(split.map(({ score }) => score));
    const bestPart = greatest(split.flatMap(({ parts }) => parts.map(({ own }) => own)));
    const firstScore = (own: number, ofFile: number) => own / bestPart + (FILE_WEIGHT * ofFile) / bestFile;
    const kinship = kinshipToBest(
      split
        .flatMap(({ score, parts }) => parts.map((part) => ({ part, score: firstScore(part.own, score) })))
        .sort(byScore)
        .map(({ part }) => part),
    );
    const ranked = split.flatMap(({ file, score, parts }) =>
      parts.map((part, at) => {
        const { from, to, own, text } = part;
        const neighbour = Math.max(parts[at - 1]?.own ?? 0, parts[at + 1]?.own ?? 0);
        const ofPart = (own + NEIGHBOUR_WEIGHT * neighbour) / bestPart;
        const ofKinship = KINSHIP_WEIGHT * (kinship.get(part) ?? 0);
        const ofFile = ((FILE_WEIGHT + (at === 0 ? HEAD_WEIGHT : 0)) * score) / bestFile;
        return { file, from, to, score: (ofPart + ofKinship + ofFile) / (text.length + 80) ** SHORTNESS };
      }),
    );
    return ranked.sort(byScore);
  }

  #textWeights(): Query {
    return weighByRarity(
      this.#query,
      [...this.#files.values()].map(({ inText }) => inText),
    );
  }
}

/**
 * How much each part has of the rare names in the first of `parts`, from 0 to 1. A change reaches the callers and the
 * types of the code that a request describes, and those seldom hold the request's own words.
 */
function kinshipToBest(parts: Part[]): Map<Part, number> {
  const names: Query = new Map();
  for (const { text, own } of parts.slice(0, BEST_PARTS))
    for (const name of new Set(termsOf(text).filter(isWholeName))) names.set(name, (names.get(name) ?? 0) + own);
  const count = counterOf(names.keys());
  const counted = parts.map((part) => ({ part, counts: count(part.text) }));
  const texts = counted.map(({ counts }) => counts);
  // Twice, since even the best parts are full of names that every part has.
  const weights = weighByRarity(weighByRarity(names, texts), texts);
  const scores = counted.map(({ part, counts }) => ({
    part,
    score: ROLE_WEIGHTS[part.role] * sum(counts, weights, KINSHIP_DAMPING),
  }));
  const best = greatest(scores.map(({ score }) => score));
  return new Map(scores.map(({ part, score }) => [part, Math.sqrt(score / best)]));
}

/** The query's weights, times each term's rarity among `texts`. */
function weighByRarity(query: Query, texts: Counts[]): Query {
  const holders: Counts = new Map();
  for (const counts of texts) for (const term of counts.keys()) holders.set(term, (holders.get(term) ?? 0) + 1);
  const rarity = (count: number) => Math.log((texts.length + 1) / (count + 0.5));
  return new Map([...holders].map(([term, count]) => [term, (query.get(term) ?? 0) * rarity(count)]));
}

/** Each further use of a term adds less. With no damping, only the first counts. */
function sum(counts: Counts, weights: Query, damping: number): number {
  let total = 0;
  for (const [term, uses] of counts) total += ((weights.get(term) ?? 0) * uses) / (uses + damping);
  return total;
}

/** A long text needs more uses of a term. */
function damping({ saturation, characters }: typeof FILES, length: number): number {
  return (saturation * (1 + length / characters)) / 2;
}

/** Never zero, since it divides. */
function greatest(scores: number[]): number {
  return scores.reduce((a, b) => Math.max(a, b), Number.MIN_VALUE);
}

function byScore(a: { score: number }, b: { score: number }): number {
  return b.score - a.score;
}
