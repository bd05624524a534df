/**
 * Where a secret lies in a text. It is within one line, so masking it never changes the lines of a patch.
 * Everything in this folder works on bytes (one Latin-1 character each), so that any encoding survives.
 */
export interface Finding {
  start: number;
  end: number;
  /** What it is, for the reviewer. Never the value. */
  label: string;
  /** Words to put after the mask. */
  remark?: string;
}

export const MASK = '[MASKED]';

/** In order, with those that overlap joined. Of two that start together, the one listed first names the result. */
export function mergeFindings(findings: Finding[]): Finding[] {
  const merged: Finding[] = [];
  for (const finding of findings.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && finding.start <= last.end) last.end = Math.max(last.end, finding.end);
    else merged.push({ ...finding });
  }
  return merged;
}

/** Replaces merged findings. One that starts before the text was marked there, and only its rest is dropped. */
export function redact(text: string, findings: Finding[]): string {
  let redacted = '';
  let position = 0;
  for (const { start, end, remark = '' } of findings) {
    if (start >= 0) redacted += text.slice(position, start) + MASK + remark;
    position = end;
  }
  return redacted + text.slice(position);
}

/** The finding for `value`, with which `match` ends. */
export function findingAtEnd(match: RegExpExecArray, value: string, label: string): Finding {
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
