/** A place in the text as the user gave it. Both numbers start at 1. */
export interface Position {
  line: number;
  column: number;
}

/** One problem in a document. `hint` shows the right form. */
export interface Diagnostic extends Position {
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
}

/** Orders the diagnostics by place, and keeps the value only if none is an error. */
export function toResult<Value>(value: Value | undefined, found: Diagnostic[]): ParseResult<Value> {
  const diagnostics = found.toSorted((a, b) => a.line - b.line || a.column - b.column);
  if (value === undefined || diagnostics.some(({ severity }) => severity === 'error'))
    return { ok: false, diagnostics };
  return { ok: true, value, diagnostics };
}
