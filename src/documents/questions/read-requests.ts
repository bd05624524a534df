import { type Block, dropLead } from '../markdown/block.js';
import { findCodeSpans } from '../markdown/inline.js';
import { ENDS_IN_COLON, readTitle } from '../markdown/label.js';
import { holdsNothing, readItem, splitItems } from '../parts/read-values.js';
import { readOpening } from '../parts/sections.js';
import { cue } from '../review-reply/vocabulary.js';
import { readCommands } from './read-commands.js';
import { QUESTION_MARK, sectionOf } from './vocabulary.js';

type ListName = 'files' | 'searches' | 'commands';

interface Requests extends Record<ListName, string[]> {
  /** Items of the lists that ask for nothing that can be told. */
  unread: Block[];
  rest: Block[];
}

const STARTS_WITH_PATH = /^`?[\w.*/-]{0,200}[./][\w*]/;
/** One word, alone or before a remark. A colon with no space after it is part of the word, as in `a.js:10-60`. */
const BARE_PATH = /^[^\s—：（]+?(?=[:：]?$|:? [—–(-]|: |[—：（])/;
const PART_OF_FILE = /^(?::\d+(?:[–-]\d+)?|#[\w.$-]*\w)/;
const SEPARATOR = /[,、] ?/;
const REMARK = / [—–(-] ?|[:：] /;
const DASH_OR_BRACKET = / [—–-] | \(|（/;
const IN_QUOTATION_MARKS = /^["“「«](.+?)["”」»](?=$|[ (（])/;
const BETWEEN_SEARCHES = /^[,、]? ?(?:(?:and|or|\/) )?$/;
const SENTENCE = / .*[.!?:]$|[。！？：]$/;

/** Takes out the lists of files to see, of searches and of commands. Each reaches to the next heading, or to the next such list. */
export function splitOffRequests(blocks: Block[]): Requests {
  const lists: { name: ListName; blocks: Block[] }[] = [];
  const rest: Block[] = [];
  let current = rest;
  for (const [at, block] of blocks.entries()) {
    const opening = readListOpening(block, blocks[at + 1]);
    if (opening) {
      current = [dropLead(block, opening.length)];
      lists.push({ name: opening.name, blocks: current });
      continue;
    }
    if (block.kind === 'heading') current = rest;
    current.push(block);
  }
  const itemsOf = (name: ListName) => lists.flatMap((list) => (list.name === name ? splitItems(list.blocks) : []));
  const files = itemsOf('files').map((item) => ({ item, values: readRequest(item, readPaths) }));
  const searches = itemsOf('searches').map((item) => ({ item, values: readRequest(item, readSearches) }));
  const commands = lists.filter(({ name }) => name === 'commands').map((list) => readCommands(list.blocks));
  const empty = [...files, ...searches].filter(({ item, values }) => values.length === 0 && !holdsNothing(item));
  return {
    files: files.flatMap(({ values }) => values),
    searches: searches.flatMap(({ values }) => values),
    commands: commands.flatMap((list) => list.commands),
    // A paragraph there is a remark.
    unread: [
      ...empty.flatMap(({ item: [first] }) => (first?.depth ? first : [])),
      ...commands.flatMap(({ unread }) => unread),
    ],
    rest,
  };
}

/** A known heading or label, or any that speaks of files and stands over a path. */
function readListOpening(block: Block, next: Block | undefined): { name: ListName; length: number } | undefined {
  if (block.depth > 0 && !block.lazy) return undefined;
  const known = readOpening(block, sectionOf);
  if (known) return known;
  const title = readTitle(block);
  if (!title || (title.style === 'bare' && !ENDS_IN_COLON.test(block.text))) return undefined;
  const isAboutFiles = cue('file').has(title.text) && !QUESTION_MARK.test(title.text);
  return isAboutFiles && STARTS_WITH_PATH.test(next?.text ?? '')
    ? { name: 'files', length: block.text.length }
    : undefined;
}

function readRequest(item: Block[], readLine: (line: Block) => string[]): string[] {
  const [first] = item;
  if (!first || (holdsNothing(item) && !first.text.includes('`'))) return [];
  if (first.kind === 'code') return first.text.split('\n').filter(Boolean);
  const exact = readItem(item, () => '');
  return exact ? [exact] : readLine(first);
}

/** The paths of one item, without the reason that may follow them. A closing remark has none. */
function readPaths({ text }: Block): string[] {
  const spans = findCodeSpans(text);
  if (spans.length === 0) return text.split(SEPARATOR).flatMap((part) => BARE_PATH.exec(part)?.[0] ?? []);
  return readSpans(text, (between) => !REMARK.test(between)).map(
    ({ value, end }) => value + (PART_OF_FILE.exec(text.slice(end))?.[0] ?? ''),
  );
}

/** What one item searches for, without the reason that may follow it. */
function readSearches({ text, depth }: Block): string[] {
  const spans = readSpans(text, (between) => BETWEEN_SEARCHES.test(between));
  const isClosingRemark = depth === 0 && SENTENCE.test(text) && spans[0]?.start !== 0;
  if (isClosingRemark) return [];
  if (spans.length > 0) return spans.map(({ value }) => value);
  const search = IN_QUOTATION_MARKS.exec(text)?.[1] ?? text.split(DASH_OR_BRACKET, 1)[0];
  return search ? [search] : [];
}

/** The first code span of a line and those after it, as long as `goesOn` holds for the text between two of them. */
function readSpans(text: string, goesOn: (between: string) => boolean) {
  const spans = findCodeSpans(text);
  const end = spans.findIndex((span, at) => at > 0 && !goesOn(text.slice(spans[at - 1]?.end, span.start)));
  return spans.slice(0, end < 0 ? undefined : end);
}
