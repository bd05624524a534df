import { type CodeSpan, type Inline, sliceInline, spansOf } from '../../markdown/inline.js';
import { dropBold } from '../../markdown/label.js';
import type { Check } from '../schema.js';
import { labelOf, pattern, phrase } from '../words.js';
import { STARTS_WITH_ARROW } from './arrow.js';
import { readBareCheck } from './bare.js';
import { hasCommandShape, isNoCommand, looksLikeCommand, PROMPT } from './commands.js';
import { runIn, takeFolder } from './folder.js';
import { PLAIN_SUCCESS, readResult, STARTS_WITH_RESULT_VERB } from './results.js';
import { checksCode, onlyReports, setsShellState } from './shell.js';

const RUN = phrase('run');
const JOINT = phrase('and', 'andThen');
const NAMES_EXIT = /^[^`]{0,20}\bexits? (?:with )?(?:code |status )?\d/i;
const MENTION = pattern`^\s${phrase('mention')}`;
const ENDS_IN_RUN = pattern`${RUN}[:：]?\s*$`;
/** What may stand before a command without saying anything: `Run`, `Build:`, `Then`. */
const IDLE_LEAD = pattern`^(?:\*\*|[^\x60:：]{0,100}[:：])?\s*(?:${phrase('and', 'andThen', 'filler', 'run', 'confirm')},?\s*){0,4}$`;
const NEGATION = pattern`${phrase('not')}[^.;:。；：]{0,30}$`;
const CONDITION = pattern`^\s${phrase('onlyIf')}`;
const WORD_AHEAD = /^\s[a-z]/i;
const SUCCEEDS = pattern`^\s${phrase('success')}`;
const ONLY_JOINS = pattern`^\s*[,、，;]?\s*(?:${JOINT}(?: ${RUN})?|${phrase('nounAnd')}|\+|&{1,2})?\s*$`;
const SEQUENCE = pattern`${phrase('andThen')}|&&`;
const SAID_OF_EACH = pattern`${phrase('each')}|^${phrase('all')} (?!\d|tests)`;
const OWN_RESULT = pattern`^(?:\x60|${phrase('ownResult')}(?! no| errors| warnings))`;
const NEXT_CLAUSE = pattern`(?:[;.,。；，、]|${JOINT}|${RUN})\s*$`;
const NEW_STATEMENT = pattern`(?:；|<br>|\. ${JOINT} ${RUN})\s*$`;
const NEW_ORDER = pattern`[.;] ${RUN}[:：]?\s*$`;
const JOINING_TAIL = pattern`(?:[\s;,；，、]|<br>|${JOINT}|${RUN}){1,12}$`;
const FINAL_SEMICOLON = /[;；]$/;
/** "Typecheck (`tsc`)" names its command, as "Typecheck: `tsc`" does. */
const OPENING_PARENTHESIS = / \($/;
const CLAIM = /(?:\S \S|[^ -~]).*[:：]$/;
const CLOSING_MARK = /^\)|^\*\*/;
const NEARBY = 120;

/**
 * The checks that one sentence states. Text that holds no command is one manual check.
 * Where a check `isDue`, a code span in a command's place is one, even if its program is not known.
 */
export function readSentence(line: Inline, isDue: boolean): Check[] {
  const { text } = line;
  const bare = readBareCheck(line);
  if (bare) return [bare];
  const commands = findCommands(line, isDue);
  const [first] = commands;
  // Whether a condition holds is for a person to say.
  if (!first || CONDITION.test(text.slice(commands.at(-1)?.end))) return [{ command: null, expected: text }];
  const lead = takeFolder(dropBold(sliceInline(line, 0, first.start)).text, 'before');
  const read: { check: Check & { command: string }; folder: string | undefined }[] = [];
  for (const [at, span] of [...commands.entries()].reverse()) {
    const command = codeOf(span);
    const { text: rest, folder } = takeFolder(
      text.slice(span.end, commands[at + 1]?.start).replace(CLOSING_MARK, ''),
      'after',
    );
    const next = read.at(-1);
    const isJoined = next !== undefined && ONLY_JOINS.test(rest);
    const own = readResult(next ? rest.replace(JOINING_TAIL, '') : rest).replace(FINAL_SEMICOLON, '');
    const expected = isJoined ? shareResult(command, rest, next.check) : own;
    read.push({ check: { command, expected }, folder: folder ?? (isJoined ? next.folder : undefined) });
  }
  const checks = read.reverse().map(({ check, folder }) => runIn(folder ?? lead.folder, check));
  const words = lead.text.trim().replace(OPENING_PARENTHESIS, ':');
  const opening = checks.find(({ command }) => !setsShellState(command ?? ''));
  if (opening && (!IDLE_LEAD.test(words) || isClaimOf(opening, words)))
    opening.expected = `${opening.expected} (${words} …)`.trim();
  return checks;
}

/** In "No callers remain: `grep -r old src`", the label is the result, and the success of grep says the opposite. */
function isClaimOf({ command, expected }: Check, words: string): boolean {
  return expected === '' && CLAIM.test(words) && !labelOf(words) && onlyReports(command ?? '');
}

export function holdsCommand(line: Inline, isDue = false): boolean {
  return readSentence(line, isDue)[0]?.command !== null;
}

/** Whether a line is a check from its first word on, and not a sentence that mentions a command. */
export function startsWithCommand(line: Inline): boolean {
  return (line.text.startsWith('`') || !line.text.includes('`')) && holdsCommand(line);
}

/** In "`a` and `b` pass" the result is that of each command. In "`a`, then `b` prints 1", `a` need only succeed. */
function shareResult(command: string, joint: string, next: { command: string; expected: string }): string {
  const { expected } = next;
  if (setsShellState(command)) return '';
  if (PLAIN_SUCCESS.test(expected) || SAID_OF_EACH.test(expected)) return expected;
  const areAlike = command.split(' ', 2).join() === next.command.split(' ', 2).join();
  return SEQUENCE.test(joint) || (OWN_RESULT.test(expected) && !areAlike) ? '' : expected;
}

function findCommands(line: Inline, isDue: boolean): CodeSpan[] {
  const commands: CodeSpan[] = [];
  for (const span of spansOf(line)) {
    const code = codeOf(span);
    const isKnown = looksLikeCommand(code);
    if (code === '' || (!isKnown && isNoCommand(code))) continue;
    const previous = commands.at(-1);
    const written = dropBold(sliceInline(line, Math.max(previous?.end ?? 0, span.start - NEARBY), span.start)).text;
    const before = takeFolder(written, previous ? 'after' : 'before').text;
    const after = takeFolder(line.text.slice(span.end, span.end + NEARBY).replace(CLOSING_MARK, ''), 'after').text;
    if (NEGATION.test(before) || MENTION.test(after)) continue;
    const isNamed = OPENING_PARENTHESIS.test(before) && line.text[span.end] === ')' && checksCode(code);
    const lead = isNamed ? before.replace(OPENING_PARENTHESIS, ':') : before;
    const opensLine = !previous && span.start <= NEARBY && IDLE_LEAD.test(lead.trim());
    const hasCheckForm = opensLine && (STARTS_WITH_ARROW.test(after) || (span.start === 0 && after === ''));
    const isPlaced = previous ? startsNextCheck(code, before, after) : isMeantToRun(code, before, after, opensLine);
    // A program that is not known here needs more than its place to show that it is one.
    const endsClause = !WORD_AHEAD.test(after) || SUCCEEDS.test(after);
    const opensCheck = (opensLine || previous !== undefined) && code.includes(' ') && endsClause;
    const isVouchedFor = NAMES_EXIT.test(after) || (isDue && (opensCheck || ENDS_IN_RUN.test(before)));
    if ((isDue && hasCheckForm) || (isPlaced && (isKnown || (isVouchedFor && hasCommandShape(code)))))
      commands.push(span);
  }
  return commands;
}

/** A sentence may also only mention a command, or be about a script: "`build.sh` applies the patch". */
function isMeantToRun(code: string, before: string, after: string, opensLine: boolean): boolean {
  if (STARTS_WITH_ARROW.test(after) || ENDS_IN_RUN.test(before)) return true;
  if (opensLine) return code.includes(' ') || !WORD_AHEAD.test(after) || STARTS_WITH_RESULT_VERB.test(after);
  return NEXT_CLAUSE.test(before) && STARTS_WITH_RESULT_VERB.test(after);
}

/** Within an expected result, a code span is output, unless it opens a clause that has a result of its own. */
function startsNextCheck(code: string, before: string, after: string): boolean {
  if (NEW_ORDER.test(before) && checksCode(code)) return true;
  if (ONLY_JOINS.test(before) || NEW_STATEMENT.test(before)) return true;
  return NEXT_CLAUSE.test(before) && (STARTS_WITH_ARROW.test(after) || STARTS_WITH_RESULT_VERB.test(after));
}

function codeOf({ value }: CodeSpan): string {
  return value.trim().replace(PROMPT, '');
}
