import type { SecretSpan } from '../secret-spans.js';

const LABEL = 'private key line';

/** A line of a key, which may sit in a string after a `\n`. */
const BASE64_RUN = /(?<=^|\\n|[^A-Za-z0-9+/\\])[A-Za-z0-9+/]{32,}={0,2}/g;
/** What lies between two lines of one key: line ends, indentation, quotes and the like. */
const GAP = /^(?:\\[nr]|[^A-Za-z]){1,80}$/;
/** The marker that is nearest to the end of a text, and the one nearest to its start. */
const LAST_MARKER = /-----(?!.*-----[BE])(BEGIN|END) ([A-Z\d ]{1,40})-----/s;
const NEXT_MARKER = /-----(BEGIN|END) ([A-Z\d ]{1,40})-----/;
const KEY_END = /-----END [A-Z\d ]{0,20}PRIVATE KEY/g;
/** Base64 that is no lower-case word, then the break before the end marker. A key on one line has spaces for breaks. */
const SHORT_LAST_LINE =
  /(?:^|\\n|[^A-Za-z0-9+/=\\])(?![a-z]+[^A-Za-z0-9+/=])([A-Za-z0-9+/=]{4,})(?: |["',+ ]*(?:\\r|\r)?(?:\\n|\n)[^A-Za-z]*)$/d;
const MIXED_CASE = /^(?=.*[a-z])(?=.*[A-Z])/;

/** PEM wraps at 64 characters and OpenSSH at 70. In the output of `git diff`, a `+` comes before them. */
const LINE_LENGTHS = new Set([64, 65, 70, 71]);
/** An encrypted key has a few header lines between its marker and its body. */
const MARKER_DISTANCE = 200;

/** Finds the lines of private keys, also of one that is cut off at either end or both, as in a hunk. */
export function findPrivateKeys(text: string): SecretSpan[] {
  const bodies = findBase64Blocks(text).filter((block) => isPrivateKey(text, block));
  return [...bodies.flat(), ...findLastLines(text)];
}

function findBase64Blocks(text: string): SecretSpan[][] {
  const blocks: SecretSpan[][] = [];
  for (const { 0: run, index: start } of text.matchAll(BASE64_RUN)) {
    const line = { start, end: start + run.length, label: LABEL };
    const block = blocks.at(-1);
    const previous = block?.at(-1);
    if (block && previous && GAP.test(text.slice(previous.end, start))) block.push(line);
    else blocks.push([line]);
  }
  return blocks;
}

function isPrivateKey(text: string, block: SecretSpan[]): boolean {
  const start = block[0]?.start ?? 0;
  const end = block.at(-1)?.end ?? 0;
  const before = LAST_MARKER.exec(text.slice(Math.max(0, start - MARKER_DISTANCE), start));
  const after = NEXT_MARKER.exec(text.slice(end, end + MARKER_DISTANCE));
  const content = (before?.[1] === 'BEGIN' && before[2]) || (after?.[1] === 'END' && after[2]);
  if (content) return content.includes('PRIVATE KEY');
  const isWrapped = (line: SecretSpan) =>
    LINE_LENGTHS.has(line.end - line.start) && MIXED_CASE.test(text.slice(line.start, line.end));
  return block.filter(isWrapped).length >= 2;
}

/** A key's last line can be too short to recognise, but for the marker under it. */
function findLastLines(text: string): SecretSpan[] {
  return [...text.matchAll(KEY_END)].flatMap(({ index }) => {
    const from = Math.max(0, index - MARKER_DISTANCE);
    const range = SHORT_LAST_LINE.exec(text.slice(from, index))?.indices?.[1];
    return range ? [{ start: from + range[0], end: from + range[1], label: LABEL }] : [];
  });
}
