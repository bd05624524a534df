import type { Node } from '@vscode/tree-sitter-wasm';
import { type Grammar, grammarOf } from '../../text/syntax/grammars.js';
import { loadParser } from '../../text/syntax/tree-sitter.js';
import type { LineRange } from '../parts.js';
import { nameNodeOf, qualifiedName, splitName } from './names.js';

/** A function, class or the like. Its lines take in the comments and decorators right above it. */
export interface Definition extends LineRange {
  /** With the names of those around it, outermost first. */
  name: string[];
  /** How many definitions are around it. */
  depth: number;
  /** The line that holds its name. */
  line: number;
}

/** A parse takes about a second for each megabyte. */
const MAX_CHARACTERS = 4 * 1024 * 1024;
const MAX_PARSE_MILLISECONDS = 20_000;
const MAX_HEAD_LENGTH = 300;

const FUNCTION_VALUES = new Set(['arrow_function', 'function_expression', 'generator_function', 'class']);
/** Bodies of functions, named or not. Their variables are local. */
const LOCAL_SCOPES = ['arrow_function', 'function_expression', 'func_literal', 'parameter_list'];
/** Nodes that add only a keyword or a decorator to the one definition in them. */
const WRAPPERS = new Set([
  ...['export_statement', 'lexical_declaration', 'variable_declaration', 'ambient_declaration', 'expression_statement'],
  ...['decorated_definition', 'template_declaration', 'declaration', 'pointer_declarator'],
  ...['type_declaration', 'const_declaration', 'var_declaration'],
]);
const BEFORE_OLD_BODY = new Set(['declaration', 'comment', 'expression_statement', 'ERROR']);
const PREFACES = new Set(['comment', 'line_comment', 'block_comment', 'attribute_item', 'decorator']);

/** The definitions in a file, in order, or why they cannot be told. */
export async function findDefinitions(file: string, text: string): Promise<Definition[] | { reason: string }> {
  const grammar = grammarOf(file);
  if (!grammar) return { reason: 'definitions are not read in this kind of file' };
  const parser = await loadParser(grammar.name);
  if (!parser)
    return { reason: "definitions are not read here, because planrelay's parsers were left out of this bundle" };
  const deadline = Date.now() + MAX_PARSE_MILLISECONDS;
  const options = { progressCallback: () => Date.now() > deadline };
  const tree = text.length <= MAX_CHARACTERS ? parser.parse(text, null, options) : null;
  if (!tree) {
    parser.reset();
    return { reason: 'too large to look for definitions in' };
  }
  try {
    return collect(tree.rootNode, grammar, text.split('\n'));
  } finally {
    tree.delete();
  }
}

/** Those that `name` means: `total`, or `Cart.total`. Overloads, and methods of several classes, give more than one. */
export function definitionsNamed(definitions: Definition[], name: string): Definition[] {
  const parts = splitName(name);
  if (parts.length === 0) return [];
  return definitions.filter((each) => parts.every((part, at) => each.name.at(at - parts.length) === part));
}

function collect(root: Node, { definitions, containers, values, mendName }: Grammar, lines: string[]): Definition[] {
  const found: Definition[] = [];
  const around: { end: number; name: string[]; depth: number; isLocal: boolean }[] = [];
  const outermost = { name: [], depth: 0, isLocal: false };
  for (const node of root.descendantsOfType([...definitions, ...containers, ...values, ...LOCAL_SCOPES])) {
    if (!node?.isNamed) continue;
    while ((around.at(-1)?.end ?? Infinity) <= node.startIndex) around.pop();
    const outer = around.at(-1) ?? outermost;
    const isContainer = containers.includes(node.type);
    const isValue = values.includes(node.type) && (!outer.isLocal || holdsFunction(node)) && !isPlainEntry(node);
    const counts = isValue || ((isContainer || definitions.includes(node.type)) && !onlyMentionsType(node));
    const nameNode = counts ? nameNodeOf(node) : undefined;
    if (!nameNode) {
      if (LOCAL_SCOPES.includes(node.type)) around.push({ ...outer, end: node.endIndex, isLocal: true });
      continue;
    }
    const { row } = nameNode.startPosition;
    const parsed = qualifiedName(node, nameNode);
    const head = lines[row]?.slice(0, MAX_HEAD_LENGTH) ?? '';
    const own = mendName && node.type.startsWith('function_') ? mendName(parsed, head) : parsed;
    const name = [...outer.name, ...own];
    found.push({ name, depth: outer.depth, line: row + 1, ...linesOf(node) });
    around.push({ end: node.endIndex, name, depth: outer.depth + 1, isLocal: !isContainer });
  }
  return found;
}

/** Also through one call, as in `const save = useCallback(() => …)`, where it spans lines. */
function holdsFunction(node: Node): boolean {
  const value = node.childForFieldName('value') ?? node.childForFieldName('right');
  if (!value) return false;
  const isWrapper =
    value.childForFieldName('function')?.type === 'identifier' && lastLineOf(value) > value.startPosition.row + 1;
  const inner = isWrapper ? value.childForFieldName('arguments')?.firstNamedChild : value;
  return FUNCTION_VALUES.has(inner?.type ?? '');
}

/** An entry of an object is data, unless it is a function. */
function isPlainEntry(node: Node): boolean {
  return node.type === 'pair' && !holdsFunction(node);
}

/** In C, `struct cart` without a body only uses the type. */
function onlyMentionsType(node: Node): boolean {
  return node.type.endsWith('_specifier') && !node.childForFieldName('body');
}

function linesOf(definition: Node): LineRange {
  let whole = definition;
  for (let parent = whole.parent; parent && wrapsOnly(parent, whole); parent = whole.parent) whole = parent;
  let first = whole;
  for (let above = nodeAbove(first); above && isPrefaceOf(above, first); above = nodeAbove(first)) first = above;
  return { from: first.startPosition.row + 1, to: lastLineOf(detachedBody(definition, whole) ?? whole) };
}

/** An old-style C function that returns a pointer is parsed as a declaration, then its parameters, then a loose block. */
function detachedBody(definition: Node, whole: Node): Node | undefined {
  if (definition.type !== 'function_declarator') return undefined;
  let next = whole.nextNamedSibling;
  while (next && BEFORE_OLD_BODY.has(next.type) && next.startPosition.column > 0) next = next.nextNamedSibling;
  return next?.type === 'compound_statement' ? next : undefined;
}

/** A declaration of several things, such as Go's `const ( … )`, belongs to none of them. */
function wrapsOnly(parent: Node, child: Node): boolean {
  if (!WRAPPERS.has(parent.type)) return false;
  return child.previousNamedSibling?.type !== child.type && child.nextNamedSibling?.type !== child.type;
}

/** In Python and Ruby, the comment above the first member of a class lies outside the class's body. */
function nodeAbove(node: Node): Node | null {
  return node.previousSibling ?? node.parent?.previousSibling ?? null;
}

function isPrefaceOf(above: Node, node: Node): boolean {
  if (!PREFACES.has(above.type) || lastLineOf(above) < node.startPosition.row) return false;
  const before = above.previousSibling;
  const trailsOtherCode = before !== null && lastLineOf(before) === above.startPosition.row + 1;
  return !trailsOtherCode;
}

/** A node that takes in its line break ends at the start of the next line. */
function lastLineOf({ endPosition }: Node): number {
  return endPosition.column === 0 ? endPosition.row : endPosition.row + 1;
}
