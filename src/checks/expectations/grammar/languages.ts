import type { ResultWords } from '../../../text/languages/entries/results.js';
import { ENGLISH_RESULTS, OTHER_RESULTS } from '../../../text/languages/index.js';
import { createGrammar, type Grammar } from './grammar.js';
import { type Token, wordsOf } from './tokens.js';

const SLOTS_AND_SLASHES = /\{\w+\}|\//g;
const grammars = new Map<string, Grammar>();
const vocabularies = new Map<ResultWords, Set<string>>();

/** English terms turn up in every language. Any other language needs a word of its own in the text. */
export function grammarFor(tokens: Token[]): Grammar {
  const english = vocabularyOf(ENGLISH_RESULTS);
  const foreign = tokens.filter(({ word }) => word >= 'a' && !english.has(word));
  const isUsed = OTHER_RESULTS.map((language) => foreign.some(({ word }) => vocabularyOf(language).has(word)));
  const key = isUsed.join();
  const grammar = grammars.get(key) ?? createGrammar([ENGLISH_RESULTS, ...OTHER_RESULTS.filter((_, at) => isUsed[at])]);
  grammars.set(key, grammar);
  return grammar;
}

function vocabularyOf(language: ResultWords): Set<string> {
  let vocabulary = vocabularies.get(language);
  if (!vocabulary) {
    const { numbers, terms, phrases, signals } = language;
    const templates = [numbers, ...[terms, phrases, signals].flatMap(Object.values)].join(' ');
    vocabulary = new Set(wordsOf(templates.replace(SLOTS_AND_SLASHES, ' ')));
    vocabularies.set(language, vocabulary);
  }
  return vocabulary;
}
