import type { Edit } from '../edit.js';
import type { Snippet } from '../reading/lead-in.js';
import { isTentative, says } from '../reading/wording.js';
import { isMarker } from './search-replace.js';

const THIS = '(?: (?:this|these|the following)(?: \\w+)?)?';
const IT = '(?: (?:it|them|(?:this|that|these|those|the)(?: (?:whole|entire))?(?: (?:lines?|block|code|text))?))?';

/** The words before the old fence, and all the words between the two. */
const PAIRS: { old: RegExp; fresh: RegExp }[] = [
  {
    old: /^/,
    fresh: new RegExp(`^(?:and |then )?(?:replace${IT} (?:with|by)\\b.*|(?:change|update)${IT} to${THIS})$`),
  },
  { old: /\b(?:replace|swap|change|update|from)\b/, fresh: new RegExp(`^(?:with|by|to|into)${THIS}$`) },
  { old: /\bbefore$/, fresh: /^after$/ },
];
/** In "Replace the loop with:", the first fence is new code already. */
const INTRODUCES_NEW = /\b(?:with|to|add|insert|append)$/;

/** Two fences: the old text, and the new text that takes its place. */
export function isOldAndNew(first: Snippet, second: Snippet): boolean {
  const [between, ...more] = second.paragraphs.flatMap(({ sentences }) => sentences);
  if (!between || more.length > 0 || INTRODUCES_NEW.test(first.leadIn.at(-1)?.shape ?? '')) return false;
  if (second.lines.some(isMarker) || second.info === 'diff') return false;
  if (between.files.length > 0 || isTentative(first) || isTentative(second)) return false;
  return PAIRS.some(({ old, fresh }) => fresh.test(between.shape) && (old.test('') || says(first, old)));
}

export function readOldAndNew(first: Snippet, second: Snippet, path: string): Edit {
  const block = [first.source, second.lead, second.source].join('\n');
  return { kind: 'replace', path, block, old: first.code, lines: second.code };
}
