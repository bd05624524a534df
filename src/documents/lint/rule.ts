import type { SimpleCommand } from '../../checks/shell/command-line.js';
import type { Invocation } from '../../checks/shell/invocation.js';
import type { Check, Plan } from '../plan/schema.js';

/** The keys that lead to a part of a plan, such as `['steps', 0, 'change']`. */
export type PlanPath = (string | number)[];

/** One problem. It is placed where `needle` stands in the part at `at`, or else on that part. */
export interface Hit {
  at: PlanPath;
  needle?: string;
  /** How much of `needle` is the problem, if not all of it. */
  length?: number;
  message: string;
  hint: string;
}

/** One simple command of a check, with the program that it really starts. */
export type Call = SimpleCommand & Invocation;

/** A check of a step or of Final acceptance. A manual check has no calls. */
export interface PlanCheck extends Check {
  at: PlanPath;
  calls: Call[];
}

/** What every rule is given. */
export interface Subject {
  plan: Plan;
  checks: PlanCheck[];
  /** False for another tool's format, which planrelay's own conventions do not bind. */
  native: boolean;
  /** The plan follows a verdict, in a review reply. */
  isFix: boolean;
}

export type Rule = (subject: Subject) => Hit[];
