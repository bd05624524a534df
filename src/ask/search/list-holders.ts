import { type Block, codeBlock, codeSpan, heading, prose } from '../../documents/markdown/write.js';
import { printableLine } from '../../text/printable.js';
import { countTokens } from '../blocks.js';
import { drawFileTree } from '../file-tree.js';
import type { Project } from '../project.js';
import { type SearchResult, searchProject } from './search-project.js';
import { unreadBlocks } from './search-sections.js';

/** A name that more files hold is a common word, and masking them all would take long. */
const MAX_HOLDERS = 100;
const UNREAD_SHARE = 0.1;
/** For the sentence and the fence around a list. */
const FRAME_TOKENS = 40;

/** Lists the files that hold each name, within `tokens`, and says whether the list is whole. */
export async function listHolders(
  project: Project,
  names: string[],
  tokens: number,
): Promise<{ blocks: Block[]; results: SearchResult[] }> {
  if (names.length === 0) return { blocks: [], results: [] };
  const { results, unread } = await searchProject(project, names, MAX_HOLDERS);
  const blocks: Block[] = [heading(2, 'Where the names in the request occur')];
  const closing = await unreadBlocks(project, unread, tokens * UNREAD_SHARE);
  const exception = unread.length > 0 ? ', but for the files that could not be searched' : '';
  for (const result of results)
    blocks.push(...(await holderBlocks(project, result, exception, tokens - countTokens([...blocks, ...closing]))));
  blocks.push(...closing);
  return { blocks: countTokens(blocks) <= tokens ? blocks : [], results };
}

async function holderBlocks(
  { masker }: Project,
  result: SearchResult,
  exception: string,
  tokens: number,
): Promise<Block[]> {
  const { term, files, ignoredCase, unopened } = result;
  const name = codeSpan(printableLine(term));
  if (files.length === 0) return [prose(`No file's text holds ${name}.`)];
  const { text, depth } = drawFileTree(files.map(({ file }) => file).sort(), tokens - FRAME_TOKENS);
  if (unopened > 0 || depth !== undefined) return [prose(`${name} is in too many files to list here.`)];
  const letterCase = ignoredCase ? ', only in another letter case' : '';
  return [
    prose(`${name} is in these files${letterCase}. The list is whole${exception}:`),
    codeBlock(await masker.names(text), 'text'),
  ];
}
