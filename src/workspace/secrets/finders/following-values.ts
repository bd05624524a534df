import type { SecretSpan } from '../secret-spans.js';
import { ASSIGNED, NAME_END, nameAt } from './assignments.js';
import { isSecretOf, looksGenerated, looksRandom } from './literals.js';
import { tellingOf } from './names.js';

/** Marks that bind or open something, and the words that are part of a literal or only wrap one. */
const GAP = String.raw`(?:[ \t"'([{<>=:|!%]|(?<=<)-|\b(?:qq?|CDATA|String::from)\b|\r?\n[ \t]*- ){1,12}`;
const VALUE = String.raw`(?<![\w-])(?<value>\w[\w!#%*+/@^~-]{7,200}={0,2})(?=["'\])}\s]|$)`;
const FIRST = new RegExp(String.raw`${NAME_END}(?![\w.-])${GAP}${VALUE}`, 'gi');
const NEXT_IN_LIST = new RegExp(String.raw`(?:["'], ?["']|["']?\r?\n[ \t]*- ["']?)${VALUE}`, 'y');
/** A word with one number in it, such as `sha256sum` or `uint32_t`, is a name. */
const MIXED = /\d{4}|\d\D+\d/;
const QUOTES = new Set(`"'`);

/**
 * Finds a generated value that directly follows a secret's name, in any syntax: `q{…}`, `setPassword("…")`,
 * `password <- "…"`, a list, a table's cell. With no operator to go by, the value itself must look like a secret.
 */
export function findFollowingValues(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  for (const first of text.matchAll(FIRST)) {
    const { name } = nameAt(text, first);
    for (let match: RegExpExecArray | null = first; match; match = NEXT_IN_LIST.exec(text)) {
      const value = match.groups?.value ?? '';
      const end = match.index + match[0].length;
      const start = end - value.length;
      const isGenerated = looksGenerated(value) && MIXED.test(value);
      const isMeant = tellingOf(name) === 'last' || looksRandom(value) || name.endsWith('s');
      const given = { operator: ',', value, isQuoted: QUOTES.has(text.charAt(start - 1)) };
      if (!isGenerated || !isMeant || !isSecretOf(name, given)) break;
      spans.push({ start, end, label: ASSIGNED });
      NEXT_IN_LIST.lastIndex = end;
    }
  }
  return spans;
}
