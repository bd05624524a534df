import { realpath } from 'node:fs/promises';
import { estimateTokenCount } from 'tokenx';
import { PlanrelayError } from '../errors.js';
import { repositoryPath } from '../git/repository-path.js';
import { type Block, codeBlock, heading, prose, writeMarkdown } from '../markdown/write.js';
import { MASK } from '../secrets/findings.js';
import { printable, printableLine } from '../text/printable.js';
import { readTemplate } from '../text/templates.js';
import { attachFiles, countTokens } from './attachments.js';
import { drawFileTree } from './file-tree.js';
import type { Project } from './project.js';
import { findProjectCommands } from './project-commands.js';
import type { Refusal } from './select-files.js';

interface RequestOptions {
  goal: string;
  /** Files, folders and globs, from `cwd`. */
  patterns: string[];
  cwd: string;
  /** Whether the architect's instruction sheet goes in front. */
  instructions: boolean;
  maxTokens: number;
}

/** The architect's first message, and what went into it. */
export interface Request {
  markdown: string;
  /** An estimate. */
  tokens: number;
  attached: string[];
  refused: Refusal[];
  /** The depth to which the file tree was cut; `null` when it is whole. */
  treeDepth: number | null;
  masked: string[];
}

/** A larger tree crowds out the files without telling the architect more. */
const MAX_TREE_TOKENS = 3000;
/** For the headings and notes around the tree and the files that are not sent. */
const FRAME_TOKENS = 50;

const CLOSING = prose(
  `Paths and commands start at the repository root. ${MASK} stands for a secret. ` +
    'Answer with an Implementation Plan, or with Questions if you lack facts.',
);

/** Builds the message within `maxTokens`. The goal always goes, then the files in the order given, then the tree. */
export async function buildRequest(project: Project, options: RequestOptions): Promise<Request> {
  const base = await realpath(options.cwd);
  const opening = await openingBlocks(project, options, repositoryPath(project.root, base) ?? '');
  const needed = countTokens([...opening, CLOSING]) + FRAME_TOKENS;
  const room = options.maxTokens - needed;
  if (room < 0) {
    const message = `the message needs about ${needed} tokens before any file, and the limit is ${options.maxTokens}`;
    throw new PlanrelayError('USAGE', message, { hint: `run it again with --max-tokens ${needed} or more` });
  }
  const { blocks, attached, refused } = await attachFiles(project, options.patterns, { base, tokens: room });
  const tree = drawFileTree(project.files, Math.min(room - countTokens(blocks), MAX_TREE_TOKENS));
  const markdown = writeMarkdown([...opening, ...treeBlocks(tree), ...blocks, CLOSING]);
  const tokens = estimateTokenCount(markdown);
  return { markdown, tokens, attached, refused, treeDepth: tree.depth ?? null, masked: project.masker.summary() };
}

async function openingBlocks(
  project: Project,
  { goal, instructions }: RequestOptions,
  folder: string,
): Promise<Block[]> {
  const commands = await findProjectCommands(project, folder);
  return [
    ...(instructions ? [prose(readTemplate('architect.md').trim())] : []),
    heading(1, 'Request for a plan'),
    heading(2, 'What I want'),
    codeBlock(printable(await project.masker.text(goal)), 'text'),
    heading(2, 'Test and build commands'),
    commands.length > 0 ? codeBlock(commands.map(printableLine).join('\n'), 'sh') : prose('None were found.'),
  ];
}

function treeBlocks({ text, depth }: ReturnType<typeof drawFileTree>): Block[] {
  const title = heading(2, 'File tree');
  if (text !== '') return [title, codeBlock(text, 'text')];
  return [title, prose(depth === undefined ? 'The repository has no files yet.' : 'Left out for size.')];
}
