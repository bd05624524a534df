import * as z from 'zod';

/** Kept apart from the rules, so that reading a config loads none of them. */
const ruleIdSchema = z.enum([
  'absolute-path',
  'check-cannot-fail',
  'irreversible-command',
  'listed-and-forbidden',
  'never-exits',
  'recursive-grep',
  'step-count',
  'step-numbering',
  'unfilled-gap',
  'unreadable-expectation',
  'vague-wording',
]);

/** The level of each lint rule. A rule that is not named gives warnings. */
export const lintLevelsSchema = z.partialRecord(ruleIdSchema, z.enum(['off', 'warning', 'error']));

export type RuleId = z.infer<typeof ruleIdSchema>;
export type LintLevels = z.infer<typeof lintLevelsSchema>;
