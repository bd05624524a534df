import * as z from 'zod';
import { openProject } from '../../ask/project.js';
import { recordSent } from '../../ask/record-sent.js';
import { buildRequest, type Request } from '../../ask/request.js';
import { PlanrelayError } from '../../errors.js';
import { type Config, readConfig } from '../../run/config/config.js';
import { withText } from '../../run/notices/notice.js';
import { noteOtherRequest } from '../../run/store/other-request.js';
import { prepareStateDirectory, saveStateFile } from '../../run/store/state-directory.js';
import { printableLine } from '../../text/printable.js';
import { MESSAGES } from '../../workspace/state-files.js';
import type { PlanOptions } from '../options.js';
import { type Notices, noticesOf } from '../report/notices.js';

export interface AskOptions extends Pick<PlanOptions, 'signal' | 'allowRisky' | 'onlyIn'> {
  /** Any folder in the repository. Default: the current one. */
  cwd?: string | undefined;
  /** Files, folders, globs and parts of files such as `cart.js:10-60` or `cart.js#total`, from `cwd`. */
  files?: readonly string[] | undefined;
  /** With no `files`, attach the code that the goal points to. Default: true. */
  find?: boolean | undefined;
  /** Commands to run in `cwd` first. Their output goes along. */
  run?: readonly string[] | undefined;
  /** Start with the architect's sheet, which a new chat needs once. */
  instructions?: boolean | undefined;
  /** The size limit of the message. Default: the config's, or 30,000. */
  maxTokens?: number | undefined;
  /** Also write the message to `.ai-review/ask.md`. */
  save?: boolean | undefined;
}

/** The architect's first message, and what went into it. */
export interface AskReport extends Request, Notices {
  maxTokens: number;
  /** Where the message was saved, from the repository root. */
  path: string | null;
}

const someText = z.string().refine((text) => text.trim() !== '', 'it is empty');

const argumentsSchema = z.object({
  goal: someText,
  options: z.object({
    cwd: z.string().default(() => process.cwd()),
    files: z.array(z.string()).default([]),
    find: z.boolean().default(true),
    run: z.array(someText).default([]),
    instructions: z.boolean().default(false),
    maxTokens: z.int().positive().optional(),
    save: z.boolean().default(false),
  }),
});

/** Packs a request for a plan: the goal, the project's commands and instructions, its file tree and some files. */
export async function askArchitect(goal: string, options: AskOptions = {}): Promise<AskReport> {
  const { cwd, files: patterns, find, run, instructions, maxTokens: givenLimit, save } = checkArguments(goal, options);
  const config = await readConfig(cwd);
  const ran = run.length > 0 ? await runAllowed(run, { ...options, cwd }, config) : [];
  const project = await openProject(cwd, options.onlyIn);
  const maxTokens = givenLimit ?? config.maxTokens;
  const request = await buildRequest(project, { goal, patterns, cwd, find, ran, instructions, maxTokens, config });
  await recordSent(project, { mayBeNewChat: true });
  const openGoal = await noteOtherRequest(project.root);
  const open =
    openGoal === undefined ? [] : [withText({ kind: 'run-open', goal: await project.masker.text(openGoal) })];
  const report = { maxTokens, ...request, ...noticesOf(open) };
  if (!save) return { path: null, ...report };
  await prepareStateDirectory(project.repository);
  return { path: await saveStateFile(project.root, MESSAGES.ask, request.markdown), ...report };
}

/** Runs the commands, unless one is risky and the person has not allowed it. */
async function runAllowed(
  commands: string[],
  { cwd, signal, allowRisky }: AskOptions & { cwd: string },
  config: Config,
) {
  const [{ findSettingsRisks }, { risksIn }, { runCommands }] = await Promise.all([
    import('../../checks/guard/risk.js'),
    import('../loading/risks.js'),
    import('../../ask/commands/run-commands.js'),
  ]);
  const risks = [...findSettingsRisks(config), ...(await risksIn(commands, cwd))];
  const isAllowed = risks.length === 0 || (typeof allowRisky === 'function' ? await allowRisky(risks) : allowRisky);
  if (isAllowed === true) return runCommands(commands, { ...config, cwd, signal });
  const reasons = risks.map(({ command, reason }) => `\`${printableLine(command)}\`: ${reason}`);
  throw new PlanrelayError('USAGE', `nothing was run, since this needs your approval: ${reasons.join('; ')}`, {
    hint: 'if you want it to run, add --allow-risky',
  });
}

function checkArguments(goal: unknown, options: unknown) {
  const result = argumentsSchema.safeParse({ goal, options });
  if (result.success) return result.data.options;
  const faults = result.error.issues.map(({ path, message }) => `${z.core.toDotPath(path)}: ${message}`);
  throw new PlanrelayError('USAGE', `cannot use ${faults.join('; ')}`, {
    hint: 'say what you want: `planrelay ask "<goal>" [files]`, or `askArchitect(goal, { files })`',
  });
}
