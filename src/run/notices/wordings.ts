// A table of wordings defines a family of values: each key is a `kind`, and its function's parameter is that kind's data.

type Table = Record<string, (data: never) => string>;

/** The data of each kind in a table. */
export type DataOf<Wordings extends Table> = {
  [Kind in keyof Wordings]: Wordings[Kind] extends (data: infer Data) => string ? Data : never;
};

/** The union of all values that have such data. */
export type ValueOf<Data> = { [Kind in keyof Data]: { kind: Kind } & Data[Kind] }[keyof Data];

export type WordingsOf<Data> = { [Kind in keyof Data]: (data: Data[Kind]) => string };

/** The sentence for a value. */
export function wordWith<Data, Kind extends keyof Data>(
  wordings: WordingsOf<Data>,
  value: { kind: Kind } & Data[Kind],
): string {
  return wordings[value.kind](value);
}

export interface Paths {
  paths: string[];
}

/** The value that names these paths, or none if there are none. */
export function aboutPaths<const Kind extends string>(kind: Kind, paths: string[]): ({ kind: Kind } & Paths)[] {
  return paths.length > 0 ? [{ kind, paths: [...new Set(paths)] }] : [];
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
