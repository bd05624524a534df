import type { Range } from './markdown/range.js';

export type { Range };

/** A place in the text as the user gave it. Both numbers start at 1. */
type Position = Pick<Range, 'line' | 'column'>;

/**
 * One problem in a document. `hint` shows the right form. Ours always have an end, whose column is exclusive. It is
 * optional for programs that make diagnostics of their own.
 */
export interface Diagnostic extends Position, Partial<Pick<Range, 'endLine' | 'endColumn'>> {
  ruleId: string;
  severity: 'error' | 'warning';
  message: string;
  hint: string;
}

/** What every parser returns. `ok` is false exactly when a diagnostic is an error. */
export type ParseResult<Value> =
  { ok: true; value: Value; diagnostics: Diagnostic[] } | { ok: false; diagnostics: Diagnostic[] };

export interface ParseOptions {
  /** Read a blank template: placeholders such as `<command>` are allowed. */
  template?: boolean | undefined;
  /** The headings of further sections that a plan must have. */
  requiredSections?: string[] | undefined;
  /** Other names for a plan's sections. */
  sectionNames?:
    | Partial<Record<'goal' | 'context' | 'doNot' | 'steps' | 'finalAcceptance' | 'stopConditions', string[]>>
    | undefined;
  /** Other names for the labels in a step. */
  labelNames?: Partial<Record<'files' | 'change' | 'verify' | 'expected', string[]>> | undefined;
}

export function rangeOf({ line, column, endLine = line, endColumn = column }: Diagnostic): Range {
  return { line, column, endLine, endColumn };
}

/** Orders the diagnostics by place, and keeps the value only if none is an error. */
export function toResult<Value>(value: Value | undefined, found: Diagnostic[]): ParseResult<Value> {
  const diagnostics = found.toSorted((a, b) => a.line - b.line || a.column - b.column);
  if (value === undefined || diagnostics.some(({ severity }) => severity === 'error'))
    return { ok: false, diagnostics };
  return { ok: true, value, diagnostics };
}
