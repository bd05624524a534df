import { readCommandLine } from '../../checks/shell/command-line.js';
import { unwrap } from '../../checks/shell/invocation.js';
import type { Diagnostic } from '../diagnostic.js';
import type { PlanReading } from '../plan/read.js';
import type { Check, Plan } from '../plan/schema.js';
import type { LintLevels } from './levels.js';
import type { PlanCheck, PlanPath, Rule } from './rule.js';
import { RULE_IDS, type RuleId } from './rule-ids.js';
import { findAbsolutePaths } from './rules/absolute-path.js';
import { findEditsThatCannotApply } from './rules/broken-edit.js';
import { findChecksThatCannotFail } from './rules/check-cannot-fail.js';
import { findIrreversibleCommands } from './rules/irreversible-command.js';
import { findListedAndForbidden } from './rules/listed-and-forbidden.js';
import { findEndlessCommands } from './rules/never-exits.js';
import { findRecursiveGreps } from './rules/recursive-grep.js';
import { checkStepCount } from './rules/step-count.js';
import { checkStepNumbering } from './rules/step-numbering.js';
import { findGaps } from './rules/unfilled-gap.js';
import { findUnreadableExpectations } from './rules/unreadable-expectation.js';
import { findVagueWording } from './rules/vague-wording.js';

const RULES: Record<RuleId, Rule> = {
  'absolute-path': findAbsolutePaths,
  'broken-edit': findEditsThatCannotApply,
  'check-cannot-fail': findChecksThatCannotFail,
  'irreversible-command': findIrreversibleCommands,
  'listed-and-forbidden': findListedAndForbidden,
  'never-exits': findEndlessCommands,
  'recursive-grep': findRecursiveGreps,
  'step-count': checkStepCount,
  'step-numbering': checkStepNumbering,
  'unfilled-gap': findGaps,
  'unreadable-expectation': findUnreadableExpectations,
  'vague-wording': findVagueWording,
};

/** Runs every rule that is not off, on as much of the plan as could be read. */
export function lintPlan({ plan, native, locate }: PlanReading, levels: LintLevels, isFix: boolean): Diagnostic[] {
  if (!plan) return [];
  const subject = { plan, checks: checksOf(plan), native, isFix };
  return RULE_IDS.flatMap((ruleId) => {
    const severity = levels[ruleId] ?? 'warning';
    if (severity === 'off') return [];
    const hits = RULES[ruleId](subject);
    return hits.map(({ at, needle, length = Infinity, message, hint }) => {
      const range = locate(at, needle);
      return { ruleId, severity, message, hint, ...range, endColumn: Math.min(range.endColumn, range.column + length) };
    });
  });
}

function checksOf({ steps, finalAcceptance }: Plan): PlanCheck[] {
  return [
    ...steps.flatMap(({ verify }, step) => verify.map((check, index) => read(check, ['steps', step, 'verify', index]))),
    ...finalAcceptance.map((check, index) => read(check, ['finalAcceptance', index])),
  ];
}

function read({ command, expected }: Check, at: PlanPath): PlanCheck {
  const calls = readCommandLine(command ?? '').map((simple) => Object.assign(simple, unwrap(simple.words)));
  return { command, expected, at, calls };
}
