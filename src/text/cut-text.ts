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

/** The first whole lines of a text that fit in `limit` characters with `notice`, which follows them. */
export function keepHead(text: string, limit: number, notice: string): string {
  if (text.length <= limit) return text;
  return `${text.slice(0, Math.max(text.lastIndexOf('\n', limit - notice.length), 0))}\n${notice}`;
}

/** The last whole lines of a text that fit in `limit` characters, or else the start of its last line. */
export function keepTail(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const start = text.indexOf('\n', text.length - limit);
  return start < 0 ? `…\n${cutText(text.slice(text.lastIndexOf('\n') + 1), limit)}` : `…${text.slice(start)}`;
}
