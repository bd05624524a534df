/** A space, or a character of Chinese, Japanese or Korean, where a line may break anywhere. */
const BREAK = /[\s\u3000-\u30ff\u3400-\u9fff\uac00-\ud7af]/;

/**
 * At most `limit` characters of a text. An ellipsis ends one that was longer. It cuts between words only, since half a
 * secret would no longer be recognised and masked; a text that starts with too long a word gives way to its length.
 */
export function cutText(text: string, limit: number): string {
  if (text.length <= limit) return text;
  let end = limit - 1;
  while (end > 0 && !BREAK.test(text.charAt(end))) end -= 1;
  const start = text.slice(0, end).trimEnd();
  return start === '' ? `[${text.length} characters]` : `${start}…`;
}
