import { type Block, codeBlock, codeSpan, heading, prose } from '../../documents/markdown/write.js';
import { printable, printableLine } from '../../text/printable.js';
import { countTokens, describeLines, pathSpan, sourceBlocks } from '../blocks.js';
import { type LineRange, mergeRanges } from '../parts.js';
import type { Project } from '../project.js';
import type { Refusal } from '../select-files.js';
import { type FileMatches, type SearchResult, searchProject } from './search-project.js';

const CONTEXT_LINES = 2;
/** A longer line is minified code or data. Only the stretch around the match is shown. */
const MAX_LINE_LENGTH = 300;
const MAX_SEARCH_TOKENS = 4000;
/** A search with less room could not even say what it found. */
const MIN_SEARCH_TOKENS = 100;
/** The part of a search's room that is kept for naming the files whose matches are not shown. */
const REST_SHARE = 0.2;

/** Answers each search with its matches and a little context. They share `tokens` evenly. */
export async function searchSections(
  project: Project,
  searches: string[],
  tokens: number,
): Promise<{ blocks: Block[]; refused: Refusal[] }> {
  const terms = [...new Set(searches)].filter((term) => term.trim() !== '');
  const answered = terms.slice(0, Math.max(0, Math.floor(tokens / MIN_SEARCH_TOKENS) - 1));
  const blocks: Block[] = [];
  const refused = terms
    .slice(answered.length)
    .map((path) => ({ path, reason: 'a search that is over the token limit' }));
  const closing =
    refused.length > 0 ? [prose(`The last ${refused.length} of the searches did not fit. Ask for them again.`)] : [];
  let room = tokens - countTokens(closing);
  for (const [index, result] of (await searchProject(project, answered)).entries()) {
    const section = await searchSection(project, result, Math.min(room / (answered.length - index), MAX_SEARCH_TOKENS));
    room -= countTokens(section);
    blocks.push(...section);
  }
  return { blocks: [...blocks, ...closing], refused };
}

async function searchSection(project: Project, result: SearchResult, tokens: number): Promise<Block[]> {
  const term = printableLine(await project.masker.text(result.term));
  const opening = [heading(2, `Search ${codeSpan(shorten(term, 0, 80))}`), prose(summarize(result))];
  const room = tokens - countTokens(opening);
  const files = await Promise.all(
    result.files.map(async (each) => ({ ...each, name: await pathSpan(project, each.file) })),
  );
  const counts = chooseMatches(files, room * (1 - REST_SHARE));
  const excerpts = files.flatMap((each, at) => excerptBlocks(each, counts[at] ?? 0));
  for (const [at, each] of files.entries())
    rangesOf(each, each.matches.slice(0, counts[at])).forEach(each.masked.countSent);
  const rest = files.flatMap(({ name, matches }, at) => {
    const left = matches.slice(counts[at]);
    return left[0] ? `${name} (${left.length} from line ${left[0].line})` : [];
  });
  return [...opening, ...excerpts, ...restBlocks(rest, room - countTokens(excerpts))];
}

function summarize({ files, ignoredCase, unopened }: SearchResult): string {
  if (files.length === 0) return 'No match. A search is for plain text on one line, not for a pattern.';
  const lines = files.reduce((sum, { matches }) => sum + matches.length, 0);
  return [
    `${lines} ${lines === 1 ? 'line' : 'lines'} in ${files.length} ${files.length === 1 ? 'file' : 'files'}`,
    ignoredCase ? ', but only in another letter case' : '',
    unopened > 0 ? `, and up to ${unopened} more files that were not opened.` : '.',
  ].join('');
}

type NamedMatches = FileMatches & { name: string };

/** How many matches of each file to show. The files take turns, so that one with many cannot crowd out the others. */
function chooseMatches(files: NamedMatches[], tokens: number): number[] {
  const turns = files.map((file) => ({ file, count: 0, cost: 0, isDone: false }));
  let room = tokens;
  while (turns.some(({ isDone }) => !isDone)) {
    for (const turn of turns.filter(({ isDone }) => !isDone)) {
      const extra = countTokens(excerptBlocks(turn.file, turn.count + 1)) - turn.cost;
      turn.isDone = turn.count === turn.file.matches.length || extra > room;
      if (turn.isDone) continue;
      turn.count += 1;
      turn.cost += extra;
      room -= extra;
    }
  }
  return turns.map(({ count }) => count);
}

function excerptBlocks(found: NamedMatches, count: number): Block[] {
  const { file, name, masked } = found;
  const matches = found.matches.slice(0, count);
  return rangesOf(found, matches).flatMap((range) => {
    const title = `${name}, ${describeLines(range, masked.lines)}`;
    const lines = masked.lines.slice(range.from - 1, range.to);
    if (lines.every(({ length }) => length <= MAX_LINE_LENGTH))
      return [prose(`${title}:`), ...sourceBlocks(file, masked.lines, range)];
    const columnOf = (at: number) => matches.find(({ line }) => line === range.from + at)?.column ?? 0;
    const cut = lines.map((text, at) => shorten(text.trimEnd(), columnOf(at), MAX_LINE_LENGTH));
    return [prose(`${title}, with long lines cut at “…”:`), codeBlock(printable(cut.join('\n')), 'text')];
  });
}

function rangesOf({ masked }: FileMatches, matches: FileMatches['matches']): LineRange[] {
  const last = masked.lines.length;
  return mergeRanges(
    matches.map(({ line }) => ({ from: Math.max(1, line - CONTEXT_LINES), to: Math.min(last, line + CONTEXT_LINES) })),
  );
}

/** About `length` characters around `column`. */
function shorten(text: string, column: number, length: number): string {
  if (text.length <= length) return text;
  const start = Math.max(0, column - length / 2);
  return `${start > 0 ? '…' : ''}${text.slice(start, start + length)}${start + length < text.length ? '…' : ''}`;
}

function restBlocks(rest: string[], tokens: number): Block[] {
  if (rest.length === 0) return [];
  for (let count = rest.length; count > 0; count--) {
    const more = count < rest.length ? ` and those of ${rest.length - count} more files` : '';
    const blocks = [prose(`Matches not shown: ${rest.slice(0, count).join(', ')}${more}.`)];
    if (countTokens(blocks) <= tokens) return blocks;
  }
  return [prose('Not all are shown.')];
}
