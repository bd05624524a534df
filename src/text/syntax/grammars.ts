import { mendCName } from './c-names.js';

/** A tree-sitter grammar, and which types of its nodes define something. */
export interface Grammar {
  name: string;
  extensions: string[];
  /** Definitions wherever they stand. */
  definitions: string[];
  /** Definitions that hold others, such as classes. */
  containers: string[];
  /** Variables and fields. Inside a function they are left out, unless their value is a function. */
  values: string[];
  /** Corrects the name of a function, given the line that holds it. */
  mendName?: (parsed: string[], head: string) => string[];
}

const words = (text: string) => text.trim().split(/\s+/);

const SCRIPT = {
  definitions: words(`function_declaration generator_function_declaration function_signature method_definition
    method_signature abstract_method_signature type_alias_declaration enum_declaration`),
  containers: words('class_declaration abstract_class_declaration interface_declaration internal_module module'),
  values: words('variable_declarator public_field_definition assignment_expression pair'),
};

const C = {
  definitions: words('function_definition preproc_function_def preproc_def type_definition enum_specifier'),
  containers: words('struct_specifier union_specifier class_specifier namespace_definition'),
  values: words('init_declarator function_declarator'),
  mendName: mendCName,
};

/** The grammar for TSX also reads JavaScript, with JSX or without. */
export const GRAMMARS: Grammar[] = [
  { name: 'typescript', extensions: words('ts mts cts'), ...SCRIPT },
  { name: 'tsx', extensions: words('tsx js mjs cjs jsx'), ...SCRIPT },
  {
    name: 'python',
    extensions: words('py pyi pyw'),
    definitions: ['function_definition'],
    containers: ['class_definition'],
    values: ['assignment'],
  },
  {
    name: 'go',
    extensions: ['go'],
    definitions: words('function_declaration method_declaration method_elem type_alias'),
    containers: ['type_spec'],
    values: words('const_spec var_spec'),
  },
  {
    name: 'rust',
    extensions: ['rs'],
    definitions: words(
      'function_item function_signature_item struct_item enum_item union_item type_item macro_definition',
    ),
    containers: words('impl_item trait_item mod_item'),
    values: words('const_item static_item'),
  },
  {
    name: 'java',
    extensions: ['java'],
    definitions: words('method_declaration constructor_declaration compact_constructor_declaration'),
    containers: words(
      'class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration',
    ),
    values: words('field_declaration constant_declaration'),
  },
  {
    name: 'c-sharp',
    extensions: ['cs'],
    definitions: words(`method_declaration constructor_declaration destructor_declaration property_declaration
      local_function_statement delegate_declaration enum_declaration event_declaration`),
    containers: words(
      'namespace_declaration class_declaration struct_declaration interface_declaration record_declaration',
    ),
    values: [],
  },
  { name: 'c', extensions: ['c'], ...C },
  { name: 'cpp', extensions: words('h cc cpp cxx hh hpp hxx'), ...C },
  {
    name: 'ruby',
    extensions: words('rb rake'),
    definitions: words('method singleton_method'),
    containers: words('class module'),
    values: [],
  },
  {
    name: 'php',
    extensions: ['php'],
    definitions: words('function_definition method_declaration'),
    containers: words('class_declaration interface_declaration trait_declaration enum_declaration'),
    values: [],
  },
];

export function grammarOf(file: string): Grammar | undefined {
  const name = file.toLowerCase();
  return GRAMMARS.find(({ extensions }) => extensions.some((extension) => name.endsWith(`.${extension}`)));
}
