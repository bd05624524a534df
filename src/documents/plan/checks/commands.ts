import { type CommandKind, kindOf } from '../../../checks/programs/kind.js';
import { hasRole } from '../../../checks/programs/roles.js';
import { isKnownProgram } from '../../../checks/programs/table.js';
import { readCommandLine } from '../../../checks/shell/command-line.js';
import { hasOption, unwrap } from '../../../checks/shell/invocation.js';
import { pattern, phrase } from '../words.js';
import { blankQuotes } from './arrow.js';

export const PROMPT = /^\$ /;
const CHECKING: CommandKind[] = ['tests', 'builds', 'lints'];
const BEFORE_PROGRAM = /^(?:[!({]\s*|[A-Z_][A-Z\d_]*=(?:"[^"]*"|'[^']*'|\S*)\s+){0,20}/;
const FIRST_WORD = /^\S*/;
const AFTER_NAME = /(?:[^\w.\\~$-]|->).*/;
const VERSION = /(?<=^python3)\.\d+$/;
const EXECUTABLE_PATH =
  /^(?:(?:\.{1,2}|~|\$\w+)[/\\]\S+|(?:\S*\/)?(?:\.?bin|scripts?|tools)\/[\w/-]+(?:\.(?:py|[cm]?js|rb|pl))?|\S+[/\\](?:python3?|pytest)(?:\.exe)?|\S+\.(?:sh|bash|ps1|bat|cmd|exe))$/;
const PROGRAM_WITH_OPTION = /^[a-z][\w./-]* (?:[\w:./-]+ ){0,4}--?[a-z]/;
const DATA_FILE =
  /^\S+(?:\.(?:md|txt|json|ya?ml|toml|lock|html|css|csv|db|log|xml|sql|[jt]sx|ts|rs|go|java|cs|swift|patch|diff)|[/\\])$/;
/** A lone identifier, a call, a route, an assignment, a key with its value, or a line that starts with a keyword. */
const SOURCE_CODE =
  /^(?:[\w.#:]*[A-Z_#:][\w.#:]*(?<!\.(?:py|[cm]?js|rb|pl))$|[\w.#:]+[(<[]|\/\w+(?:\/(?!bin\/)\S*)?$|[A-Z]+ \/|\S+ ={1,3} |\S+: |\S+ \{ |\w+=\S*$|[-@]|[\d"'{[]\S*$|(?:import|from|const|let|var|def|fn|func|function|class|return|await|async|new|use|pub|export (?![A-Z_]+=)\w+|type [A-Z]\w*) )/;
const SHELL_SYNTAX = /\s--?[a-z]|\s\S*(?:[|<>$;=/*\0]|&&|\w\.\w)/i;
const SENTENCE = pattern`\s${phrase('sentenceWord')}[.,]?(?=\s|$)|[a-z][.!?]$|(?<!\s-\w{0,9})[,:] |[。，、\x60]|(?<![&|;])\s\(|[\u0400-\u04ff\u3040-\u9fff\uac00-\ud7af]$`;
/** What a template has in the place of a command. */
const PLACEHOLDER = /^(?:<[^<>]+>$|\{\{[^{}]+\}\})/;
/** Also a cmdlet. */
const PROGRAM_NAME = /^(?:[a-z.$~/:]|[A-Z][a-z]+-[A-Z]|[A-Z]:\\)/;
/** A search whose one bare word is its pattern, and `echo`. */
const TAKES_WORDS = /^(?:(?:e?grep|rg)(?: -\S+)+ \S+ \S*[./]\S*$|echo [^`]*$)/;
const MAX_PLAIN_WORDS = 3;
const MAX_NAME_LENGTH = 200;
const ASKS_FOR_ANSWER = ['-q', '--quiet', '--exit-code', '--check', '--fail'];
const BASIC_PATTERNS = ['grep', 'git', 'sed'];

/** Whether code starts with a program that the table knows, with a script's path, or with a name and an option. */
export function isKnownCommand(code: string): boolean {
  const text = code.replace(BEFORE_PROGRAM, '');
  return (startsWithProgram(text) || PROGRAM_WITH_OPTION.test(text)) && !SOURCE_CODE.test(text);
}

/** Whether code could call some program: it is no file and no source code. Unless it `hasArrow`, it starts as a program does. */
export function mayBeCommand(code: string, hasArrow: boolean): boolean {
  if (isKnownCommand(code) || PLACEHOLDER.test(code)) return true;
  const text = code.replace(BEFORE_PROGRAM, '');
  return text !== '' && (hasArrow || PROGRAM_NAME.test(text)) && !DATA_FILE.test(text) && !SOURCE_CODE.test(text);
}

/** Text without backticks is a command when it starts with a program, is no sentence, and is short or has shell syntax. */
export function isBareCommand(text: string): boolean {
  if (!startsAsCommand(text)) return false;
  const blanked = blankQuotes(text.replace(BEFORE_PROGRAM, ''));
  const isScript = blanked.includes('/') && PROGRAM_WITH_OPTION.test(blanked);
  if (!startsWithProgram(blanked) && !isScript) return false;
  if (TAKES_WORDS.test(blanked)) return true;
  if (SENTENCE.test(blanked)) return false;
  if (SHELL_SYNTAX.test(blanked)) return true;
  return blanked.split(' ').length <= MAX_PLAIN_WORDS ? !kindsIn(text).includes('works') : checksCode(text);
}

/** Whether the first word is a known program or may be the path of one. Most prose fails this, and needs no shell parser. */
export function startsAsCommand(text: string): boolean {
  const [word = ''] = FIRST_WORD.exec(text.replace(BEFORE_PROGRAM, '')) ?? [];
  return word.includes('/') || startsWithProgram(word) || startsWithProgram(word.replace(AFTER_NAME, ''));
}

function startsWithProgram(text: string): boolean {
  const [word = ''] = FIRST_WORD.exec(text) ?? [];
  if (isKnownProgram(word.replace(VERSION, ''))) return true;
  return word.length < MAX_NAME_LENGTH && EXECUTABLE_PATH.test(word) && !DATA_FILE.test(word);
}

export function kindsIn(script: string): CommandKind[] {
  return readCommandLine(script).map((command) => kindOf(command));
}

/** Whether some command of a script tests, builds or lints. */
export function checksCode(script: string): boolean {
  return kindsIn(script).some((kind) => CHECKING.includes(kind));
}

/** Whether running a script by mistake would do no harm. */
export function isHarmless(script: string): boolean {
  return kindsIn(script).every((kind) => kind === 'reads' || kind === 'prepares' || CHECKING.includes(kind));
}

/** Whether all that a script does is to change its own shell, as `cd` and `export` do. */
export function onlyPrepares(script: string): boolean {
  const commands = readCommandLine(script).filter(({ substituted }) => !substituted);
  return commands.length > 0 && !script.includes('#') && commands.every((command) => hasRole(command, 'setup'));
}

/** Whether a script only shows something, so that its success proves nothing about what it shows. */
export function onlyReports(script: string): boolean {
  const last = readCommandLine(script).findLast(({ substituted }) => !substituted);
  if (!last || last.negated || checksCode(script)) return false;
  return hasRole(last, 'reporter') && !hasOption(last.words, ...ASKS_FOR_ANSWER);
}

/**
 * A command from a table's cell, where `\|` stands for `|`. In the quoted pattern of a plain grep or sed, `\|` is also
 * the only way to write "or", so there it stays.
 */
export function unescapePipes(script: string): string {
  const piped = script.replace(/"[^"]*"|'[^']*'|\\\|/g, (match) => (match === '\\|' ? '|' : match));
  return readCommandLine(piped).reduce((result, { words, text }) => {
    const isBasic =
      BASIC_PATTERNS.includes(unwrap(words).program) && !hasOption(words, '-E', '-P', '-F', '--extended-regexp');
    return result.replace(text, () => text.replace(/\\{1,2}\|/g, (pipe) => (isBasic ? '\\|' : pipe.slice(1))));
  }, piped);
}
