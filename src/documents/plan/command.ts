import { maskQuotes } from './arrow.js';

const words = (list: string) => new Set(list.split(/\s+/));

const PROGRAMS =
  words(`npm npx pnpm pnpx yarn bun bunx deno node tsx ts-node tsc vitest jest mocha eslint prettier biome
  playwright turbo nx vite corepack python python2 python3 py pip pip3 pytest uv uvx poetry pipenv pdm hatch tox nox ruff mypy
  pyright black flake8 pylint alembic go gofmt golangci-lint staticcheck cargo rustc rustfmt make cmake ctest ninja meson bazel
  just task mise nix gcc g++ cc clang java javac mvn gradle kotlinc sbt dotnet swift xcodebuild xcrun flutter dart ruby bundle
  rake rails rspec rubocop php composer phpunit perl lua mix elixir zig moon cabal stack git gh docker docker-compose podman
  kubectl helm terraform bash sh zsh pwsh powershell shellcheck curl wget jq yq grep egrep rg ag fd find ls cat head tail wc
  diff cmp sort uniq cut tr sed awk test [ [[ echo printf true false cd pwd env export source set timeout time sleep stat
  file which command type xargs tee touch mkdir rm cp mv chmod tar unzip du tree sha256sum md5sum sqlite3 psql mysql redis-cli
  openssl sudo planrelay gradlew mvnw swiftlint swiftformat ktlint msbuild bats Rscript julia nim ghc dune opam lein clj conda
  mamba coverage isort pre-commit actionlint hadolint yamllint markdownlint stylelint oxlint cypress wrangler supabase prisma
  rustup ansible-playbook ansible-lint tofu aws gcloud az adb pod fastlane hugo mkdocs nc lsof pgrep realpath readlink
  shasum forge anchor ssh comm pushd for if while`);

/** Programs whose names also start English sentences. What follows must look like shell. */
const ALSO_WORDS =
  words(`just task black mix stack find head tail diff sort cut test env export source set time file which
  command type touch tree for if while timeout sleep bundle cat anchor coverage`);
const SUBCOMMANDS = words('test tests build check lint exec install ci fmt run verify compile typecheck validate');
/** Words that start a line of source code or a phrase, and no command. */
const NO_TOOLS = words(
  'import from const let var def fn func function class return await async new use pub no the a an all',
);

export const PROMPT = /^\$ /;
const SHELL_SYNTAX =
  /(?:^|\s)--?[a-z]|[|<>$;=/*\0]|&&|\w\.\w|\s[.\d](?:\s|$)|\s(?:version|license|readme|[a-z]+file)$/i;
const OPTION_OR_OPERATOR = /^\S+ (?:! )?--?[a-z]|\s--[a-z]|\s(?:&&|\|)\s/i;
const SMALL_WORD =
  /\s(?:the|an?|that|this|to|it|its|of|in|on|for|with|and|no|not|sure|be|as|if|when|through|back|over|manually|without)(?=\s|$)/;
const VERB =
  /\s(?:should|must|is|are|was|has|have|does|passes|succeeds|fails|exits|returns|prints|shows|contains|exists|exports|works|looks|runs|reports|completes|builds|compiles|outputs|starts|still)(?=[\s.,]|$)/;
const TAKES_WORDS = /\b(?:e?grep|rg|echo) /;
const SENTENCE_END = /[a-z][.!?]$|[。，、]|`|(?<![&|;])\s\((?![^)]*[|;&])[\p{L} ,]+\)/u;
const CJK_WORD = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const ENDS_IN_CJK_WORD = new RegExp(`${CJK_WORD.source}$`, 'u');
const SETUP = /^(?:[!(]\s*|[A-Z_][A-Z\d_]*=\S*\s+){0,20}/;
const EXECUTABLE_PATH =
  /^(?:(?:\.{1,2}|~|\$\w+)[/\\]\S+|(?:\S*\/)?(?:\.?bin|scripts?|tools)\/[\w/-]+(?:\.(?:py|[cm]?js|rb|pl))?|\S+[/\\](?:python3?|pytest)|\S+\.(?:sh|bash|ps1|bat|cmd|exe))$/;
const SCRIPT_WITH_OPTION = /^\S*\/[\w.-]+\.(?:py|[cm]?js|rb|pl) --?[a-z]/;
const FOUR_PLAIN_WORDS = /^\S+(?: [a-z]+){4,}$/;
const DATA_FILE =
  /^\S+\.(?:md|txt|json|ya?ml|toml|lock|html|css|csv|db|log|xml|sql|[jt]sx|ts|rs|go|java|cs|swift|patch|diff)$/;
const FOLDER = /[/\\]$/;
const TOOL_WITH_OPTION = /^[a-z][\w.-]* (?:[\w:./-]+ ){0,4}--?[a-z]/;
const COMMAND_SHAPE = /^[a-z][a-z\d._-]*(?:$| (?!=)[^(){}]*(?:$|(?<=\$)[({]))/;
const TASK_SEPARATOR = /[:-]/;
const CMDLET = /^(?:Get|Select|Test|Invoke|Measure)-[A-Z]\w+ |^\$env:\w+ ?=/;
const HEREDOC = /(?<!<)<<-? ?['"]?([A-Za-z_]+)/;
const OPEN_QUOTE = /\s["']/;
const LOOP = /; ?do(?: |$)/;
const COMMITS =
  /(?:^|[;&] ?)[ \t]{0,20}(?:rtk )?(?:git (?:-[Cc] \S+ )?(?:add|commit|push|tag(?! -l| --list))|jj (?:commit|describe)|gh pr (?:create|merge))(?: |$)/m;
const EDITS =
  /^(?:mkdir|rm|cp|mv|touch|chmod|git (?:rm|mv|checkout|switch|stash)|\w+ (?:install|add|i|init))(?: |$)|^#!|^cat >/m;
const STATE_SETTERS = [
  '(?:cd|pushd) [^\\s;&|#]+|popd',
  '(?:source|\\.) (?=\\S*[./])[^\\s;&|#]+',
  'export(?: \\w+=[^\\s;&|#]*)+|unset [A-Z_][A-Z\\d_ ]*|set -[a-z]+(?: pipefail)?',
  '(?:nvm use|(?:conda|mamba|pyenv) activate)(?: [\\w./-]+)?',
];
const STATE_SETTER = new RegExp(`^(?:${STATE_SETTERS.join('|')})$`);
const MAX_SETTER_LENGTH = 300;

/**
 * Whether text without backticks is a command: it starts with a known program or a path, and is no sentence.
 * `hasResult`: its result is stated apart, so a word among its options is less likely to be prose.
 */
export function isBareCommand(text: string, hasResult = false): boolean {
  const masked = maskQuotes(text);
  const [program = '', argument] = wordsOf(masked);
  if (!(isProgram(program) || SCRIPT_WITH_OPTION.test(masked)) || SENTENCE_END.test(masked)) return false;
  if (argument && SMALL_WORD.test(` ${argument}`)) return false;
  const isShell = hasResult && OPTION_OR_OPERATOR.test(masked);
  if (VERB.test(masked)) return isShell && TAKES_WORDS.test(masked);
  if (isShell) return true;
  const isEcho = program === 'echo';
  if (SHELL_SYNTAX.test(masked.slice(masked.indexOf(program) + program.length)))
    return isEcho || !ENDS_IN_CJK_WORD.test(masked);
  if (SMALL_WORD.test(masked) || (!isEcho && CJK_WORD.test(masked))) return false;
  if (FOUR_PLAIN_WORDS.test(masked)) return isEcho || masked.split(' ', 3).some((word) => SUBCOMMANDS.has(word));
  return !ALSO_WORDS.has(program) || SUBCOMMANDS.has(argument ?? '');
}

/** Whether a code span in a sentence is a command, and not a name, a file or a piece of code. */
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
  return COMMAND_SHAPE.test(maskQuotes(code)) && !NO_TOOLS.has(wordsOf(code)[0] ?? '') && !isDataFile(code);
}

export function isDataFile(code: string): boolean {
  return DATA_FILE.test(code);
}

/** Whether a script stops inside a heredoc, a quoted string or a loop. */
export function isUnfinished(script: string): boolean {
  const [, delimiter] = HEREDOC.exec(script) ?? [];
  if (delimiter) return !script.split('\n').some((line) => line.trim() === delimiter);
  const masked = maskQuotes(script.replaceAll('\n', ' '));
  return OPEN_QUOTE.test(masked) || (LOOP.test(masked) && !masked.includes(' done'));
}

export function commits(command: string): boolean {
  return COMMITS.test(command);
}

/** Where the first command that commits starts. */
export function findCommit(script: string): number {
  return script.search(COMMITS);
}

/** Whether all that the command does is to change its own shell, as `cd` and `export` do. */
export function setsShellState(command: string): boolean {
  if (command.length > MAX_SETTER_LENGTH) return false;
  return maskQuotes(command)
    .split(' && ')
    .every((part) => STATE_SETTER.test(part));
}

/** Whether two commands do the same to different things, unlike `npm run build` and `npm test`. */
export function areAlike(one: string, other: string): boolean {
  const [program, argument = ''] = wordsOf(one);
  const [otherProgram, otherArgument] = wordsOf(other);
  return program === otherProgram && (!SUBCOMMANDS.has(argument) || (argument === otherArgument && argument !== 'run'));
}

/** Whether the command's arguments may be any words. */
export function takesWords(command: string): boolean {
  return TAKES_WORDS.test(command);
}

/** Whether the command does the work, or is a script to be saved, instead of checking anything. */
export function edits(command: string): boolean {
  return EDITS.test(command);
}

function wordsOf(text: string): string[] {
  return text.replace(SETUP, '').split(/\s+/, 2);
}

function isProgram(word: string): boolean {
  if (PROGRAMS.has(word.replace(/(?<=^python3)\.\d+$/, ''))) return true;
  return word.length < 200 && EXECUTABLE_PATH.test(word) && !isDataFile(word) && !FOLDER.test(word);
}
