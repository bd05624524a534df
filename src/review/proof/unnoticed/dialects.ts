/** How to break code in one language so that it still compiles. */
export interface Dialect {
  /** What stands in for a deleted statement. */
  without(statement: string): string;
  never(condition: string): string;
  always(condition: string): string;
  /** The compiler refuses a function that may end without its `return`. */
  needsReturn: boolean;
}

const SCRIPT: Dialect = {
  without: () => '{}',
  never: (condition) => `((${condition}) && false)`,
  always: (condition) => `((${condition}) || true)`,
  needsReturn: false,
};
const COMPILED: Dialect = { ...SCRIPT, needsReturn: true };
/** An unused variable or import is an error here, so the statement stays, and never runs. */
const STRICT: Dialect = { ...COMPILED, without: (statement) => `if false { ${statement} }` };

const DIALECTS: Record<string, Dialect> = {
  typescript: SCRIPT,
  tsx: SCRIPT,
  php: SCRIPT,
  ruby: { ...SCRIPT, without: () => 'nil' },
  python: {
    without: () => 'pass',
    never: (condition) => `((${condition}) and False)`,
    always: (condition) => `((${condition}) or True)`,
    needsReturn: false,
  },
  go: STRICT,
  rust: STRICT,
  java: COMPILED,
  'c-sharp': COMPILED,
  cpp: COMPILED,
  c: { ...COMPILED, never: (condition) => `((${condition}) && 0)`, always: (condition) => `((${condition}) || 1)` },
};

export function dialectOf(grammar: string): Dialect | undefined {
  return DIALECTS[grammar];
}
