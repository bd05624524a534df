import * as z from 'zod';

/** Kept apart from the rules, so that reading a config loads none of them. */
export const RULE_IDS = [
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
] as const;

/** The level of each lint rule. A rule that is not named gives warnings. */
export const lintLevelsSchema = z.partialRecord(z.enum(RULE_IDS), z.enum(['off', 'warning', 'error']));

export type RuleId = (typeof RULE_IDS)[number];
export type LintLevels = z.infer<typeof lintLevelsSchema>;
