import { isSecretFile } from '../../workspace/secrets/secret-files.js';
import type { Project } from '../project.js';
import { readProjectFile } from '../read-file.js';

const MAX_SUGGESTIONS = 8;
const MAX_WORDS = 40;
const MAX_FILE_BYTES = 512 * 1024;
/** Reading stops here, so that `ask` stays quick in a huge repository. Paths are compared in any case. */
const MAX_CHARACTERS_READ = 20_000_000;
const MAX_FILES_READ = 5000;

const PATH_WEIGHT = 3;
/** Prose holds the goal's everyday words by chance, and seldom is what must change. */
const PROSE_WEIGHT = 0.4;
const PROSE_OR_DATA = /\.(?:md|mdx|txt|rst|html|csv|svg|lock|snap)$|-lock\.|(?:^|\/)[A-Z]+$/;
/** A file must score this part of the best one's score. */
const MIN_SHARE_OF_BEST = 0.4;
/** In Latin letters, a shorter word is found inside too many others. */
const SHORT_WORD = /^(?:[\w.]{0,2}|.)$/u;
const MIN_LENGTH_IN_CONTENT = 4;
const NAME_BREAK = /[._/-]|(?<=[a-z])(?=[A-Z])/;
const PLURAL = /(?<=[a-z]{3}[^s])s$/;

/** The files that the goal's words point to, best first. A rare word counts more, and one in a path more still. */
export function suggestFiles(project: Project, goal: string): string[] {
  const words = wordsOf(goal);
  const files = project.files.filter((file) => !isSecretFile(file));
  const hits = files.map((file) => ({ file, weights: weighPath(file, words) }));
  let room = MAX_CHARACTERS_READ;
  const likeliestFirst = hits.toSorted((a, b) => b.weights.size - a.weights.size).slice(0, MAX_FILES_READ);
  for (const { file, weights } of likeliestFirst) {
    const source = room > 0 ? readProjectFile(project, file, MAX_FILE_BYTES) : undefined;
    if (!source || 'reason' in source) continue;
    room -= source.unmasked.length;
    weighContent(source.unmasked.toLowerCase(), words, weights);
  }
  const holders = (word: string) => hits.filter(({ weights }) => weights.has(word)).length;
  const rarity = new Map(words.map((word) => [word, Math.log((files.length + 1) / (holders(word) || 1))]));
  const scored = hits
    .map(({ file, weights }) => {
      const sum = [...weights].reduce((total, [word, weight]) => total + weight * (rarity.get(word) ?? 0), 0);
      return { file, score: PROSE_OR_DATA.test(file) ? sum * PROSE_WEIGHT : sum };
    })
    .sort((a, b) => b.score - a.score);
  const least = (scored[0]?.score ?? 0) * MIN_SHARE_OF_BEST;
  return scored
    .filter(({ score }) => score > 0 && score >= least)
    .slice(0, MAX_SUGGESTIONS)
    .map(({ file }) => file);
}

/** The goal's words, and the parts of names such as `vatRate`, in lower case and without a plural's `s`. */
function wordsOf(goal: string): string[] {
  const segments = [...new Intl.Segmenter('en', { granularity: 'word' }).segment(goal.slice(0, 4000))];
  const words = segments
    .filter(({ isWordLike }) => isWordLike)
    .flatMap(({ segment }) => [segment, ...segment.split(NAME_BREAK)])
    .map(normalize);
  return [...new Set(words)].filter((word) => !SHORT_WORD.test(word)).slice(0, MAX_WORDS);
}

function normalize(word: string): string {
  return word.toLowerCase().replace(PLURAL, '');
}

function weighPath(file: string, words: string[]): Map<string, number> {
  const parts = new Set([...file.split('/'), ...file.split(/[./]/), ...file.split(NAME_BREAK)].map(normalize));
  return new Map(words.filter((word) => parts.has(word)).map((word) => [word, PATH_WEIGHT]));
}

/** As in BM25, each further use of a word adds less, and a long file needs more of them. */
function weighContent(text: string, words: string[], weights: Map<string, number>): void {
  for (const word of words.filter((each) => Buffer.byteLength(each) >= MIN_LENGTH_IN_CONTENT)) {
    const uses = text.split(word).length - 1;
    if (uses > 0) weights.set(word, (weights.get(word) ?? 0) + (2 * uses) / (uses + 1 + text.length / 20_000));
  }
}
