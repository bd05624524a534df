import { pathKey } from '../paths.js';
import type { Fence } from './fences.js';
import type { NamedFile, NameFile } from './file-names.js';
import { maySuit } from './languages.js';
import { type Clause, type Paragraph, readParagraphs, readSentence, type Sentence } from './sentences.js';

/** A fence, with what the words before it say. */
export interface Snippet extends Fence {
  paragraphs: Paragraph[];
  /** The paragraph just before the fence. */
  leadIn: Sentence[];
  /** The clauses of the lead-in and of `label`, with their asides. */
  clauses: Clause[];
  /** Since the last heading, the clause that names the fence's file. */
  naming?: Clause;
  /** The files that the fence is said to be for. With more than one, it is not known which. */
  named: NamedFile[];
  /** Its lines, without a first one that only names the file. */
  code: string[];
}

/** A clause whose first file is the one to edit, and not one that it merely mentions. */
const AIMS_AT_FILE =
  /^(?:(?:now|then|next|finally|also|and),? )?(?:FILE|PART|(?:in|at|create|write|implement|add|append|replace|overwrite|rewrite|modify|edit|update|complete|full|new|file)\b[^A-Z]{0,60}(?:FILE|PART))/;
const SEVERAL_FILES = /(?:FILE|PART)(?:,|,? and|,? or| ?[+/&]) (?:in |to )?(?:FILE|PART)/;
const LISTS_FILE = /^\w+: (?:FILE|PART)/;
const LABEL_COMMENT = /^(?:\/\/|#|--|;|\/\*|<!--) ?(?:(?:file|path|filename): ?)?([^\s:]+)(.*?)(?:\*\/|-->)?$/i;
const MARKDOWN_FILE = /\.mdx?$/i;
const INFO_PATH = /^\w+:(\S+)$|\b(?:title|file|filename|path)="?([^"\s]+)|^(?:\w+ )?([^\s=]*[./][^\s=]+)$/;

export function readSnippet(fence: Fence, nameFile: NameFile): Snippet {
  const paragraphs = readParagraphs(fence.lead, nameFile);
  const section = paragraphs.slice(
    Math.max(
      0,
      paragraphs.findLastIndex(({ isHeading }) => isHeading),
    ),
  );
  const leadIn = paragraphs.at(-1)?.sentences ?? [];
  const naming = chooseNaming(section.flatMap(({ sentences }) => findNaming(sentences) ?? []));
  const label = readLabel(fence, nameFile);
  const clauses = [...leadIn, ...(label?.remark ?? [])].flatMap((sentence) => [sentence, ...sentence.asides]);
  const snippet = { ...fence, paragraphs, leadIn, clauses, naming, named: filesOf(naming), code: fence.lines };
  if (!label) return { ...snippet, code: dropOwnPath(snippet) };

  const isLabelled = ({ path }: NamedFile) => path === label.file.path;
  const rivals = findNaming(leadIn) && !snippet.named.some(isLabelled) ? snippet.named : [];
  // A comment that names some other file, under words that name this one, is part of the code.
  if (rivals.length > 0 && !label.file.isListed) return snippet;
  const agrees = snippet.named.some(isLabelled);
  return { ...snippet, naming: agrees ? naming : undefined, named: [label.file, ...rivals], code: label.code };
}

/** A chat may open any fence with the bare path, as it opens a SEARCH/REPLACE block. An ignore file may list itself. */
function dropOwnPath({ lines, named }: Snippet): string[] {
  const first = pathKey(lines[0]?.trim() ?? '');
  const isOwnPath = named.length === 1 && named.some(({ path }) => pathKey(path) === first);
  return isOwnPath && !first.endsWith('ignore') ? afterLabel(lines) : lines;
}

function afterLabel(lines: string[]): string[] {
  return lines.slice(lines[1] === '' ? 2 : 1);
}

/** The last, unless that only ends a list of the step's files. */
function chooseNaming(namings: Clause[]): Clause | undefined {
  const isList = namings.length > 1 && namings.slice(-2).every(({ shape }) => LISTS_FILE.test(shape));
  return isList ? undefined : namings.at(-1);
}

function findNaming(sentences: Sentence[]): Clause | undefined {
  const clauses = [...sentences, ...sentences.flatMap(({ asides }) => asides)];
  const aiming = clauses.filter(({ shape }) => AIMS_AT_FILE.test(shape));
  const namesListed = ({ files }: Clause) => files.some(({ isListed }) => isListed);
  const [first, ...others] = aiming.filter(({ files }) => files[0]?.isListed);
  if (!first) return aiming[0] ?? clauses.find(namesListed);
  const rivals = others.filter((clause) => sentences.some((sentence) => sentence === clause));
  const isContested = rivals.some(({ files }) => files[0]?.path !== first.files[0]?.path);
  return isContested ? { shape: 'FILE and FILE', files: [first, ...rivals].flatMap(({ files }) => files) } : first;
}

function filesOf(naming: Clause | undefined): NamedFile[] {
  if (!naming) return [];
  if (SEVERAL_FILES.test(naming.shape)) return naming.files;
  const [first] = naming.files;
  const listed = naming.files.filter(({ isListed }) => isListed);
  const isAimed = first && AIMS_AT_FILE.test(naming.shape) && (first.isListed || listed.length === 0);
  return isAimed ? [first] : listed;
}

/** A file's name in the info string, or in a comment on the first line. */
function readLabel({ info, lines }: Fence, nameFile: NameFile) {
  const inInfo = nameFile(INFO_PATH.exec(info)?.slice(1).find(Boolean) ?? '', false);
  if (inInfo) return { file: inInfo, remark: [], code: lines };
  const [, name = '', remark = ''] = LABEL_COMMENT.exec(lines[0]?.trim().slice(0, 300) ?? '') ?? [];
  const file = nameFile(name, false);
  const isHeading = lines[0]?.startsWith('#') && (MARKDOWN_FILE.test(name) || !maySuit(info, name));
  if (!file || isHeading) return undefined;
  if (remark.trim() === '') return { file, remark: [], code: afterLabel(lines) };
  return file.isListed ? { file, remark: [readSentence(remark, nameFile)], code: lines } : undefined;
}
