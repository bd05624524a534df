const LINE_START = /^/gm;
const FENCE = /^(`{3,}|~{3,})/;
/** How a line that planrelay prints about a run begins. */
const OWN_LINE =
  /^\s*(?:NEXT|PASS|FAIL|UNJUDGED|MANUAL|BLOCKED|UNCHANGED|HALTED|(?:NOT )?VERIFIED|ACCEPT|STEP|FINAL|error:)/m;

/** Marks each line as quoted, so that no text of a plan or a command can pass for one of planrelay's own lines. */
export function quote(text: string): string {
  return text.replace(LINE_START, '  | ');
}

/** The same, but code stays as it is, to be copied, unless a line of it looks like one of planrelay's. */
export function quoteProse(text: string): string {
  const lines = text.split('\n');
  const parts: string[] = [];
  for (let at = 0; at < lines.length; at += 1) {
    const marks = FENCE.exec(lines[at]?.trimStart() ?? '')?.[1];
    const closes = (line: string, index: number) => index > at && marks !== undefined && line.trim() === marks;
    const end = marks === undefined ? at : Math.max(lines.findIndex(closes), at);
    const part = lines.slice(at, end + 1).join('\n');
    parts.push(end > at && !OWN_LINE.test(part) ? part : quote(part));
    at = end;
  }
  return parts.join('\n');
}
