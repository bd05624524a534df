import * as z from 'zod';
import { messageOf, PlanrelayError } from '../../errors.js';

const COUNTS_PASSES = /\(\?<(?:passed|total)>/;
const GROUP_NAME = /(?<!\\)\(\?<(?![=!])(\w+)>/g;
const GROUPS = ['passed', 'failed', 'skipped', 'total'];

const patternSchema = z
  .string()
  .min(1)
  .max(1000)
  .superRefine((source, context) => {
    try {
      new RegExp(source);
    } catch (error) {
      context.addIssue(messageOf(error));
    }
  });

const summarySchema = patternSchema
  .refine((source) => COUNTS_PASSES.test(source), 'It needs a group such as (?<passed>\\d+) or (?<total>\\d+).')
  .refine(
    (source) => Array.from(source.matchAll(GROUP_NAME)).every(([, name = '']) => GROUPS.includes(name)),
    `Its named groups must be among ${GROUPS.join(', ')}.`,
  );

const teamRunnerSchema = z.strictObject({
  name: z.string().min(1).max(100),
  command: z.string().regex(/\S/).optional().describe('The words that start it, such as `./run-tests`.'),
  summary: summarySchema.describe(
    'A regular expression for its summary, with the named groups `passed` or `total`, and `failed` and `skipped`.',
  ),
  noTests: patternSchema.optional().describe('A regular expression for what it prints when there is nothing to run.'),
});

export const teamRunnersSchema = z.array(teamRunnerSchema).max(10);

/** A test runner that planrelay does not know, as the config's `runners` describes it. */
export type TeamRunner = z.infer<typeof teamRunnerSchema>;

/** The option `runners`, as a program gave it. */
export function parseTeamRunners(runners: unknown): TeamRunner[] {
  const parsed = z.object({ runners: teamRunnersSchema.default([]) }).safeParse({ runners });
  if (parsed.success) return parsed.data.runners;
  throw new PlanrelayError(
    'USAGE',
    `\`options.runners\` must describe test runners:\n${z.prettifyError(parsed.error)}`,
    {
      hint: String.raw`Give a list such as [{ name: 'spec', summary: '^(?<passed>\\d+) good, (?<failed>\\d+) bad$' }].`,
    },
  );
}
