/** A code span: `text.slice(start, end)` holds its backticks, and `value` is what they enclose. */
export interface CodeSpan {
  start: number;
  end: number;
  value: string;
}

/** The code spans of a line, by CommonMark's rule, with their places. Prose is too slow to hand to remark for this. */
export function findCodeSpans(text: string): CodeSpan[] {
  if (!text.includes('`')) return [];
  const runs: { at: number; length: number }[] = [];
  const lastOfLength: number[] = [];
  for (let at = text.indexOf('`'), end = at; at >= 0; at = text.indexOf('`', end)) {
    for (end = at; text[end] === '`'; ) end += 1;
    runs.push({ at, length: end - at });
    lastOfLength[end - at] = at;
  }
  const spans: CodeSpan[] = [];
  let open: { at: number; length: number } | undefined;
  for (const run of runs) {
    if (!open) open = lastOfLength[run.length] === run.at ? undefined : run;
    else if (run.length === open.length) {
      spans.push({ start: open.at, end: run.at + run.length, value: unpad(text.slice(open.at + run.length, run.at)) });
      open = undefined;
    }
  }
  return spans;
}

/** `text` with each code span blanked by NUL characters, so that a search for a separator passes over code. */
export function maskCode(text: string): string {
  let masked = '';
  for (const { start, end } of findCodeSpans(text))
    masked += text.slice(masked.length, start) + '\0'.repeat(end - start);
  return masked + text.slice(masked.length);
}

function unpad(value: string): string {
  return value.startsWith(' ') && value.endsWith(' ') && value.trim() !== '' ? value.slice(1, -1) : value;
}
