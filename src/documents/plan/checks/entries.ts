import { PLAIN_INFO } from '../../markdown/fence.js';
import { ENDS_IN_COLON, readBold } from '../../markdown/label.js';
import { VERBATIM } from '../../markdown/slice.js';
import { pattern, phrase } from '../words.js';
import { ARROW, splitAtArrow } from './arrow.js';
import { isHarmless } from './commands.js';
import { RESULT_VERB } from './results.js';
import { isScript, readScript, SHELL_INFO } from './script.js';
import { readSentence, type Sentence } from './sentence.js';
import type { Statement } from './statements.js';

/** A statement with its commands, the captions above it, innermost first, and the statements below it that are its result. */
export interface Entry extends Sentence {
  statement: Statement;
  captions: Statement[];
  results: Statement[];
}

const OUTPUT_DUE = new RegExp(`(?:[:：]\\**|${ARROW.source})$`);
const CONDITION = pattern`^[\s*(]*${phrase('condition')}(?![:：-])`;
const NO_COMMAND: Sentence = { checks: [], lead: '', tail: '' };

/** Sorts statements into captions, results, and the entries that those belong to. */
export function toEntries(all: Statement[]): Entry[] {
  const statements = all.filter(({ role, text }) => role !== 'text' || text !== '');
  const entries: Entry[] = [];
  let captions: Statement[] = [];
  let open: Entry | undefined;
  for (const [at, statement] of statements.entries()) {
    const [above, next] = [statements[at - 1], statements[at + 1]];
    const isLabelled = !above || above.role === 'run' || next?.role === 'expected' || statement.first.marker !== '';
    const sentence = readCommands(statement, isLabelled);
    const isUnsure =
      open !== undefined &&
      !isLabelled &&
      open.checks.length > 0 &&
      isPlainBlock(statement) &&
      !isPlainBlock(open.statement);
    const commands =
      isUnsure || (open && next?.role !== 'expected' && isAside(statement, sentence, open)) ? NO_COMMAND : sentence;
    if (open && captions[0] !== above && isResultOf(statement, commands, open)) {
      open.results.push(statement);
      continue;
    }
    if (isTitle(statement)) open = undefined;
    captions = captions.filter((caption) => isUnder(statement, caption, above));
    if (commands.checks.length === 0 && next && isCaption(statement, next)) {
      captions = [statement, ...captions];
      if (next.role !== 'code' || SHELL_INFO.test(next.first.info)) open = undefined;
      continue;
    }
    const entry = { ...commands, statement, captions, results: [] };
    entries.push(entry);
    if (statement.role !== 'remark') open = entry;
  }
  return entries;
}

/** A heading, a numbered step or a bold line. It is the caption of all that follows, up to the next one. */
export function isTitle({ first, text, blanked }: Statement): boolean {
  if (first.kind === 'code') return false;
  return first.kind === 'heading' || first.step?.separated === true || readBold(text, blanked) !== undefined;
}

/** "If it fails", "in a test workspace". */
export function startsWithCondition(text: string): boolean {
  return CONDITION.test(text);
}

function readCommands(statement: Statement, isDue: boolean): Sentence {
  const { role, first } = statement;
  if (role === 'code') return isScript(first, isDue) ? { ...NO_COMMAND, checks: readScript(first) } : NO_COMMAND;
  return ((role === 'text' || role === 'run') && readSentence(statement)) || NO_COMMAND;
}

function isPlainBlock({ role, first }: Statement): boolean {
  return role === 'code' && PLAIN_INFO.test(first.info);
}

/** Nested under a check, a command that has no result and may change something is advice, such as how to undo. */
function isAside({ role, first }: Statement, { checks }: Sentence, open: Entry): boolean {
  const isNested = role === 'text' && open.checks.length > 0 && first.depth > open.statement.first.depth;
  return (
    isNested &&
    checks.some(({ command, expected }) => !splitAtArrow(first) && !RESULT_VERB.test(expected) && !isHarmless(command))
  );
}

/** A result has a label or an arrow, is announced by a colon, is nested in a command's item, or follows a command that has none. */
function isResultOf(statement: Statement, { checks }: Sentence, open: Entry): boolean {
  const { role, first, text } = statement;
  if (role === 'expected') return true;
  const announcer =
    open.results.findLast((result) => result.role === 'expected' || !result.first.marker) ?? open.statement;
  const isDue = announcer.role !== 'code' && (announcer.text === '' || OUTPUT_DUE.test(announcer.text));
  const lacksResult = open.results.length === 0 && open.checks.at(-1)?.expected === '';
  if (role === 'code')
    return (
      !first.marker &&
      (isDue ? holdsOutput(statement, announcer) : lacksResult && isPlainBlock(statement) && !isScript(first, false))
    );
  if (role !== 'text' || isTitle(statement)) return false;
  const isValue = isDue && first.depth > announcer.first.depth;
  if (isValue && announcer.role === 'expected') return true;
  if (open.checks.length === 0 || checks.length > 0 || startsWithCondition(text)) return false;
  const isNested = first.depth > open.statement.first.depth || (first.continues && !first.marker);
  if (first.label === 'note' || first.label === 'criterion') return lacksResult || isNested;
  if (ENDS_IN_COLON.test(text)) return false;
  if (!first.marker) return lacksResult;
  // Under a Verify line that has its result, a further item is a check of its own.
  return (
    isNested &&
    !first.checkbox &&
    (isValue || open.checks.at(-1)?.expected === '' || open.statement.first.marker !== '')
  );
}

/** After a colon, a shell block is output only where a label or an arrow has begun the result. */
function holdsOutput({ first }: Statement, announcer: Statement): boolean {
  return !SHELL_INFO.test(first.info) || announcer.role === 'expected' || splitAtArrow(announcer) !== undefined;
}

function isCaption(statement: Statement, next: Statement): boolean {
  const { role, text, first } = statement;
  if (role === 'manual') return text === '' && next.first.info !== VERBATIM;
  if (role !== 'text' && role !== 'run') return false;
  if (text === '' || isTitle(statement)) return true;
  const isNested = next.first.marker !== '' && next.first.depth > first.depth;
  return (
    ENDS_IN_COLON.test(text) &&
    (isNested || next.role === 'run' || isScript(next.first, false) || next.first.cells !== undefined)
  );
}

function isUnder(statement: Statement, caption: Statement, above: Statement | undefined): boolean {
  if (caption.first.kind === 'heading') return statement.first.kind !== 'heading';
  if (isTitle(caption)) return !isTitle(statement);
  return caption === above || statement.first.depth > caption.first.depth;
}
