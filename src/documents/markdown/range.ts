/** A stretch of the text as the user gave it. All four numbers start at 1, and `endColumn` is exclusive. */
export interface Range {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** Something wrong with the text itself, whatever document it holds. It has the shape of a diagnostic. */
export interface Problem extends Range {
  ruleId: string;
  severity: 'error' | 'warning';
  message: string;
  hint: string;
}

export function rangeOnLine(line: number, column = 1, endColumn = column): Range {
  return { line, column, endLine: line, endColumn };
}
