import type { PathEdit } from '../../documents/edits/edit.js';
import { digestOf, isWhole, type Views } from '../../run/shown/view.js';
import { digestAt } from './current-text.js';

const STALE =
  'The file has changed since you saw it, and this would erase that change. Work from its current text, below. If you still mean the same edit, say so in Context.';
const SEEN_IN_PART =
  'You saw only a part of this file, and this would erase the rest. Use SEARCH/REPLACE blocks, or work from its whole text, below.';

/** Refuses the edits that would erase text which the chat has not seen. Make one for each placing of a plan's edits. */
export function guardUnseenText(root: string, known: Views) {
  const refused = new Set<string>();
  const deleted = new Set<string>();
  const isStale = (file: string): boolean => {
    const digests = known.get(file)?.digests;
    return digests !== undefined && ![...digests, digestOf(null)].includes(digestAt(root, file));
  };
  const whyNot = (file: string, kind: PathEdit['kind']): string | undefined => {
    if (kind === 'delete') deleted.add(file);
    const replacesAll = kind === 'overwrite' || (kind === 'create' && deleted.has(file));
    const view = known.get(file);
    if (!view || !(replacesAll || kind === 'delete')) return undefined;
    if (isStale(file)) return STALE;
    return replacesAll && !isWhole(view) && digestAt(root, file) !== digestOf(null) ? SEEN_IN_PART : undefined;
  };
  return {
    /** The files whose current text the chat needs. */
    refused,
    isStale,
    refuse(file: string, kind: PathEdit['kind']): string | undefined {
      const reason = whyNot(file, kind);
      if (reason) refused.add(file);
      return reason;
    },
  };
}
