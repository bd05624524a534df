/** Something wrong with the text itself, whatever document it holds. It has the shape of a diagnostic. */
export interface Problem {
  ruleId: string;
  severity: 'error' | 'warning';
  message: string;
  hint: string;
  line: number;
  column: number;
}
