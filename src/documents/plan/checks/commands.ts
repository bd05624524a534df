import { isKnownProgram } from '../../../checks/programs/table.js';
import { pattern, phrase } from '../words.js';
import { maskQuotes } from './arrow.js';
import { setsShellState } from './shell.js';

const setOf = (list: string) => new Set(list.split(/\s+/));

/** Programs whose names also start English sentences. What follows must look like shell. */
const ALSO_WORDS =
  setOf(`just task black mix stack find head tail diff sort cut test env export source set time file which
  command type touch tree for if while timeout sleep bundle cat anchor coverage next patch date rush ack`);
const SUBCOMMANDS = setOf('test tests build check lint exec install ci fmt run verify compile typecheck validate');
/** Words that start a line of source code or a phrase, and no command. */
const NO_TOOLS = setOf(
  'import from const let var def fn func function class return await async new use pub no the a an all',
);

export const PROMPT = /^\$ /;
const SHELL_SYNTAX =
  /(?:^|\s)--?[a-z]|[|<>$;=/*\0]|&&|\w\.\w|\s[.\d](?:\s|$)|\s(?:version|license|readme|[a-z]+file)$/i;
const OPTION_OR_OPERATOR = /^\S+ (?:! )?--?[a-z]|\s--[a-z]|\s(?:&&|\|)\s/i;
const SMALL_WORD = new RegExp(`\\s${phrase('smallWord')}(?=\\s|$)`);
const VERB = new RegExp(`\\s${phrase('verb')}(?=[\\s.,]|$)`);
export const TAKES_WORDS = /\b(?:e?grep|rg|echo) /;
const SENTENCE_END = /[a-z][.!?]$|[。，、]|`|(?<![&|;])\s\((?![^)]*[|;&])[a-z\u00c0-\uffff ,]+\)/i;
/** A word in a script that no program's name or option is written in. */
const FOREIGN_WORD = /[\u0400-\u04ff\u3040-\u9fff\uac00-\ud7af]/;
const SETUP = /^(?:[!({]\s*|[A-Z_][A-Z\d_]*=(?:"[^"]*"|'[^']*'|\S*)\s+){0,20}/;
const EXECUTABLE_PATH =
  /^(?:(?:\.{1,2}|~|\$\w+)[/\\]\S+|(?:\S*\/)?(?:\.?bin|scripts?|tools)\/[\w/-]+(?:\.(?:py|[cm]?js|rb|pl))?|\S+[/\\](?:python3?|pytest)(?:\.exe)?|\S+\.(?:sh|bash|ps1|bat|cmd|exe))$/;
const SCRIPT_WITH_OPTION = /^\S*\/[\w.-]+\.(?:py|[cm]?js|rb|pl) --?[a-z]/;
const FOUR_PLAIN_WORDS = /^\S+(?: [a-z]+){4,}$/;
const DATA_FILE =
  /^\S+(?:\.(?:md|txt|json|ya?ml|toml|lock|html|css|csv|db|log|xml|sql|[jt]sx|ts|rs|go|java|cs|swift|patch|diff)|[/\\])$/;
const TOOL_WITH_OPTION = /^[a-z][\w.-]* (?:[\w:./-]+ ){0,4}--?[a-z]/;
const COMMAND_SHAPE = /^[a-z][a-z\d._-]*(?:$| (?!=)[^(){}]*(?:$|(?<=\$)[({]))/;
/** A lone identifier, a call, a route, an assignment or a key with its value. */
const SOURCE_CODE =
  /^(?:[\w.#:]*[A-Z_#:][\w.#:]*(?<!\.(?:py|[cm]?js|rb|pl))$|[\w.#:]+[(<[]|\/\w+(?:\/(?!bin\/)\S*)?$|[A-Z]+ \/|\S+ ={1,3} |\S+: |\w+=\S*$|[-@]|[\d"'{[]\S*$)/;
const TASK_SEPARATOR = /[:-]/;
const CMDLET = /^(?:Get|Select|Test|Invoke|Measure)-[A-Z]\w+ |^\$env:\w+ ?=/;
const NAMES_CHECKING = pattern`${phrase('checking')}|test|tsc|eslint|ruff|mypy|clippy|vet|rubocop|rspec|jest`;

/**
 * Whether text without backticks is a command: it starts with a known program or a path, and is no sentence.
 * `hasResult`: its result is stated apart, so a word among its options is less likely to be prose.
 */
export function isBareCommand(text: string, hasResult = false): boolean {
  const [program = '', argument] = wordsOf(text);
  if (!isProgram(program) && !SCRIPT_WITH_OPTION.test(text)) return false;
  const masked = maskQuotes(text);
  if (SENTENCE_END.test(masked) || (argument && SMALL_WORD.test(` ${argument}`))) return false;
  const isShell = hasResult && OPTION_OR_OPERATOR.test(masked);
  if (VERB.test(masked)) return isShell && TAKES_WORDS.test(masked);
  if (isShell) return true;
  const isEcho = program === 'echo';
  if (SHELL_SYNTAX.test(masked.slice(masked.indexOf(program) + program.length)))
    return isEcho || !FOREIGN_WORD.test(masked.slice(-1));
  if (SMALL_WORD.test(masked) || (!isEcho && FOREIGN_WORD.test(masked))) return false;
  if (FOUR_PLAIN_WORDS.test(masked)) return isEcho || masked.split(' ', 3).some((word) => SUBCOMMANDS.has(word));
  return !ALSO_WORDS.has(program) || SUBCOMMANDS.has(argument ?? '');
}

/** Whether a code span is a command wherever it stands, and not a name, a file or a piece of code. */
export function looksLikeCommand(code: string): boolean {
  const [program = '', argument] = wordsOf(code);
  if (argument === undefined)
    return isProgram(program) && !ALSO_WORDS.has(program) && program !== 'true' && program !== 'false';
  if (program === '.' || program === 'nvm' || program === 'unset') return setsShellState(code);
  const namesTask = SUBCOMMANDS.has(argument.split(TASK_SEPARATOR, 1)[0] ?? '');
  if (ALSO_WORDS.has(program)) return namesTask || OPTION_OR_OPERATOR.test(code) || isBareCommand(code);
  if (isProgram(program) || CMDLET.test(code) || SCRIPT_WITH_OPTION.test(code)) return true;
  return hasCommandShape(code) && (namesTask || TOOL_WITH_OPTION.test(code));
}

/** Whether a code span could call a program that is not known here: a name in lower case, then plain arguments. */
export function hasCommandShape(code: string): boolean {
  return COMMAND_SHAPE.test(maskQuotes(code)) && !NO_TOOLS.has(wordsOf(code)[0] ?? '') && !DATA_FILE.test(code);
}

/** Whether a code span is no command even where one is due: a file, or a name or a line of source code. */
export function isNoCommand(code: string): boolean {
  return DATA_FILE.test(code) || (SOURCE_CODE.test(code) && code !== ':') || NO_TOOLS.has(wordsOf(code)[0] ?? '');
}

/** Whether a command or the words around it say that it is run to check something. */
export function speaksOfChecking(text: string): boolean {
  return NAMES_CHECKING.test(text);
}

function wordsOf(text: string): string[] {
  return text.replace(SETUP, '').split(/\s+/, 2);
}

function isProgram(word: string): boolean {
  if (isKnownProgram(word.replace(/(?<=^python3)\.\d+$/, ''))) return true;
  return word.length < 200 && EXECUTABLE_PATH.test(word) && !DATA_FILE.test(word);
}
