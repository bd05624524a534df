import type { Node } from '@vscode/tree-sitter-wasm';

/** The fields that lead from a definition to its name, in any grammar. `type` is what a Rust `impl` is for. */
const NAME_FIELDS = ['name', 'declarator', 'key', 'left'];
const TYPE_WRAPPERS = new Set(['generic_type', 'pointer_type', 'reference_type', 'template_type']);
const DECLARATORS_WITHOUT_FIELDS = new Set(['parenthesized_declarator', 'reference_declarator']);
const SEPARATOR = /::|[.#/]/;
const QUOTES = /["'`]/g;

/** The node that names a definition. One without a name, or with a pattern in its place, has none. */
export function nameNodeOf(definition: Node): Node | undefined {
  const name = definition.type === 'impl_item' ? bareType(definition.childForFieldName('type')) : descend(definition);
  return name && name !== definition && !name.type.includes('pattern') ? name : undefined;
}

/** The name in its parts, with the type that a Go method or a C++ member belongs to: `['Cart', 'total']`. */
export function qualifiedName(definition: Node, name: Node): string[] {
  const receiver = bareType(definition.childForFieldName('receiver')?.firstNamedChild?.childForFieldName('type'));
  return [...(receiver ? [receiver.text] : []), ...splitName(name.text)];
}

/** `Cart.total`, `Cart::total`, `Cart#total` and `Cart.prototype.total` are one name. */
export function splitName(name: string): string[] {
  return name
    .replace(QUOTES, '')
    .split(SEPARATOR)
    .map((part) => part.trim())
    .filter((part) => part !== '' && part !== 'prototype');
}

function descend(node: Node): Node {
  if (node.type === 'qualified_identifier' || node.type === 'qualified_name') return node;
  if (DECLARATORS_WITHOUT_FIELDS.has(node.type) && node.firstNamedChild) return descend(node.firstNamedChild);
  for (const field of NAME_FIELDS) {
    const child = node.childForFieldName(field);
    if (child) return descend(child);
  }
  return node;
}

function bareType(type: Node | null | undefined): Node | undefined {
  if (!type) return undefined;
  return TYPE_WRAPPERS.has(type.type) ? bareType(type.childForFieldName('type') ?? type.firstNamedChild) : type;
}
