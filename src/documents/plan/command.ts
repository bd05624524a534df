import { maskQuotes } from './arrow.js';

const words = (list: string) => new Set(list.split(/\s+/));

const PROGRAMS =
  words(`npm npx pnpm pnpx yarn bun bunx deno node tsx ts-node tsc vitest jest mocha eslint prettier biome
  playwright turbo nx vite corepack python python2 python3 py pip pip3 pytest uv uvx poetry pipenv pdm hatch tox nox ruff mypy
  pyright black flake8 pylint alembic go gofmt golangci-lint staticcheck cargo rustc rustfmt make cmake ctest ninja meson bazel
  just task mise nix gcc g++ cc clang java javac mvn gradle kotlinc sbt dotnet swift xcodebuild xcrun flutter dart ruby bundle
  rake rails rspec rubocop php composer phpunit perl lua mix elixir zig moon cabal stack git gh docker docker-compose podman
  kubectl helm terraform bash sh zsh pwsh powershell shellcheck curl wget jq yq grep egrep rg ag fd find ls cat head tail wc
  diff cmp sort uniq cut tr sed awk test [ [[ echo printf true false exit cd pwd env export source set timeout time sleep stat
  file which command type xargs tee touch mkdir rm cp mv chmod tar unzip du tree sha256sum md5sum sqlite3 psql mysql redis-cli
  openssl sudo planrelay for if while`);

/** Programs whose names also start English sentences. What follows must look like shell. */
const ALSO_WORDS =
  words(`just task black mix stack find head tail diff sort cut test exit env export source set time file which
  command type touch tree for if while timeout sleep bundle cat`);
const SUBCOMMANDS = words('test tests build check lint exec install ci fmt run verify compile');

const SHELL_SYNTAX = /(?:^|\s)--?[a-z]|[|<>$;=/*\0]|&&|\w\.\w|\s[.\d](?:\s|$)/i;
const SMALL_WORD =
  /\s(?:the|an?|that|this|to|it|its|of|in|on|for|with|and|no|not|sure|be|as|if|when|through|back)(?=\s|$)/;
const VERB =
  /\s(?:should|must|is|are|was|has|have|does|passes|succeeds|fails|exits|returns|prints|shows|contains|exists|exports|works|looks|runs|reports|completes|builds|compiles|outputs|starts|still)(?=[\s.,]|$)/;
const SENTENCE_END = /[a-z][.!?]$|[。，、]|`|\s\((?![^)]*[|;&])[\p{L} ,]+\)/u;
const CJK_WORD = /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const ENDS_IN_CJK_WORD = new RegExp(`${CJK_WORD.source}$`, 'u');
const SETUP = /^(?:[!(]\s*|[A-Z_][A-Z\d_]*=\S*\s+){0,20}/;
const EXECUTABLE_PATH =
  /^(?:(?:\.{1,2}|~|\$\w+)[/\\]\S+|(?:\S*\/)?(?:\.?bin|scripts?|tools)\/[\w/-]+(?:\.(?:py|[cm]?js|rb|pl))?|\S+\.(?:sh|bash|ps1|bat|cmd|exe))$/;
const DATA_FILE =
  /^\S+\.(?:md|txt|json|ya?ml|toml|lock|html|css|csv|db|log|xml|sql|[jt]sx|ts|rs|go|java|cs|swift|patch|diff)$/;
const FOLDER = /[/\\]$/;
const TOOL_WITH_OPTION = /^[a-z][\w.-]* (?:[\w:./-]+ ){0,4}--?[a-z]/;
const COMMITS = /(?:^|[;&] ?)[ \t]{0,20}git (?:add|commit|push|tag)(?: |$)/m;
const EDITS =
  /^(?:mkdir|rm|cp|mv|touch|chmod|git (?:rm|mv|checkout|switch|stash)|\w+ (?:install|add|i|init))(?: |$)|^#!|^cat >/m;

/** Whether text without backticks is a command: it starts with a known program or a path, and is no sentence. */
export function isBareCommand(text: string): boolean {
  const masked = maskQuotes(text);
  const [program = '', argument] = wordsOf(masked);
  if (!isProgram(program) || VERB.test(masked) || SENTENCE_END.test(masked)) return false;
  const hasSyntax = SHELL_SYNTAX.test(masked.slice(masked.indexOf(program) + program.length));
  if (argument && SMALL_WORD.test(hasSyntax ? ` ${argument}` : masked)) return false;
  if (hasSyntax ? ENDS_IN_CJK_WORD.test(masked) && program !== 'echo' : CJK_WORD.test(masked) && program !== 'echo')
    return false;
  return hasSyntax || !ALSO_WORDS.has(program) || SUBCOMMANDS.has(argument ?? '');
}

/** Whether a code span in a sentence is a command, and not a name, a file or a piece of code. */
export function looksLikeCommand(code: string): boolean {
  const [program = '', argument] = wordsOf(code);
  if (argument === undefined)
    return isProgram(program) && !ALSO_WORDS.has(program) && program !== 'true' && program !== 'false';
  if (ALSO_WORDS.has(program)) return isBareCommand(code);
  return isProgram(program) || TOOL_WITH_OPTION.test(code);
}

export function isDataFile(code: string): boolean {
  return DATA_FILE.test(code);
}

export function commits(command: string): boolean {
  return COMMITS.test(command);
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
