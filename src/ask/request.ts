import { realpath } from 'node:fs/promises';
import { type Block, codeBlock, heading, list, prose, writeMarkdown } from '../documents/markdown/write.js';
import { PlanrelayError } from '../errors.js';
import { printable, printableLine } from '../text/printable.js';
import { readTemplate } from '../text/templates.js';
import { repositoryPath } from '../workspace/git/repository-path.js';
import { MASK } from '../workspace/secrets/secret-spans.js';
import { attachFiles } from './attachments.js';
import { countTokens, pathSpan } from './blocks.js';
import { type CheckSettings, findProjectCommands } from './commands/project-commands.js';
import { drawFileTree } from './file-tree.js';
import type { Project } from './project.js';
import { instructionSections } from './project-instructions.js';
import { type Context, describeContext } from './read-context.js';
import { suggestFiles } from './search/suggest-files.js';
import { describeSelection, selectFiles } from './select-files.js';

interface RequestOptions {
  goal: string;
  /** Files, folders, globs and parts of files, from `cwd`. */
  patterns: string[];
  cwd: string;
  /** Whether the architect's instruction sheet goes in front. */
  instructions: boolean;
  maxTokens: number;
  checks: CheckSettings;
}

/** The architect's first message, and what went into it. */
export interface Request extends Context {
  /** An estimate. */
  tokens: number;
  /** The depth to which the file tree was cut; `null` when it is whole. */
  treeDepth: number | null;
  /** Files that the goal's words point to. Present only when no file was named and some were found. */
  suggested?: string[];
}

/** A larger tree crowds out the files without telling the architect more. */
const MAX_TREE_TOKENS = 3000;
/** The most that the project's instructions take of the room. */
const INSTRUCTIONS_SHARE = 0.25;
/** For the headings and notes around the tree and the files that are not sent. */
const FRAME_TOKENS = 50;

const CLOSING = prose(
  `Paths and commands start at the repository root. ${MASK} stands for a secret. ` +
    'Answer with an Implementation Plan, or with Questions if you lack facts.',
);

/**
 * Builds the message within `maxTokens`. The goal always goes, then the project's instructions, then the files in the
 * order given, then the tree.
 */
export async function buildRequest(project: Project, options: RequestOptions): Promise<Request> {
  const base = await realpath(options.cwd);
  const folder = repositoryPath(project.root, base) ?? '';
  const opening = await openingBlocks(project, options, folder);
  const needed = countTokens([...opening, CLOSING]) + FRAME_TOKENS;
  let room = options.maxTokens - needed;
  if (room < 0) {
    const message = `the message needs about ${needed} tokens before any file, and the limit is ${options.maxTokens}`;
    throw new PlanrelayError('USAGE', message, { hint: `run it again with --max-tokens ${needed} or more` });
  }
  const selection = selectFiles(project, options.patterns, base);
  const touched = [`${folder}/`, ...selection.selected.map(describeSelection)];
  const rules = await instructionSections(project, touched, room * INSTRUCTIONS_SHARE);
  room -= countTokens(rules.blocks);
  const suggested =
    options.patterns.length === 0
      ? suggestFiles(project, options.goal).filter((file) => !rules.attached.includes(file))
      : [];
  const files = await attachFiles(project, selection, room);
  const rest = [...files.blocks, ...(await suggestionBlocks(project, suggested, room))];
  const tree = drawFileTree(project.files, Math.min(room - countTokens(rest), MAX_TREE_TOKENS));
  const treeSection = treeBlocks({ ...tree, text: await project.masker.names(tree.text) });
  const blocks = [...opening, ...rules.blocks, ...treeSection, ...rest, CLOSING];
  const account = { attached: [...files.attached, ...rules.attached], refused: [...files.refused, ...rules.refused] };
  return {
    ...(await describeContext(project, writeMarkdown(blocks), account)),
    tokens: countTokens(blocks),
    treeDepth: tree.depth ?? null,
    ...(suggested.length > 0 && { suggested: await Promise.all(suggested.map(project.masker.names)) }),
  };
}

async function openingBlocks(
  project: Project,
  { goal, instructions, checks }: RequestOptions,
  folder: string,
): Promise<Block[]> {
  const { commands, notes } = findProjectCommands(project, folder, checks);
  const script = await project.masker.names(commands.map(printableLine).join('\n'));
  return [
    ...(instructions ? [prose(readTemplate('architect.md').trim())] : []),
    heading(1, 'Request for a plan'),
    heading(2, 'What I want'),
    codeBlock(printable(await project.masker.text(goal)), 'text'),
    heading(2, 'Test and build commands'),
    commands.length > 0 ? codeBlock(script, 'sh') : prose(notes.length > 0 ? 'None can run here.' : 'None were found.'),
    ...(notes.length > 0 ? [prose(notes.join(' '))] : []),
  ];
}

async function suggestionBlocks(project: Project, files: string[], tokens: number): Promise<Block[]> {
  if (files.length === 0) return [];
  const blocks = [
    heading(2, 'Files that may matter'),
    prose("No file is attached. The goal's words point to these; ask for those that you need."),
    list(await Promise.all(files.map((file) => pathSpan(project, file)))),
  ];
  return countTokens(blocks) <= tokens ? blocks : [];
}

function treeBlocks({ text, depth }: ReturnType<typeof drawFileTree>): Block[] {
  const title = heading(2, 'File tree');
  if (text !== '') return [title, codeBlock(text, 'text')];
  return [title, prose(depth === undefined ? 'The repository has no files yet.' : 'Left out for size.')];
}
