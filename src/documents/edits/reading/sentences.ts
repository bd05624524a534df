import type { NamedFile, NameFile } from './file-names.js';

export interface Clause {
  /** In lower case, with FILE for a file's name, PART for a place in a file, and CODE for other inline code. */
  shape: string;
  files: NamedFile[];
}

export interface Sentence extends Clause {
  text: string;
  /** What it says in parentheses, which `shape` and `files` leave out. */
  asides: Clause[];
}

export interface Paragraph {
  sentences: Sentence[];
  /** A heading, a task or a line in bold: what follows may be about another file. */
  isHeading: boolean;
}

const MARKS = /^\s*(?:#{1,6} +|(?:[-*+•]|\d+[.)]) +(?:\[.\] +)?)/;
const HEADING = /^\s*(?:#{1,6} |(?:[-*+] +)?(?:\[.\] |\*\*))/;
const ENDS_PARAGRAPH = /(?:[:：]|\*\*)$|^#/;
const SENTENCE_PART = /(`{2,})(?!`).+?(?<!`)\1(?!`)|`[^`]+`|[(（)）]|(?<!\be\.g|\bi\.e|\bvs|\betc)[.!?]\**\s+|。/g;
const NAME = /``.+?``|`([^`]+)`|[\p{L}\p{M}\p{N}_.@~/\\[\]-]+/gu;
const ASIDE = /`[^`]+`|\s*[(（]((?:`[^`]+`|\([^()`]*\)|[^()（）`])*)[)）]/g;
const STEP_LABEL = /^(?:(?:step|task) [\d.]+[a-z]?|\d+(?:\.\d+)+)\s*[:.—–-]?\s*/;
const EDGE = /[\s.:：。,]/;
/** A longer one is not read, and counts as prose that locates its code. */
const LONGEST_SENTENCE = 2000;

export function readParagraphs(prose: string, nameFile: NameFile): Paragraph[] {
  return splitParagraphs(prose).map((paragraph) => ({
    sentences: splitSentences(paragraph.replace(MARKS, '')).map((text) => readSentence(text, nameFile)),
    isHeading: HEADING.test(paragraph),
  }));
}

function splitParagraphs(prose: string): string[] {
  const paragraphs: string[][] = [];
  let previous = '';
  for (const line of prose.split('\n').map((row) => row.trim())) {
    const isNew = previous === '' || ENDS_PARAGRAPH.test(previous) || MARKS.test(line) || HEADING.test(line);
    if (line && isNew) paragraphs.push([line]);
    else if (line) paragraphs.at(-1)?.push(line);
    previous = line;
  }
  return paragraphs.map((lines) => lines.join(' '));
}

function splitSentences(paragraph: string): string[] {
  const sentences: string[] = [];
  let [from, depth] = [0, 0];
  for (const { 0: part, index } of paragraph.matchAll(SENTENCE_PART)) {
    if ('(（'.includes(part)) depth += 1;
    else if (')）'.includes(part)) depth = Math.max(0, depth - 1);
    else if (depth === 0 && !part.startsWith('`')) {
      sentences.push(paragraph.slice(from, index + part.length));
      from = index + part.length;
    }
  }
  return [...sentences, paragraph.slice(from)].map((text) => text.trim()).filter(Boolean);
}

export function readSentence(text: string, nameFile: NameFile): Sentence {
  if (text.length > LONGEST_SENTENCE) return { text, asides: [], shape: 'PART', files: [] };
  const asides: Clause[] = [];
  const main = text.replace(ASIDE, (whole, aside: string | undefined) => {
    if (aside === undefined) return whole;
    asides.push(readClause(aside, nameFile));
    return '';
  });
  return { text, asides, ...readClause(main, nameFile) };
}

function readClause(text: string, nameFile: NameFile): Clause {
  const files: NamedFile[] = [];
  const shape = text.replace(NAME, (word, code: string | undefined) => {
    const name = code ?? trimEdge(word);
    const file = nameFile(name, code !== undefined || name === trimEdge(text));
    if (!file) return word.startsWith('`') ? 'CODE' : word.toLowerCase();
    files.push(file);
    return file.isPart ? 'PART' : 'FILE';
  });
  return { shape: trimEdge(shape.replaceAll('*', '').replace(/\s+/g, ' ').trim().replace(STEP_LABEL, '')), files };
}

function trimEdge(text: string): string {
  let end = text.length;
  while (EDGE.test(text.charAt(end - 1))) end -= 1;
  return text.slice(0, end);
}
