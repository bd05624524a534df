import * as z from 'zod';
import { RULE_IDS } from './rule-ids.js';

/** The level of each lint rule. A rule that is not named gives warnings. */
export const lintLevelsSchema = z.partialRecord(z.enum(RULE_IDS), z.enum(['off', 'warning', 'error']));

export type LintLevels = z.infer<typeof lintLevelsSchema>;
