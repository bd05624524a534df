/**
 * Where a secret lies in a text. It is within one line, so masking it never changes the lines of a patch.
 * Everything in this folder works on bytes (one Latin-1 character each), so that any encoding survives.
 */
export interface SecretSpan {
  start: number;
  end: number;
  /** What it is, for the reviewer. Never the value. */
  label: string;
  /** Words to put after the mask. */
  remark?: string;
}

export const MASK = '[MASKED]';

/** In order, with those that overlap joined. Of two that start together, the one listed first names the result. */
export function mergeSpans(spans: SecretSpan[]): SecretSpan[] {
  const merged: SecretSpan[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else merged.push({ ...span });
  }
  return merged;
}

/** Replaces merged spans. */
export function redact(text: string, spans: SecretSpan[]): string {
  let redacted = '';
  let position = 0;
  for (const { start, end, remark = '' } of spans) {
    redacted += text.slice(position, start) + MASK + remark;
    position = end;
  }
  return redacted + text.slice(position);
}

/** The span for `value`, with which `match` ends. */
export function spanAtEnd(match: RegExpExecArray, value: string, label: string): SecretSpan {
  const end = match.index + match[0].length;
  return { start: end - value.length, end, label };
}

/** Text as its UTF-8 bytes. */
export function toBytes(text: string): string {
  return Buffer.from(text).toString('latin1');
}

/** The text that UTF-8 bytes spell. */
export function fromBytes(bytes: string): string {
  return Buffer.from(bytes, 'latin1').toString();
}

/** Merged spans by their line, counted from 1, each with its place in that line. */
export function spansByLine(text: string, spans: SecretSpan[]): Map<number, SecretSpan[]> {
  const byLine = new Map<number, SecretSpan[]>();
  let [line, lineStart, lineEnd] = [1, 0, text.indexOf('\n')];
  for (const span of spans) {
    while (lineEnd >= 0 && lineEnd < span.start) {
      [line, lineStart, lineEnd] = [line + 1, lineEnd + 1, text.indexOf('\n', lineEnd + 1)];
    }
    const inLine = byLine.get(line) ?? [];
    inLine.push({ ...span, start: span.start - lineStart, end: span.end - lineStart });
    byLine.set(line, inLine);
  }
  return byLine;
}
