import { type Diagnostic, type ParseOptions, toResult } from '../diagnostic.js';
import { type DocumentResult, readDocument } from '../document.js';
import type { LintLevels } from './levels.js';
import { lintPlan } from './lint-plan.js';
import { assertRules, type LintRule, runTeamRules } from './team-rules.js';

export interface ValidateOptions extends ParseOptions {
  /** Report warnings as errors. */
  strict?: boolean | undefined;
  /** The level of each lint rule. */
  lint?: LintLevels | undefined;
  /** A team's own rules, which run after the built-in ones. */
  rules?: LintRule[] | undefined;
}

/** A blank template has gaps, and expectations that say nothing yet, on purpose. */
const TEMPLATE_LEVELS: LintLevels = {
  'broken-edit': 'off',
  'step-count': 'off',
  'unfilled-gap': 'off',
  'unreadable-expectation': 'off',
};

/** Any other reason for having no kind, such as the size of the text, could be hiding a document. */
const NO_DOCUMENT_RULES = ['empty-document', 'unknown-document'];

/** Parses a document of any kind, and lints the plan in it. No command of the document is run. */
export function validateDocument(text: string, options: ValidateOptions = {}): DocumentResult {
  const { template, strict, lint, rules = [] } = options;
  assertRules(rules);
  const { kind, document, diagnostics, planReading } = readDocument(text, options);
  const levels = { ...lint, ...(template && TEMPLATE_LEVELS) };
  const isFix = kind === 'review-reply';
  const linted = planReading ? lintPlan(planReading, levels, isFix) : [];
  const ofTeam = planReading ? runTeamRules(rules, planReading, isFix) : [];
  // What the parser has refused, such as a placeholder, needs no second remark.
  const refused = new Set(diagnostics.filter(({ severity }) => severity === 'error').map(placeOf));
  const found = [...diagnostics, ...linted.filter((diagnostic) => !refused.has(placeOf(diagnostic))), ...ofTeam];
  const result = toResult(document, strict ? found.map(asError) : found);
  return result.ok ? result : { ...result, kind };
}

/** Whether these are the diagnostics of ordinary markdown, which a search for documents passes over. */
export function isNoDocument(diagnostics: Diagnostic[]): boolean {
  return diagnostics.some(({ ruleId }) => NO_DOCUMENT_RULES.includes(ruleId));
}

function placeOf({ line, column }: Diagnostic): string {
  return `${line}:${column}`;
}

function asError(diagnostic: Diagnostic): Diagnostic {
  return { ...diagnostic, severity: 'error' };
}
