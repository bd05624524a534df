interface Hunk {
  old: string[];
  lines: string[];
  /** What its `@@` lines name, from the outside in, where they have no line numbers. */
  within: string[];
  /** It says `*** End of File`. */
  isAtEnd: boolean;
  /** Known only where the hunk says "No newline at end of file" of one side. */
  endsWithNewline?: boolean;
  block: string;
}

/** What a diff does to one file. */
export interface FilePatch {
  /** `null` for a file that is created or deleted, and `undefined` where nothing names the file. */
  from: string | null | undefined;
  to: string | null | undefined;
  hunks: Hunk[];
  flaw?: string;
  block: string;
}

interface Group {
  heads: string[];
  body: string[];
}

const END_OF_FILE = '*** End of File';
const NO_NEWLINE = /^\\ No newline/;
const NUMBERED = /^@@ *[-+]\d/;
const WORD = /[\p{L}\p{N}]/u;

const NO_CHANGE = 'The diff has a part that changes nothing. It may be cut off.';

/** Reads the lines below a file's header. One that has no place in the edit is a flaw. */
export function readHunks(lines: string[], names: Pick<FilePatch, 'from' | 'to'>): Pick<FilePatch, 'hunks' | 'flaw'> {
  const groups = splitHunks(lines);
  const changes = ({ body }: Group) => body.some((line) => line.startsWith('+') || line.startsWith('-'));
  const isIdle = groups.length === 0 ? names.from === names.to : !groups.every(changes);
  const stray = findStrayLine(
    groups.flatMap(({ body }) => body),
    names,
  );
  return { hunks: groups.map(readHunk), flaw: stray ?? (isIdle ? NO_CHANGE : undefined) };
}

function findStrayLine(lines: string[], { from, to }: Pick<FilePatch, 'from' | 'to'>): string | undefined {
  const explain = (signs: string, rule: string) => {
    const isPlaced = (line: string) => signs.includes(line.charAt(0)) || NO_NEWLINE.test(line) || line === END_OF_FILE;
    const index = lines.findIndex((line) => !isPlaced(line));
    return index < 0 ? undefined : `Line ${index + 1} of the file's hunks ${rule}.`;
  };
  if (from === null) return explain('+', 'does not start with `+`, as every line of a new file must');
  if (to === null) return explain('-', 'does not start with `-`, as every line of a deleted file must');
  return explain(' +-', 'starts with none of space, `+` and `-`');
}

/** Without the empty lines that only set hunks apart. Several `@@` lines in a row open one hunk. */
function splitHunks(lines: string[]): Group[] {
  const groups: Group[] = [];
  for (const line of lines) {
    const last = groups.at(-1);
    const isHead = line.startsWith('@@');
    if (isHead && last?.body.length === 0 && !NUMBERED.test(line)) last.heads.push(line);
    else if (isHead) groups.push({ heads: [line], body: [] });
    else if (last) last.body.push(line);
    else if (line !== '') groups.push({ heads: [], body: [line] });
  }
  return groups.map(({ heads, body }) => ({ heads, body: body.slice(0, body.findLastIndex(Boolean) + 1) }));
}

function readHunk({ heads, body }: Group): Hunk {
  const signed = body.filter((line) => !NO_NEWLINE.test(line) && line !== END_OF_FILE);
  const side = (other: string) => signed.filter((line) => line[0] !== other).map((line) => line.slice(1));
  const unended = body.filter((_, index) => NO_NEWLINE.test(body[index + 1] ?? '')).map((line) => line[0]);
  return {
    old: side('+'),
    lines: side('-'),
    within: heads.flatMap(readName),
    isAtEnd: body.at(-1) === END_OF_FILE,
    endsWithNewline: unended.length === 0 ? undefined : unended.every((sign) => sign === '-'),
    block: [...heads, ...body].join('\n'),
  };
}

/** After line numbers, git names the function above the hunk, which need not be the one that it edits. */
function readName(head: string): string[] {
  const name = head.split('@@').findLast((part) => WORD.test(part));
  return name === undefined || NUMBERED.test(head) ? [] : [name.trim()];
}
