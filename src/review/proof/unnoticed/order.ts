import { CHANGES } from '../proof.js';
import type { Mutation, Span } from './mutations.js';

/** `void`: the broken code did not build or load, which says nothing of the tests. */
export type Tried = Mutation & { result: 'noticed' | 'unnoticed' | 'void' };

/** The most promising mutation of which the trials so far have not told the result. */
export function chooseNext(mutations: Mutation[], tried: Tried[]): Mutation | undefined {
  const open = mutations.filter(
    (next) => !tried.some((earlier) => earlier.path === next.path && settles(earlier, next)),
  );
  return open.sort((a, b) => CHANGES.indexOf(a.change) - CHANGES.indexOf(b.change))[0];
}

function settles(earlier: Tried, next: Mutation): boolean {
  if (earlier.start === next.start && earlier.change === next.change) return true;
  if (earlier.result === 'void') return false;
  // A branch that is never taken loses the statement that was deleted, and more.
  if (earlier.result === 'noticed') return next.change === 'condition forced to false' && holds(next.block, earlier);
  // The lines of one block, and the condition over them, are mostly one gap.
  const isRelated = next.change.startsWith('condition') || holds(earlier.block, next.block);
  return earlier.line === next.line || (isRelated && holds(next.block, earlier));
}

function holds(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && inner.end <= outer.end;
}
