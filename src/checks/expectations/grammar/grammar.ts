import type { ResultWords } from '../../../text/languages/entries/results.js';
import { TYPED_SLOTS } from './slots.js';
import { type Part, parseTemplate } from './template.js';
import { ANY_LITERAL, ANY_NUMBER, keyOf, wordsOf } from './tokens.js';

/** The lists of some languages together. A list is parsed and indexed when it is first needed. */
export type Grammar = {
  /** The templates of a list that can start with a token of this key. */
  templatesAt: (list: string, key: string) => Part[][];
  canEndIn: (template: Part[], key: string) => boolean;
  numberOf: (word: string) => number | undefined;
};

type Edge = 'first' | 'last';

const ANY_WORD = '';
/** Every grammar holds the English templates. */
const parseOnce = remembered(parseTemplate);

export function createGrammar(languages: ResultWords[]): Grammar {
  const values = new Map(
    languages.flatMap(({ numbers }) =>
      numbers.flatMap((names, value) => wordsOf(names.replaceAll('/', ' ')).map((name) => [name, value] as const)),
    ),
  );
  const templatesOf = remembered((list: string) =>
    languages.flatMap((language) => sourcesOf(language, list)).map(parseOnce),
  );
  const indexOf = remembered(createIndex);
  const lastKeysOf = remembered((template: Part[]) => keysAt('last', template));
  return {
    templatesAt(list, key) {
      const { byKey, open } = indexOf(list);
      return byKey.get(key) ?? open;
    },
    canEndIn(template, key) {
      const keys = lastKeysOf(template);
      return keys.has(key) || keys.has(ANY_WORD);
    },
    numberOf: (word) => values.get(word),
  };

  /** `open` holds the templates that can start with any word. */
  function createIndex(list: string) {
    const byKey = new Map<string, Part[][]>();
    const open: Part[][] = [];
    for (const template of templatesOf(list)) {
      const keys = keysAt('first', template);
      if (keys.has(ANY_WORD)) open.push(template);
      else for (const key of keys) byKey.set(key, byKey.get(key)?.concat([template]) ?? [template]);
    }
    if (open.length > 0) for (const candidates of byKey.values()) candidates.push(...open);
    return { byKey, open };
  }

  /** The keys of the tokens that a template can start or end with. */
  function keysAt(edge: Edge, template: Part[]): Set<string> {
    const keys = new Set<string>();
    const seenSlots = new Set<string>();
    /** Returns whether all of the parts may be left out. */
    const collect = (parts: Part[]): boolean => (edge === 'first' ? parts : parts.toReversed()).every(collectPart);
    const collectPart = (part: Part): boolean => {
      if (part.kind === 'choice') return part.options.filter(collect).length > 0;
      if (part.kind === 'word' || TYPED_SLOTS.has(part.name)) {
        for (const key of part.kind === 'word' ? part.anyOf.map(keyOf) : keysOfTyped(part.name)) keys.add(key);
      } else if (!seenSlots.has(part.name)) {
        seenSlots.add(part.name);
        templatesOf(part.name).forEach(collect);
      }
      return false;
    };
    collect(template);
    return keys;
  }

  function keysOfTyped(slot: string): string[] {
    if (slot === 'literal') return [ANY_LITERAL];
    return slot === 'number' || slot === 'decimal' ? [ANY_NUMBER, ...values.keys()] : [ANY_WORD];
  }
}

function remembered<Key, Value extends object>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    let value = made.get(key);
    if (!value) {
      value = make(key);
      made.set(key, value);
    }
    return value;
  };
}

function sourcesOf({ terms, phrases, signals }: ResultWords, list: string): string[] {
  const groups: Record<string, string[] | undefined>[] = [terms, phrases, signals];
  return groups.flatMap((lists) => lists[list] ?? []);
}
