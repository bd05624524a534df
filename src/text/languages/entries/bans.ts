/**
 * The words that a Do not item may have beside its paths, and still forbid them whole. Each string is a template as in
 * `results.ts`, without slots. The longest known run of words is taken.
 */
export type BanWords = {
  not: string[];
  edit: string[];
  /** Forbids only deleting or moving the path. */
  remove: string[];
  /** "and". */
  joint: string[];
  or: string[];
  /** Changes nothing, as "the" does. */
  filler: string[];
  /** Stands before or after a path, and still means all of it. */
  place: string[];
  /** Anywhere in an item, means that some edit of its paths is allowed. */
  except: string[];
  /** What a folder holds, as in "any test in `test/`". */
  contents?: string[];
  inside?: string[];
  lockfile?: string[];
  /** Opens a reason or the like, which narrows nothing. */
  closing?: string[];
};
