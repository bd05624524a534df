/**
 * The words with which a Do not item forbids whole paths, by their role in the sentence. Each string is a template as in
 * `results.ts`, without slots. The longest known run of words is taken, and any other word next to a path narrows it.
 */
export type BanWords = {
  /** Before the verb, or after it. */
  not: string[];
  edit: string[];
  /** Forbids only deleting or moving the path. */
  remove: string[];
  and: string[];
  or: string[];
  /** May stand before a path, or between a verb and its `not`, and changes nothing. */
  filler: string[];
  /** May stand before or after a path, and still means all of it. */
  place: string[];
  /** Anywhere in an item, means that some edit of its paths is allowed. */
  except: string[];
  /** The same, unless a path follows, as in "only edit `a.ts`". */
  only?: string[];
  /** What a folder holds, as in "any test in `test/`". */
  contents?: string[];
  inside?: string[];
  /** Makes the paths after it a part of something else, as in "the exports of `a.ts`". */
  preposition?: string[];
  lockfile?: string[];
  /** Opens "leave `a.ts` alone", which `unchanged` closes. */
  keep?: string[];
  unchanged?: string[];
  /** May follow the paths, and narrows nothing. */
  closing?: string[];
};
