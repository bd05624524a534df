import type { Check } from '../../plan/schema.js';
import { isShellFence, isShellFile } from './languages.js';
import type { Snippet } from './lead-in.js';
import { isOnlyForm } from './wording.js';

const SHOWS_OUTPUT = /^expected\b|^output$|\b(?:should (?:print|see|output|show)|prints|expected output)$/;
const SAYS_RUN = /^(?:then |now )?(?:re-?)?(?:run|execute|commit|verify)\b/;
const BOOKKEEPING = /^(?:#|cd [^&;|]+$|git (?:add|commit|status|diff|log)\b)/;
const COMMITS = /^git commit\b|&& git commit\b/;
const EDITS_FILES = /(?<![\d&])>>? *[\w."']|\b(?:sed|perl) -\w*i|\b(?:tee|mv|cp|rm|patch) /;

/** Whether a fence shows what a command prints. */
export function isOutput({ leadIn, code, lines }: Snippet): boolean {
  const last = leadIn.at(-1);
  return last !== undefined && SHOWS_OUTPUT.test(last.shape) && last.files.length === 0 && code.length === lines.length;
}

/** Whether a fence holds commands to run, and not the text of a script. */
export function isCommands({ info, leadIn, lines, named, naming }: Snippet): boolean {
  const saysRun = SAYS_RUN.test(leadIn.at(-1)?.shape ?? '');
  if (!isShellFence(info)) return saysRun && info === '';
  if (lines[0]?.startsWith('#!')) return false;
  const isIntroduced = leadIn.some((sentence) => sentence === naming);
  const isForFile = named.some(({ path }) => isShellFile(path)) || (naming !== undefined && isOnlyForm(naming));
  return saysRun || !isIntroduced || !isForFile;
}

/** Whether commands do something that running the step's checks does not. Nobody is to commit. */
export function doesWork(lines: string[], checks: Check[]): boolean {
  const commands = lines.map((line) => line.trim().replace(/^\$ /, '')).filter(Boolean);
  const commit = commands.findIndex((command) => COMMITS.test(command));
  const isChecked = (line: string) => checks.some(({ command }) => command?.includes(line));
  const isContinued = (index: number) => commands[index - 1]?.endsWith('\\');
  return commands
    .slice(0, commit < 0 ? undefined : commit + 1)
    .some((line, index) => !BOOKKEEPING.test(line) && !isChecked(line) && !isContinued(index));
}

/** The listed files that commands may write to, and the listed scripts that they may be a part of. */
export function findTouched({ lines, leadIn }: Snippet, files: string[]): string[] {
  const editing = lines.filter((line) => EDITS_FILES.test(line));
  const saysRun = SAYS_RUN.test(leadIn.at(-1)?.shape ?? '') || lines.some((line) => COMMITS.test(line));
  const mayHoldThem = (file: string) => !saysRun && isShellFile(file) && !lines.some((line) => line.includes(file));
  return files.filter((file) => mayHoldThem(file) || editing.some((line) => line.includes(file)));
}
