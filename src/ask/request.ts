import { realpath } from 'node:fs/promises';
import { type Block, codeBlock, codeSpan, heading, prose, writeMarkdown } from '../documents/markdown/write.js';
import { PlanrelayError } from '../errors.js';
import type { Config } from '../run/config/config.js';
import { printable, printableLine } from '../text/printable.js';
import { readTemplate } from '../text/templates.js';
import { repositoryPath } from '../workspace/git/repository-path.js';
import { MASK } from '../workspace/secrets/secret-spans.js';
import { attachFiles } from './attachments.js';
import { countTokens } from './blocks.js';
import { commandBlocks } from './commands/command-blocks.js';
import { type CheckSettings, findProjectCommands } from './commands/project-commands.js';
import type { CommandResult } from './commands/run-commands.js';
import { drawFileTree } from './file-tree.js';
import { findCode } from './find/find-code.js';
import type { Project } from './project.js';
import { instructionSections } from './project-instructions.js';
import { type Context, describeContext } from './read-context.js';
import { describeSelection, selectFiles } from './select-files.js';

interface RequestOptions {
  goal: string;
  /** Files, folders, globs and parts of files, from `cwd`. */
  patterns: string[];
  cwd: string;
  /** Whether the architect's instruction sheet goes in front. */
  instructions: boolean;
  maxTokens: number;
  config: CheckSettings & TeamRules;
  /** Whether to look for the goal's code when there are no `patterns`. */
  find: boolean;
  /** The commands whose output goes along. */
  ran: CommandResult[];
}

type TeamRules = Pick<Config, 'requiredSections'>;

/** The architect's first message, and what went into it. */
const PROJECT_CHECKS = 'These commands must succeed. They are added to the Final acceptance of every plan:';

export interface Request extends Context {
  /** An estimate. */
  tokens: number;
  /** The depth to which the file tree was cut; `null` when it is whole. */
  treeDepth: number | null;
  /** Whether the attached code was found from the goal, and not named. */
  found: boolean;
}

/** A larger tree crowds out the files without telling the architect more. */
const MAX_TREE_TOKENS = 3000;
/** The most that each takes of the room that is left at its turn. The tree has a share only beside found code. */
const OUTPUT_SHARE = 0.25;
const TREE_SHARE = 0.06;
const INSTRUCTIONS_SHARE = 0.25;
/** For the headings and notes around the tree and the files that are not sent. */
const FRAME_TOKENS = 50;

const CLOSING = prose(
  `Paths and commands start at the repository root. ${MASK} stands for a secret. ` +
    'Answer with an Implementation Plan, or with Questions if you lack facts.',
);

/**
 * Builds the message within `maxTokens`. The goal always goes, then the commands' output, the project's instructions,
 * the files in the order given, and the tree. Found code fills what remains.
 */
export async function buildRequest(project: Project, options: RequestOptions): Promise<Request> {
  const base = await realpath(options.cwd);
  const folder = repositoryPath(project.root, base) ?? '';
  const goal = await project.masker.text(options.goal);
  const opening = await openingBlocks(project, { ...options, goal }, folder);
  const needed = countTokens([...opening, CLOSING]) + FRAME_TOKENS;
  let room = options.maxTokens - needed;
  if (room < 0) {
    const message = `the message needs about ${needed} tokens before any file, and the limit is ${options.maxTokens}`;
    throw new PlanrelayError('USAGE', message, { hint: `run it again with --max-tokens ${needed} or more` });
  }
  const ran = commandBlocks(options.ran, room * OUTPUT_SHARE);
  room -= countTokens(ran);
  const selection = selectFiles(project, options.patterns, base);
  const touched = [`${folder}/`, ...selection.selected.map(describeSelection)];
  const rules = await instructionSections(project, touched, room * INSTRUCTIONS_SHARE);
  room -= countTokens(rules.blocks);

  const isFinding = options.find && options.patterns.length === 0;
  const named = await attachFiles(project, selection, room);
  room -= countTokens(named.blocks);
  const tree = drawFileTree(project.files, Math.min(isFinding ? room * TREE_SHARE : room, MAX_TREE_TOKENS));
  const treeSection = treeBlocks({ ...tree, text: await project.masker.names(tree.text) });
  const clues = { goal, output: options.ran.map(({ output }) => output).join('\n'), sent: rules.attached };
  const files = isFinding ? await findCode(project, clues, room - countTokens(treeSection)) : named;

  const blocks = [...opening, ...ran, ...rules.blocks, ...treeSection, ...files.blocks, CLOSING];
  const account = { attached: [...files.attached, ...rules.attached], refused: [...files.refused, ...rules.refused] };
  return {
    ...(await describeContext(project, writeMarkdown(blocks), account, options.ran)),
    tokens: countTokens(blocks),
    treeDepth: tree.depth ?? null,
    found: isFinding && files.attached.length > 0,
  };
}

async function openingBlocks(
  project: Project,
  { goal, instructions, config }: RequestOptions,
  folder: string,
): Promise<Block[]> {
  const { commands, notes } = findProjectCommands(project, folder, config);
  const script = await project.masker.names(commands.map(printableLine).join('\n'));
  return [
    ...(instructions ? [prose(readTemplate('architect.md').trim())] : []),
    heading(1, 'Request for a plan'),
    heading(2, 'What I want'),
    codeBlock(printable(goal), 'text'),
    heading(2, 'Test and build commands'),
    commands.length > 0 ? codeBlock(script, 'sh') : prose(notes.length > 0 ? 'None can run here.' : 'None were found.'),
    ...(notes.length > 0 ? [prose(notes.join(' '))] : []),
    ...(config.checks?.length
      ? [prose(PROJECT_CHECKS), codeBlock(await project.masker.text(printable(config.checks.join('\n'))), 'sh')]
      : []),
    ...teamBlocks(config),
  ];
}

/** What the config asks of every plan, beyond the sheet. */
function teamBlocks({ requiredSections = [] }: TeamRules): Block[] {
  if (requiredSections.length === 0) return [];
  const headings = requiredSections.map((name) => codeSpan(`## ${printableLine(name)}`));
  return [
    heading(2, 'What this team requires'),
    prose(`A plan must also have these sections: ${headings.join(', ')}.`),
  ];
}

function treeBlocks({ text, depth }: ReturnType<typeof drawFileTree>): Block[] {
  const title = heading(2, 'File tree');
  if (text !== '') return [title, codeBlock(text, 'text')];
  return [title, prose(depth === undefined ? 'The repository has no files yet.' : 'Left out for size.')];
}
