import { type Block, codeBlock, codeSpan, heading, list, prose } from '../../documents/markdown/write.js';
import { printable, printableLine } from '../../text/printable.js';
import { countFittingLines } from '../../text/tokens.js';
import { countTokens, describeLines, pathSpan, sourceBlocks } from '../blocks.js';
import { drawFileTree } from '../file-tree.js';
import { isProse, roleOf } from '../find/file-roles.js';
import { type LineRange, mergeRanges } from '../parts.js';
import type { Project } from '../project.js';
import type { Refusal } from '../select-files.js';
import { type FileMatches, type SearchResult, searchProject } from './search-project.js';

const CONTEXT_LINES = 2;
/** A longer line is minified code or data. Only the stretch around the match is shown. */
const MAX_LINE_LENGTH = 300;
/** For the matches of one search. The names of files may take more. */
const MAX_EXCERPT_TOKENS = 4000;
/** The most that matches in prose take of that, when code has matches too. */
const PROSE_SHARE = 0.15;
/** A search with less room could not even say what it found. */
const MIN_SEARCH_TOKENS = 100;
/** The most that the list of files which were not searched takes of the room. */
const UNREAD_SHARE = 0.05;
/** For the sentence and the fence around a list of files. */
const FRAME_TOKENS = 40;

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
  const { results, unread } = await searchProject(project, answered);
  const closing = [
    ...(await unreadBlocks(project, unread, tokens * UNREAD_SHARE)),
    ...(refused.length > 0
      ? [prose(`The last ${refused.length} of the searches did not fit. Ask for them again.`)]
      : []),
  ];
  let room = tokens - countTokens(closing);
  for (const [index, result] of results.entries()) {
    const section = await searchSection(project, result, room / (answered.length - index));
    room -= countTokens(section);
    blocks.push(...section);
  }
  return { blocks: [...blocks, ...closing], refused };
}

/** Source comes first, since a match there would matter most. */
export async function unreadBlocks(project: Project, unread: Refusal[], tokens: number): Promise<Block[]> {
  if (unread.length === 0) return [];
  const isOther = ({ path }: Refusal) => Number(roleOf(path) === 'other');
  const first = unread.toSorted((a, b) => isOther(a) - isOther(b)).slice(0, Math.ceil(tokens));
  const items = await Promise.all(first.map(async ({ path, reason }) => `${await pathSpan(project, path)}: ${reason}`));
  const named = items.slice(0, Math.max(1, countFittingLines(items, tokens)));
  const more = unread.length - named.length;
  return [heading(2, 'Files that could not be searched'), list(more > 0 ? [...named, `${more} more`] : named)];
}

/** Naming every file comes first. The matches get the room that this leaves. */
async function searchSection(project: Project, result: SearchResult, tokens: number): Promise<Block[]> {
  const term = printableLine(await project.masker.text(result.term));
  const opening = [heading(2, `Search ${codeSpan(shorten(term, 0, 80))}`), prose(summarize(result))];
  const room = tokens - countTokens(opening);
  const files = await Promise.all(
    result.files.map(async (each) => ({ ...each, name: await pathSpan(project, each.file) })),
  );
  const forNames = countTokens(await restBlocks(project, files, room));
  const counts = chooseMatches(files, Math.min(room - forNames, MAX_EXCERPT_TOKENS));
  const excerpts = files.flatMap((each, at) => excerptBlocks(each, counts[at] ?? 0));
  for (const [at, each] of files.entries())
    rangesOf(each, each.matches.slice(0, counts[at])).forEach(each.masked.countSent);
  const rest = files
    .map((each, at) => ({ ...each, matches: each.matches.slice(counts[at]) }))
    .filter(({ matches }) => matches.length > 0);
  return [...opening, ...excerpts, ...(await restBlocks(project, rest, room - countTokens(excerpts)))];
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

/** How many matches of each file to show. Prose, which comes last in `files`, gets only some of what code leaves. */
function chooseMatches(files: NamedMatches[], tokens: number): number[] {
  const code = takeTurns(
    files.filter(({ file }) => !isProse(file)),
    tokens,
  );
  const forProse = code.counts.length > 0 ? Math.min(code.room, tokens * PROSE_SHARE) : tokens;
  return [...code.counts, ...takeTurns(files.slice(code.counts.length), forProse).counts];
}

/** The files take turns, so that one with many matches cannot crowd out the others. */
function takeTurns(files: NamedMatches[], tokens: number): { counts: number[]; room: number } {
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
  return { counts: turns.map(({ count }) => count), room };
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

/** Names the files whose matches are not shown: with their lines if that takes half the room at most, or else as a tree. */
async function restBlocks({ masker }: Project, rest: NamedMatches[], tokens: number): Promise<Block[]> {
  if (rest.length === 0) return [];
  const items = rest.map(({ name, matches }) => `${name} (${matches.length} from line ${matches[0]?.line})`);
  const detailed = [prose(`Matches not shown: ${items.join(', ')}.`)];
  if (countTokens(detailed) <= tokens / 2) return detailed;
  const { text, depth } = drawFileTree(rest.map(({ file }) => file).sort(), tokens - FRAME_TOKENS);
  const advice = depth === undefined ? '' : ' They are too many to name, so search for a longer text.';
  const sentence = prose(`Matches in ${rest.length} files are not shown.${advice}`);
  return text === '' ? [sentence] : [sentence, codeBlock(await masker.names(text), 'text')];
}
