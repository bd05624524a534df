import type { Claim } from '../claim.js';
import { namesOf, type Phrase } from './phrase.js';

/** A file or a folder, spelt as git would print it. */
const PLAIN_PATH = /^\.?\w[\w-]*[./][\w./-]*$/;
const IN_FOLDER_WITH_ENDING = /\/(?:[\w.-]*\.[a-z]+)?$/;

export function readUnchanged({ literals: [literal] }: Phrase): Claim[] | undefined {
  return literal && PLAIN_PATH.test(literal.value) ? [{ kind: 'no-changes', path: literal.value }] : undefined;
}

/** `user.name` and `a/b` may be a field and a branch, unless the words say that they are files. */
export function readExists({ has, literals: [literal] }: Phrase): Claim[] | undefined {
  if (!literal) return [{ kind: 'exists' }];
  const path = literal.value;
  const isFile = has('file') || IN_FOLDER_WITH_ENDING.test(path);
  return isFile && PLAIN_PATH.test(path) ? [{ kind: 'exists', path }] : undefined;
}

export function readOnlyChanged(phrase: Phrase): Claim[] | undefined {
  const paths = namesOf(phrase);
  return paths.every((path) => PLAIN_PATH.test(path)) ? [{ kind: 'only-changed', paths }] : undefined;
}
