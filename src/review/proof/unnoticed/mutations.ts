import type { Node } from '@vscode/tree-sitter-wasm';
import { grammarOf } from '../../../text/syntax/grammars.js';
import { loadParser } from '../../../text/syntax/tree-sitter.js';
import type { Unnoticed } from '../proof.js';
import { type Dialect, dialectOf } from './dialects.js';

/** A stretch of a file's text. */
export type Span = { start: number; end: number };

/** One way to break a line: `text` takes the place of the span. */
export interface Mutation extends Unnoticed, Span {
  text: string;
  /** The block around a statement, or the branch that a condition guards. */
  block: Span;
}

const words = (text: string) => text.trim().split(/\s+/);
/** The types of nodes, in all grammars. */
const DELETIONS = [
  {
    change: 'call deleted',
    types: words(`call call_expression method_invocation invocation_expression function_call_expression
      member_call_expression scoped_call_expression macro_invocation`),
  },
  { change: 'throw deleted', types: words('throw_statement raise_statement throw_expression') },
  { change: 'return deleted', types: words('return_statement return_expression return') },
  {
    change: 'assignment deleted',
    types: words(`assignment assignment_expression assignment_statement augmented_assignment operator_assignment
      augmented_assignment_expression compound_assignment_expr`),
  },
] as const;
const CONDITIONALS = words(`if_statement elif_clause else_if_clause if_expression ternary_expression
  conditional_expression if elsif if_modifier`);
/** They stand between a statement and what it does. */
const WRAPPERS = words('await await_expression try_expression');
/** Go has statements in the head of an `if` or a `for`, where no other may stand. */
const HEAD_FIELDS = ['initializer', 'update'];
/** Where a grammar has no node for a statement, its parent is one of these. */
const BLOCKS = words('block module body_statement then else');
const WITHOUT_STATEMENT_NODES = ['python', 'ruby'];
/** Rust's `if let`, and a declaration in the condition of C++. */
const DECLARATIONS = words('let_condition let_chain init_statement declaration');

/** Code for another platform, version or way of starting. No run on this machine can notice it. */
const NEVER_HERE =
  /\b(?:TYPE_CHECKING|__name__|version_info|(?:sys|process)\.(?:platform|versions?)|os\.name|GOOS|WIN(?:DOWS)?|require\.main)\b|\bcfg!/;
/** Deleting these seldom changes what a program does. */
const EMPTY_RETURN = /^return (?:false|None|null|undefined);?$/;
const LOGS = /^(?:(?:self|this)\.)?_?(?:(?:log|logger|logging|tracing)(?:\.|::)|debug|trace|console\.debug)/i;

/** The ways to break those statements and conditions of a file that start on one of `lines`. */
export async function listMutations(path: string, source: string, lines: Set<number>): Promise<Mutation[]> {
  const grammar = grammarOf(path)?.name ?? '';
  const dialect = dialectOf(grammar);
  const tree = dialect && (await loadParser(grammar))?.parse(source);
  if (!tree) return [];
  try {
    const types = [...DELETIONS.flatMap((deletion) => deletion.types), ...CONDITIONALS];
    return tree.rootNode
      .descendantsOfType(types)
      .filter((node) => node !== null)
      .filter((node) => node.isNamed && lines.has(lineOf(node)) && !node.hasError && !isNeverRunHere(node))
      .flatMap((node) => (CONDITIONALS.includes(node.type) ? force(node, dialect) : remove(node, grammar, dialect)))
      .map((mutation) => ({ ...mutation, path }));
  } finally {
    tree.delete();
  }
}

function remove(node: Node, grammar: string, dialect: Dialect): Omit<Mutation, 'path'>[] {
  const statement = statementOf(node, grammar);
  const change = DELETIONS.find(({ types }) => types.includes(node.type))?.change;
  if (!statement?.parent || !change || EMPTY_RETURN.test(statement.text) || LOGS.test(statement.text)) return [];
  const leavesTheFunction = change === 'return deleted' || change === 'throw deleted';
  if (leavesTheFunction && dialect.needsReturn && !isInGuard(statement)) return [];
  // The name would be undefined, which any run of the next line notices.
  if (grammar === 'python' && node.type === 'assignment' && node.childForFieldName('left')?.type !== 'attribute')
    return [];
  const text = dialect.without(statement.text);
  return [{ change, line: lineOf(statement), ...spanOf(statement), text, block: spanOf(statement.parent) }];
}

/** The statement that does nothing but `node`, if there is one. */
function statementOf(node: Node, grammar: string): Node | undefined {
  const { parent } = node;
  if (!parent) return undefined;
  if (HEAD_FIELDS.some((field) => parent.childForFieldName(field)?.id === node.id)) return undefined;
  if (WRAPPERS.includes(parent.type)) return statementOf(parent, grammar);
  if (parent.type === 'expression_statement') return parent;
  const standsAlone = WITHOUT_STATEMENT_NODES.includes(grammar) && BLOCKS.includes(parent.type);
  return standsAlone || node.type.endsWith('_statement') ? node : undefined;
}

/** Whether a statement is in an `if` with no `else`, so that the code goes on without it. */
function isInGuard(statement: Node): boolean {
  let holder = statement.parent;
  while (holder && ['block', 'statement_list', 'compound_statement'].includes(holder.type)) holder = holder.parent;
  return holder !== null && CONDITIONALS.includes(holder.type) && holder.childForFieldName('alternative') === null;
}

function force(node: Node, dialect: Dialect): Omit<Mutation, 'path'>[] {
  const condition = node.childForFieldName('condition');
  if (!condition || condition.descendantsOfType(DECLARATIONS).length > 0) return [];
  const block = spanOf(node.childForFieldName('consequence') ?? node);
  const place = { line: lineOf(condition), ...spanOf(condition), block };
  return [
    { ...place, change: 'condition forced to false', text: dialect.never(condition.text) },
    { ...place, change: 'condition forced to true', text: dialect.always(condition.text) },
  ];
}

function isNeverRunHere(node: Node | null): boolean {
  if (!node) return false;
  return NEVER_HERE.test(node.childForFieldName('condition')?.text ?? '') || isNeverRunHere(node.parent);
}

function lineOf(node: Node): number {
  return node.startPosition.row + 1;
}

function spanOf(node: Node): Span {
  return { start: node.startIndex, end: node.endIndex };
}
