import { writeMarkdown } from '../documents/markdown/write.js';
import { readConfigInForce } from '../run/config/config-in-force.js';
import { type Attachments, attachFiles } from './attachments.js';
import { countTokens } from './blocks.js';
import type { CommandResult } from './commands/run-commands.js';
import { openProject, type Project } from './project.js';
import { recordSent } from './record-sent.js';
import { searchSections } from './search/search-sections.js';
import { type Refusal, selectFiles } from './select-files.js';

/** What the architect wants to see. Its paths start at the repository root, like the tree that it was shown. */
export interface Wanted {
  files?: string[] | undefined;
  searches?: string[] | undefined;
}

/** A message, and what went into it. */
export interface Context {
  markdown: string;
  attached: string[];
  refused: Refusal[];
  masked: string[];
}

/** The most that searches take when files are wanted too. What they leave goes to the files. */
export const SEARCHES_SHARE = 0.4;
/** For the heading and the last line of the list of files that are not sent. */
const FRAME_TOKENS = 20;
/** No file's name has a NUL, and no secret reaches past a line feed. */
const SEPARATOR = '\n\0\n';

/** Files, parts of files and the results of searches, as far as they may be sent and fit `share` of the config's limit. */
export async function readContext(
  { cwd, onlyIn, ...wanted }: Wanted & { cwd: string; onlyIn?: string | undefined },
  share = 1,
): Promise<Context> {
  const [project, { maxTokens }] = await Promise.all([openProject(cwd, onlyIn), readConfigInForce(cwd)]);
  const { blocks, ...account } = await gatherWanted(project, wanted, maxTokens * share);
  await recordSent(project);
  return describeContext(project, writeMarkdown(blocks), account);
}

export async function gatherWanted(
  project: Project,
  { files = [], searches = [] }: Wanted,
  tokens: number,
): Promise<Attachments> {
  const room = tokens - FRAME_TOKENS;
  const found = await searchSections(project, searches, files.length > 0 ? room * SEARCHES_SHARE : room);
  const selection = selectFiles(project, files, project.root);
  const { blocks, attached, refused } = await attachFiles(project, selection, room - countTokens(found.blocks));
  return { blocks: [...blocks, ...found.blocks], attached, refused: [...refused, ...found.refused] };
}

/** A host may show the account to a model too, so the names in it are masked like those in the message. */
export async function describeContext(
  { masker }: Project,
  markdown: string,
  { attached, refused }: Omit<Attachments, 'blocks'>,
  ran: CommandResult[] = [],
): Promise<Context> {
  const masked = [...masker.summary(), ...new Set(ran.flatMap((result) => result.masked))];
  // In one scan, since a folder can hold many thousands.
  const names = [...attached, ...refused.map(({ path }) => path), ...masked];
  const shown = (await masker.names(names.map((name) => name.replaceAll('\0', '␀')).join(SEPARATOR))).split(SEPARATOR);
  const maskedNames = new Map(names.map((name, at) => [name, shown[at] ?? '']));
  const mask = (name: string) => maskedNames.get(name) ?? '';
  return {
    markdown,
    attached: attached.map(mask),
    refused: refused.map(({ path, reason }) => ({ path: mask(path), reason })),
    masked: masked.map(mask),
  };
}
