const HALF_A_CHARACTER = /[\ud800-\udbff]$/;

/** At most `limit` characters of a text. An ellipsis ends one that was longer. */
export function cutText(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const start = text.slice(0, limit - 1).replace(HALF_A_CHARACTER, '');
  return `${start.trimEnd()}…`;
}
