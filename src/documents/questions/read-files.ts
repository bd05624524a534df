import { type Block, dropLead } from '../../markdown/block.js';
import { findCodeSpans } from '../../markdown/inline.js';
import { readTitle } from '../../markdown/label.js';
import { holdsNothing, readItem, splitItems } from '../parts/read-values.js';
import { readOpening } from '../parts/sections.js';
import { QUESTION_MARK, sectionOf } from './vocabulary.js';

const MENTIONS_FILES = /\bfiles?\b|파일|ファイル|文件|檔案/i;
const STARTS_WITH_PATH = /^`?[\w.*/-]{0,200}[./][\w*]/;
const ENDS_IN_COLON = /[:：]\*{0,2}$/;
const BARE_PATH = /^[^\s—–:：(]+(?:$|(?=:? [—–(-]|[:：]))/;
const PATH_SEPARATOR = /[,、] ?/;
const REMARK = / [—–(-] ?|[:：] /;

/** Takes out the list of files that the architect wants to see. It reaches to the next heading. */
export function splitOffFiles(blocks: Block[]): { files: string[]; rest: Block[] } {
  const start = blocks.findLastIndex((block, at) => opensFiles(block, blocks[at + 1]));
  const head = blocks[start];
  if (!head) return { files: [], rest: blocks };
  const next = blocks.findIndex((block, at) => at > start && block.kind === 'heading');
  const end = next < 0 ? blocks.length : next;
  const ownLine = dropLead(head, readOpening(head, sectionOf)?.length ?? head.text.length);
  const files = splitItems([ownLine, ...blocks.slice(start + 1, end)]).flatMap(readPaths);
  return { files, rest: blocks.toSpliced(start, end - start) };
}

/** A known heading or label, or any that speaks of files and stands over a path. */
function opensFiles(block: Block, next: Block | undefined): boolean {
  if (block.depth > 0 && !block.lazy) return false;
  if (readOpening(block, sectionOf)) return true;
  const title = readTitle(block);
  if (!title || (title.style === 'bare' && !ENDS_IN_COLON.test(block.text))) return false;
  return MENTIONS_FILES.test(title.text) && !QUESTION_MARK.test(title.text) && STARTS_WITH_PATH.test(next?.text ?? '');
}

/** The paths of one item, without the reason that may follow them. A closing remark has none. */
function readPaths(item: Block[]): string[] {
  const [first] = item;
  if (!first || (holdsNothing(item) && !first.text.includes('`'))) return [];
  if (first.kind === 'code') return first.text.split('\n').filter(Boolean);
  const exact = readItem(item, () => '');
  if (exact) return [exact];
  const spans = findCodeSpans(first.text);
  if (spans.length === 0) return first.text.split(PATH_SEPARATOR).flatMap((part) => BARE_PATH.exec(part)?.[0] ?? []);
  const end = spans.findIndex((span, at) => at > 0 && REMARK.test(first.text.slice(spans[at - 1]?.end, span.start)));
  return spans.slice(0, end < 0 ? undefined : end).map(({ value }) => value);
}
