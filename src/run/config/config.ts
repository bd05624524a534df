import { readFile } from 'node:fs/promises';
import * as z from 'zod';
import { VARIABLE_NAME } from '../../checks/process/check-environment.js';
import { teamRunnersSchema } from '../../checks/runners/team-runner-schema.js';
import { lintLevelsSchema } from '../../documents/lint/levels.js';
import { messageOf, PlanrelayError } from '../../errors.js';
import { LOCKFILES } from '../../text/paths/lockfiles.js';
import { CONFIG_FILE, findConfigFile } from './config-file.js';
import { planFormatSchema } from './plan-format.js';

/** Node's timers overflow at about 24 days. */
export const secondsSchema = z.number().positive().max(1_000_000);

export const configSchema = z.strictObject({
  $schema: z.string().optional(),
  timeout: secondsSchema.default(600).describe('Seconds that one check may take.'),
  proveBudget: z
    .number()
    .min(0)
    .max(1_000_000)
    .default(60)
    .describe('Seconds for trying the checks without the change.'),
  generated: z.array(z.string().min(1)).default(LOCKFILES).describe('Globs of files that never block a step.'),
  checks: z
    .array(z.string().trim().min(1))
    .optional()
    .describe('Commands that must succeed. They join the Final acceptance of every plan.'),
  lint: lintLevelsSchema.default({}).describe('The level of each lint rule.'),
  ...planFormatSchema.shape,
  shell: z.string().trim().min(1).optional().describe('A command that runs each check, given as its last argument.'),
  env: z.record(z.string().regex(VARIABLE_NAME), z.string()).optional().describe('Variables for every check.'),
  agent: z
    .union([z.string().min(1), z.array(z.string().min(1)).min(1)])
    .optional()
    .describe('The agent for `drive` and `loop`, or a list in which the next takes over when one is out.'),
  model: z.string().min(1).optional().describe('The model for the first agent.'),
  runners: teamRunnersSchema.optional().describe('Test runners of your own, whose summaries planrelay does not know.'),
  apply: z
    .boolean()
    .optional()
    .describe("Whether `drive` and `loop` write the plan's own code before calling an agent."),
  agentTimeout: secondsSchema.default(900).describe('Seconds that an agent may take for one work packet.'),
  maxTokens: z.int().positive().default(30_000).describe('The size limit of a message that `ask` builds.'),
});

export type Config = z.infer<typeof configSchema>;

/** The config that applies in `directory`, or the defaults. */
export async function readConfig(directory = '.'): Promise<Config> {
  const file = findConfigFile(directory);
  if (!file) return configSchema.parse({});
  let text = '';
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file));
    return configSchema.parse(JSON.parse(text));
  } catch (error) {
    if (error instanceof SyntaxError)
      throw invalid(file, (await import('./syntax-error.js')).describeSyntaxError(text));
    throw invalid(file, error instanceof z.ZodError ? `\n${z.prettifyError(error)}` : messageOf(error));
  }
}

function invalid(file: string, cause: string): PlanrelayError {
  return new PlanrelayError('INVALID_CONFIG', `cannot use ${file}: ${cause}`, {
    hint: `fix ${CONFIG_FILE}. It is JSON, for example { "timeout": 300 }`,
  });
}
