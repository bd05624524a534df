import { messageOf, PlanrelayError } from '../../errors.js';
import type { Diagnostic } from '../diagnostic.js';
import type { PlanReading } from '../plan/read.js';
import type { Plan } from '../plan/schema.js';
import type { PlanPath } from './rule.js';
import { RULE_IDS } from './rule-ids.js';

/** One thing that a team's rule objects to. */
export interface LintProblem {
  message: string;
  hint?: string | undefined;
  /** The keys that lead to the part of the plan, such as `['steps', 0, 'files']`. By default, the plan's start. */
  at?: PlanPath | undefined;
  /** The text to point at inside that part. */
  needle?: string | undefined;
}

/** A team's own lint rule. */
export interface LintRule {
  id: string;
  /** By default, `warning`. */
  severity?: Diagnostic['severity'] | undefined;
  /** `isFix` says that the plan follows a verdict. */
  check(plan: Plan, context: { isFix: boolean }): LintProblem[];
}

const RULE_ID = /^[\w@][\w@./-]*$/;
const RULE_FORM = "write a rule as { id: 'my-rule', check: (plan) => [{ message: '…', at: ['steps', 0] }] }";

/** Throws `USAGE` unless each value is a rule with an id of its own. Rules come from code that no compiler has seen. */
export function assertRules(values: unknown): asserts values is LintRule[] {
  if (!Array.isArray(values)) throw misuse('expected a list of rules');
  const taken = new Set<string>(RULE_IDS);
  for (const value of values) {
    const { id, severity, check } = fieldsOf(value);
    if (typeof id !== 'string' || !RULE_ID.test(id)) throw misuse('a rule needs an id such as "team/my-rule"');
    if (taken.has(id)) throw misuse(`there are two rules with the id ${id}`);
    if (typeof check !== 'function') throw misuse(`the rule ${id} has no function \`check\``);
    const isSeverity = severity === undefined || severity === 'warning' || severity === 'error';
    if (!isSeverity) throw misuse(`the severity of the rule ${id} is neither "warning" nor "error"`);
    taken.add(id);
  }
}

/** A rule that breaks is an error of the call, since passing over it would let a plan through unchecked. */
export function runTeamRules(rules: LintRule[], { plan, locate }: PlanReading, isFix: boolean): Diagnostic[] {
  if (!plan) return [];
  return rules.flatMap((rule) =>
    findProblems(rule, plan, isFix).map(({ message, hint, at = [], needle }) => ({
      ruleId: rule.id,
      severity: rule.severity ?? 'warning',
      message,
      hint: hint ?? `See your team's rule ${rule.id}.`,
      ...locate(at, needle),
    })),
  );
}

function findProblems(rule: LintRule, plan: Plan, isFix: boolean): LintProblem[] {
  let found: unknown;
  try {
    // A copy, so that a rule which sorts or edits the plan changes no result.
    found = rule.check(structuredClone(plan), { isFix });
  } catch (cause) {
    throw new PlanrelayError('USAGE', `the rule ${rule.id} threw: ${messageOf(cause)}`, {
      hint: 'fix that rule',
      cause,
    });
  }
  if (Array.isArray(found) && found.every(isProblem)) return found;
  // The call fails anyway. A rejection on top of that would end the caller's process.
  if (found instanceof Promise) found.catch(() => undefined);
  throw misuse(`the rule ${rule.id} must return a list of problems, each with a message, and cannot be async`);
}

function isProblem(value: unknown): value is LintProblem {
  const { message, hint = '', needle = '', at = [] } = fieldsOf(value);
  return Array.isArray(at) && [message, hint, needle].every((text) => typeof text === 'string');
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return isObject(value) ? value : {};
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function misuse(message: string): PlanrelayError {
  return new PlanrelayError('USAGE', message, { hint: RULE_FORM });
}
