import type { SecretSpan } from '../secret-spans.js';

/** A line that is neither removed, added nor git's note about a final line break. */
const END_OF_CHANGE = /\n[^-+\\]/;

/**
 * Two masks look alike, so a reviewer cannot tell whether a line that replaces another changes its secret.
 * This remarks on each added secret that differs from what the same change removes.
 */
export function remarkOnChanges(hunks: string, spans: SecretSpan[]): SecretSpan[] {
  const removed = { values: new Set<string>(), leads: new Set<string>(), pairs: new Set<string>() };
  let sign = '';
  let position = 0;
  return spans.map((span) => {
    const gap = `${position === 0 ? '\n' : ''}${hunks.slice(position, Math.max(span.start, 0) + 1)}`;
    position = span.end;
    if (END_OF_CHANGE.test(gap)) for (const set of Object.values(removed)) set.clear();
    const lineStart = gap.lastIndexOf('\n') + 1;
    if (lineStart > 0) sign = gap.charAt(lineStart);
    // What stands before the secret on its line, such as its name.
    const lead = gap.slice(lineStart + 1, -1);
    const value = hunks.slice(span.start, span.end);
    const pair = `${lead}\n${value}`;
    if (sign === '-') {
      removed.values.add(value);
      removed.leads.add(lead);
      removed.pairs.add(pair);
    }
    if (sign !== '+' || removed.values.size === 0 || removed.pairs.has(pair)) return span;
    if (removed.leads.has(lead)) return { ...span, remark: ' (value changed)' };
    return removed.values.has(value) ? span : { ...span, remark: ' (new value)' };
  });
}
