/** Kept apart, so that reading a config loads no rule, and linting does not load zod. */
export const RULE_IDS = [
  'absolute-path',
  'broken-edit',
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

export type RuleId = (typeof RULE_IDS)[number];
