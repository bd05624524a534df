import path from 'node:path';
import { isTestFile } from '../../checks/runners/test-files.js';

/** What a file is to its project. `aside` is code that is not the product's own; `other` is prose, data or settings. */
export type Role = 'source' | 'test' | 'aside' | 'other';

const CODE = new Set(
  `js mjs cjs jsx ts mts cts tsx vue svelte astro css scss less py pyi pyx go rs java kt kts scala groovy clj cljs cs fs vb
  cshtml razor c h cc cpp cxx hh hpp hxx cu m mm swift dart rb rake erb php pl pm lua r jl ex exs heex erl hs ml elm zig nim
  sol sh bash zsh ps1 sql prisma proto graphql gql tf nix el vim gd f90`.split(/\s+/),
);
const ASIDE =
  /(?:^|\/)(?:docs?|examples?|samples?|bench(?:es|marks?)?|vendor|third[_-]party|dist|website|playground)\//;
const PROSE = /\.(?:md|mdx|markdown|rst|adoc)$|(?<!CMakeLists|requirements[\w-]*)\.txt$/i;
const BUILT = /\.min\.\w+$|\.(?:map|svg|snap|log)$/;

export function roleOf(file: string): Role {
  if (!CODE.has(path.extname(file).slice(1).toLowerCase())) return 'other';
  if (isTestFile(file)) return 'test';
  return ASIDE.test(file) ? 'aside' : 'source';
}

/** Manuals, plans and notes. They hold a request's words far more often than code does, and seldom what it changes. */
export function isProse(file: string): boolean {
  return PROSE.test(file);
}

/** Whether a tool wrote the file, as far as its name tells. */
export function isBuilt(file: string): boolean {
  return BUILT.test(file);
}
