import { forEachChild, parse, type SyntaxNode } from 'unbash';
import { readCommandLine, type SimpleCommand } from './command-line.js';

const BASH_NODES = new Set<SyntaxNode['type']>([
  ...(['TestCommand', 'ArithmeticCommand', 'ArithmeticFor', 'Select', 'Coproc', 'Time'] as const),
  ...(['AnsiCQuoted', 'LocaleString', 'BraceExpansion', 'ExtendedGlob', 'ProcessSubstitution'] as const),
  ...(['ArrayValue', 'HereString', 'FileDescriptorVariable'] as const),
]);
const BASH_BUILTINS = new Set(
  'bash source declare typeset let pushd popd shopt mapfile readarray disown builtin'.split(' '),
);
const BASH_VARIABLE = /^\$?(?:BASH\w*|PIPESTATUS|RANDOM|SECONDS|OSTYPE|E?UID)$/;
const PLAIN_OPERATIONS = [undefined, 'Default', 'Remove'];
const PLAIN_SET_OPTIONS = /^[-+][eux]+$/;

/** Whether a command is known to mean the same to every POSIX shell as it does to bash. */
export function isPortable(command: string): boolean {
  const script = parse(command);
  if (script.errors?.length || needsBash(script, command)) return false;
  return !readCommandLine(command).some((simple) => !simple.inOtherShell && usesBashBuiltin(simple));
}

/** Whether it is one simple command, or several joined by `&&`. Then exit 0 shows that all of it ran and succeeded. */
export function isPlainChain(command: string): boolean {
  const [statement, ...others] = parse(command).commands;
  if (!statement || others.length > 0 || statement.background) return false;
  const list = statement.command;
  if (list.type === 'AndOr' && list.operators.includes('||')) return false;
  const links = list.type === 'AndOr' ? list.commands : [list];
  const commands = readCommandLine(command);
  const runsOtherCode = commands.length > links.length || commands.some(({ words }) => words[0] === 'trap');
  return links.every(({ type }) => type === 'Command') && !runsOtherCode;
}

function needsBash(node: SyntaxNode, source: string): boolean {
  let found = isBashSyntax(node, source);
  forEachChild(node, (child) => {
    found ||= needsBash(child, source);
  });
  return found;
}

function isBashSyntax(node: SyntaxNode, source: string): boolean {
  switch (node.type) {
    case 'Redirect':
      return node.operator.startsWith('&');
    case 'Pipeline':
      return node.operators.includes('|&');
    case 'Assignment':
      return node.append === true || node.index !== undefined;
    case 'Function':
      return source.startsWith('function', node.pos);
    case 'SimpleExpansion':
      return BASH_VARIABLE.test(node.text);
    case 'ParameterExpansion': {
      const isIndirect = node.prefix === '!' || node.index !== undefined;
      return isIndirect || BASH_VARIABLE.test(node.parameter) || !PLAIN_OPERATIONS.includes(node.operation?.type);
    }
    default:
      return BASH_NODES.has(node.type);
  }
}

function usesBashBuiltin({ words: [program = '', ...args] }: SimpleCommand): boolean {
  const hasOption = args[0]?.startsWith('-') === true;
  if (program === 'echo') return hasOption || args.some((arg) => arg.includes('\\'));
  if (program === 'printf') return hasOption || ['\\x', '\\u', '\\e', '%q'].some((form) => args[0]?.includes(form));
  if (program === 'test' || program === '[') return args.includes('==');
  if (program === 'set') return !args.every((arg) => PLAIN_SET_OPTIONS.test(arg));
  if (program === 'read') return hasOption && args[0] !== '-r';
  if (program === 'trap') return args.includes('ERR') || args.includes('DEBUG');
  return BASH_BUILTINS.has(program);
}
