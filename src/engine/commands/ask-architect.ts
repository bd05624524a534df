import * as z from 'zod';
import { openProject } from '../../ask/project.js';
import { buildRequest, type Request } from '../../ask/request.js';
import { PlanrelayError } from '../../errors.js';
import { readConfig } from '../../run/config/config.js';
import { prepareStateDirectory, saveStateFile } from '../../run/store/state-directory.js';
import { MESSAGES } from '../../workspace/state-files.js';

export interface AskOptions {
  /** Any folder in the repository. Default: the current one. */
  cwd?: string | undefined;
  /** Files, folders, globs and parts of files such as `cart.js:10-60` or `cart.js#total`, from `cwd`. */
  files?: readonly string[] | undefined;
  /** Start with the architect's sheet, which a new chat needs once. */
  instructions?: boolean | undefined;
  /** The size limit of the message. Default: the config's, or 30,000. */
  maxTokens?: number | undefined;
  /** Also write the message to `.ai-review/ask.md`. */
  save?: boolean | undefined;
}

/** The architect's first message, and what went into it. */
export interface AskReport extends Request {
  maxTokens: number;
  /** Where the message was saved, from the repository root. */
  path: string | null;
}

const argumentsSchema = z.object({
  goal: z.string().refine((goal) => goal.trim() !== '', 'it is empty'),
  options: z.object({
    cwd: z.string().default(() => process.cwd()),
    files: z.array(z.string()).default([]),
    instructions: z.boolean().default(false),
    maxTokens: z.int().positive().optional(),
    save: z.boolean().default(false),
  }),
});

/** Packs a request for a plan: the goal, the project's commands and instructions, its file tree and some files. */
export async function askArchitect(goal: string, options: AskOptions = {}): Promise<AskReport> {
  const { cwd, files, instructions, maxTokens: givenLimit, save } = checkArguments(goal, options);
  const project = await openProject(cwd);
  const config = await readConfig(cwd);
  const maxTokens = givenLimit ?? config.maxTokens;
  const request = await buildRequest(project, { goal, patterns: files, cwd, instructions, maxTokens, checks: config });
  if (!save) return { path: null, maxTokens, ...request };
  await prepareStateDirectory(project.repository);
  return { path: await saveStateFile(project.root, MESSAGES.ask, request.markdown), maxTokens, ...request };
}

function checkArguments(goal: unknown, options: unknown) {
  const result = argumentsSchema.safeParse({ goal, options });
  if (result.success) return result.data.options;
  const faults = result.error.issues.map(({ path, message }) => `${z.core.toDotPath(path)}: ${message}`);
  throw new PlanrelayError('USAGE', `cannot use ${faults.join('; ')}`, {
    hint: 'say what you want: `planrelay ask "<goal>" [files]`, or `askArchitect(goal, { files })`',
  });
}
