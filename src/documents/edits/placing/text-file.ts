export interface Line {
  text: string;
  /** The text without the space around it. */
  core: string;
  /** Of `core`. A search compares numbers far faster than text. */
  hash: number;
  /** Empty for a line that takes the file's usual line end. */
  end: string;
}

/** A file as lines, from which its every character can be put together again. */
export interface TextFile {
  bom: string;
  lines: Line[];
  usualEnd: string;
  endsWithNewline: boolean;
}

const BOM = '\uFEFF';

export function splitFile(text: string): TextFile {
  const bom = text.startsWith(BOM) ? BOM : '';
  const rows = text.slice(bom.length).split('\n');
  const unended = rows.pop();
  const lines = rows.map((row) => (row.endsWith('\r') ? newLine(row.slice(0, -1), '\r\n') : newLine(row, '\n')));
  const isMostlyCrlf = 2 * lines.filter(({ end }) => end === '\r\n').length > lines.length;
  if (unended) lines.push(newLine(unended));
  return { bom, lines, usualEnd: isMostlyCrlf ? '\r\n' : '\n', endsWithNewline: !unended };
}

export function joinFile({ bom, lines, usualEnd, endsWithNewline }: TextFile): string {
  const isUnended = (index: number) => !endsWithNewline && index === lines.length - 1;
  return bom + lines.map(({ text, end }, index) => (isUnended(index) ? text : text + (end || usualEnd))).join('');
}

export function newLine(text: string, end = ''): Line {
  const core = text.trim();
  let hash = 0;
  for (let index = 0; index < core.length; index += 1) hash = (hash * 31 + core.charCodeAt(index)) & 0xffffff;
  return { text, core, hash, end };
}

export function newFile(texts: string[]): TextFile {
  return { ...splitFile(''), lines: texts.map((text) => newLine(text)) };
}

export function textsOf({ lines }: TextFile): string[] {
  return lines.map(({ text }) => text);
}

export function isBlank(text: string): boolean {
  return text.trim() === '';
}

export function indentOf(text: string): string {
  return text.slice(0, text.length - text.trimStart().length);
}
