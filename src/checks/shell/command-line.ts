import { type Command, type CommandNode, forEachChild, type If, parse, type SyntaxNode, type While } from 'unbash';
import { inlineScriptOf, unwrap } from './invocation.js';

/** A line break, and the start and the end of the text, count as `;`. */
type Operator = ';' | '&' | '&&' | '||' | '|';

/** Where a command stands. The first and last commands of a group take the operators around the group. */
type Place = {
  before: Operator;
  after: Operator;
  /** Its pipeline starts with `!`. */
  negated: boolean;
  /** It is part of the condition of an `if`, `while` or `until`. */
  condition: boolean;
  /** Those that it is in, as condition or as branch, outermost first. */
  conditionals: (If | While)[];
  background: boolean;
  /** It is inside `$( )` or `<( )`. */
  substituted: boolean;
  /** Another shell runs it, as with `bash -c`. */
  inOtherShell: boolean;
  /** The pipelines that it is nested in, outermost first. */
  within: Pipeline[];
  /** The `( )`, `$( )` and other shells that it is in. A `cd` ends with them. */
  subshells: SyntaxNode[];
  /** The variable of each `for` loop that it is in, outermost first. */
  loops: Binding[];
  /** The files that the groups and loops around it write to. */
  groupWrites: string[];
};

/** A variable, and the words that it is given. */
type Binding = { name: string; words: string[] };

/** The stages of a pipeline; a lone command is a pipeline of one. A group or a loop is `undefined`. */
type Pipeline = (SimpleCommand | undefined)[];

export type SimpleCommand = Place & {
  /** The program and its arguments, unquoted, without leading assignments and redirections. */
  words: string[];
  /** As written. */
  text: string;
  /** The files that it writes to with `>` and its kin. */
  writes: string[];
  /** What it sets for the commands after it, as `a=1` and `export a=1` do. */
  assignments: Binding[];
  pipeline: Pipeline;
};

type Walk = { source: string; found: SimpleCommand[] };

const TOP: Place = {
  before: ';',
  after: ';',
  negated: false,
  condition: false,
  conditionals: [],
  background: false,
  substituted: false,
  inOtherShell: false,
  within: [],
  subshells: [],
  loops: [],
  groupWrites: [],
};
/** Each level of `$( )` or `eval` is parsed again, so the depth bounds the work. */
const MAX_DEPTH = 16;
/** The parser and the guards compare a command's parts pairwise, so the length bounds the work too. */
const MAX_LENGTH = 16_000;

/** Every simple command in a bash command, in the order written: also those in groups, `$( )`, `eval` and `bash -c`. */
export function readCommandLine(command: string): SimpleCommand[] {
  const found: SimpleCommand[] = [];
  if (command.length <= MAX_LENGTH) visit(parse(command), TOP, { source: command, found });
  return found;
}

/** Why {@link readCommandLine} left all or part of a command unread, or `null`. */
export function findUnreadCause(command: string, commands: SimpleCommand[]): string | null {
  if (command.length > MAX_LENGTH) return `it has more than ${MAX_LENGTH} characters, too many to tell what it does`;
  return commands.some(isTooDeep) ? 'it is nested too deeply to tell what it does' : null;
}

/** Whether a script stops inside a heredoc, a quoted string, a loop or the like. */
export function isUnfinished(script: string): boolean {
  if (script.length > MAX_LENGTH) return true;
  const tree = parse(script);
  return tree.errors?.some(({ message }) => !message.startsWith('unexpected')) === true || hasOpenHereDoc(tree);
}

function hasOpenHereDoc(node: SyntaxNode): boolean {
  let isOpen = node.type === 'HereDoc' && !node.closing;
  forEachChild(node, (child) => {
    isOpen ||= hasOpenHereDoc(child);
  });
  return isOpen;
}

function isTooDeep({ within }: SimpleCommand): boolean {
  return within.length >= MAX_DEPTH;
}

function visit(node: SyntaxNode, place: Place, walk: Walk): void {
  switch (node.type) {
    case 'Script':
    case 'CompoundList': {
      const source = (node.type === 'Script' && node.source) || walk.source;
      visitList(node.commands, [], place, { ...walk, source });
      break;
    }
    case 'Statement':
      visit(node.command, node.background ? { ...place, after: '&', background: true } : place, walk);
      break;
    case 'AndOr':
      visitList(node.commands, node.operators, place, walk);
      break;
    case 'Pipeline': {
      const negations = node.prefixes.filter(({ type }) => type === 'Negation').length;
      visitPipeline(node.commands, { ...place, negated: place.negated !== (negations % 2 === 1) }, walk);
      break;
    }
    case 'Command':
    case 'TestCommand':
    case 'ArithmeticCommand':
      visitPipeline([node], place, walk);
      break;
    default:
      forEachChild(node, (child) => visit(child, placeOfChild(node, child, place), walk));
  }
}

function placeOfChild(node: SyntaxNode, child: SyntaxNode, place: Place): Place {
  const subshells = [...place.subshells, node];
  if (child.type === 'Script')
    return { ...place, before: ';', after: ';', negated: false, substituted: true, subshells };
  if (node.type === 'Subshell') return { ...place, subshells };
  if (node.type === 'Coproc') return { ...place, background: true };
  if (node.type === 'Redirected') return { ...place, groupWrites: [...place.groupWrites, ...writesOf(node)] };
  if (node.type === 'For') {
    const loop = { name: node.name.value, words: node.wordlist?.flatMap(wordsOf) ?? ['$@'] };
    return child === node.body ? { ...place, loops: [...place.loops, loop] } : place;
  }
  const inside =
    node.type === 'If' || node.type === 'While' ? { ...place, conditionals: [...place.conditionals, node] } : place;
  return 'clause' in node && child === node.clause ? { ...inside, after: ';', condition: true } : inside;
}

function visitList(nodes: readonly SyntaxNode[], operators: readonly Operator[], place: Place, walk: Walk): void {
  nodes.forEach((node, index) => {
    visit(node, placeInList(index, nodes.length, operators, place), walk);
  });
}

function placeInList(index: number, length: number, operators: readonly Operator[], place: Place): Place {
  return {
    ...place,
    before: index === 0 ? place.before : (operators[index - 1] ?? ';'),
    after: index === length - 1 ? place.after : (operators[index] ?? ';'),
  };
}

function visitPipeline(stages: readonly CommandNode[], place: Place, walk: Walk): void {
  const pipeline: Pipeline = [];
  const pipes = stages.map((): Operator => '|');
  stages.forEach((node, index) => {
    const here = placeInList(index, stages.length, pipes, place);
    const inside = { ...here, within: [...here.within, pipeline] };
    if (node.type !== 'Command' && node.type !== 'TestCommand' && node.type !== 'ArithmeticCommand') {
      pipeline.push(undefined);
      visit(node, inside, walk);
      return;
    }
    const text = walk.source.slice(node.pos, node.end);
    const parts = { words: wordsOf(node), writes: writesOf(node), assignments: assignmentsOf(node) };
    const command = Object.assign(here, { text, pipeline }, parts);
    pipeline.push(command);
    walk.found.push(command);
    if (isTooDeep(command)) return;
    forEachChild(node, (child) => visit(child, inside, walk));
    if (node.type === 'Command') visitInlineScript(node, command.words, inside, walk);
  });
}

function visitInlineScript(node: Command, words: string[], place: Place, { found }: Walk): void {
  const invocation = unwrap(words);
  const source = inlineScriptOf(invocation, standardInputOf(node));
  if (source === undefined) return;
  const inOtherShell = place.inOtherShell || invocation.program !== 'eval';
  const subshells = inOtherShell ? [...place.subshells, node] : place.subshells;
  visit(parse(source), { ...place, inOtherShell, subshells }, { source, found });
}

function wordsOf(node: SyntaxNode): string[] {
  if (node.type === 'Word') return [node.value];
  if (node.type === 'Assignment') return [node.text];
  if (node.type === 'Command') return node.name ? [node.name, ...node.args].flatMap(wordsOf) : [];
  if (node.type === 'ArithmeticCommand') return ['((', node.body.trim()];
  const words = node.type === 'TestCommand' ? ['[['] : [];
  forEachChild(node, (child) => words.push(...wordsOf(child)));
  return words;
}

function assignmentsOf(node: CommandNode): Binding[] {
  if (node.type !== 'Command') return [];
  return [...(node.name ? node.args : node.prefix)].flatMap((part) =>
    part.type === 'Assignment' ? { name: part.name, words: wordsOf(part.value) } : [],
  );
}

function writesOf(node: CommandNode): string[] {
  if (node.type !== 'Command' && node.type !== 'Redirected') return [];
  return node.redirects.flatMap((redirect) => {
    const writes = redirect.type === 'Redirect' && redirect.operator.includes('>') && redirect.operator !== '>&';
    return writes && redirect.target ? [redirect.target.value] : [];
  });
}

function standardInputOf({ redirects }: Command): string | undefined {
  const input = redirects.findLast((redirect) => redirect.type !== 'Redirect');
  return input?.type === 'HereDoc' ? input.body.text : input?.target?.value;
}
