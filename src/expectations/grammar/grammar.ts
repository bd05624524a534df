import type { ResultWords } from '../../languages/results/index.js';
import { TYPED_SLOTS } from './slots.js';
import { type Part, parseTemplate } from './template.js';
import { ANY_LITERAL, ANY_NUMBER, keyOf, wordsOf } from './tokens.js';

/** The lists of some languages together. A list is parsed and indexed when it is first needed. */
export type Grammar = {
  /** The templates of a list that can start with a token of this key. */
  templatesAt: (list: string, key: string) => Part[][];
  numberOf: (word: string) => number | undefined;
};

/** `open`: the templates that can start with any word. */
type Index = { byWord: Map<string, Part[][]>; open: Part[][] };

export function createGrammar(languages: ResultWords[]): Grammar {
  const indexes = new Map<string, Index>();
  const values = new Map<string, number>();
  for (const { numbers } of languages)
    for (const [value, names] of numbers.entries())
      for (const name of names.split('/')) values.set(wordsOf(name).join(''), value);
  return {
    templatesAt(list, key) {
      const { byWord, open } = indexOf(list);
      return byWord.get(key) ?? open;
    },
    numberOf: (word) => values.get(word),
  };

  function indexOf(list: string): Index {
    let index = indexes.get(list);
    if (!index) {
      index = createIndex(languages.flatMap((language) => sourcesOf(language, list)).map(parseTemplate));
      indexes.set(list, index);
    }
    return index;
  }

  function createIndex(templates: Part[][]): Index {
    const byWord = new Map<string, Part[][]>();
    const open: Part[][] = [];
    for (const template of templates) {
      const words = new Set<string | undefined>();
      collectFirstWords(template, words);
      if (words.has(undefined)) open.push(template);
      else for (const word of words) if (word) byWord.set(word, [...(byWord.get(word) ?? []), template]);
    }
    for (const candidates of byWord.values()) candidates.push(...open);
    return { byWord, open };
  }

  /** Adds `undefined` for "any word". Returns whether all of the parts may be left out. */
  function collectFirstWords(parts: Part[], words: Set<string | undefined>): boolean {
    for (const part of parts) {
      if (part.kind === 'choice') {
        if (part.options.filter((option) => collectFirstWords(option, words)).length > 0) continue;
      } else {
        for (const word of part.kind === 'word' ? part.anyOf.map(keyOf) : firstWordsOfSlot(part.name)) words.add(word);
      }
      return false;
    }
    return true;
  }

  function firstWordsOfSlot(name: string): Iterable<string | undefined> {
    if (name === 'literal') return [ANY_LITERAL];
    if (name === 'number' || name === 'decimal') return [ANY_NUMBER, ...values.keys()];
    return TYPED_SLOTS.has(name) || indexOf(name).open.length > 0 ? [undefined] : indexOf(name).byWord.keys();
  }
}

function sourcesOf({ terms, phrases, signals }: ResultWords, list: string): string[] {
  const groups: Record<string, string[] | undefined>[] = [terms, phrases, signals];
  return groups.flatMap((lists) => lists[list] ?? []);
}
