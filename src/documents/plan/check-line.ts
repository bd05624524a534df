import { type CodeSpan, findCodeSpans } from '../../markdown/inline.js';
import { readBold, stripEmphasis } from '../../markdown/label.js';
import { ARROW, CLEAR_ARROW, splitAt } from './arrow.js';
import { hasCommandShape, isBareCommand, isDataFile, looksLikeCommand, PROMPT } from './command.js';
import type { Check } from './schema.js';

const EXPECTED_WORD =
  '(?:expected|expect)(?: result| output)?[:：]|(?:예상 결과|期待結果|預期|预期)(?:結果|结果)?[:：]?';
const RUN_WORD = '(?:\\b(?:(?:re-?)?run(?:ning)?|execute)|執行|执行|运行|運行|実行|실행)';
/** Korean and Japanese put the verb after the command. */
const RUN_WORD_BEHIND = '(?:\\s?を実行(?:して?|する)?、?|\\s?(?:[을를] )?실행(?: 시| 후|하면)?)';
const REMARK_AHEAD = String.raw`(?<=[\w./"']) (?=\([a-z][^()|;&]{0,200}\))`;
const OTHER_SEPARATOR = ` [—–] |${REMARK_AHEAD}|(?<=\\s)(?:${EXPECTED_WORD})|，|${RUN_WORD_BEHIND}(?=\\s|$|→)`;
const BARE_SEPARATOR = new RegExp(`${CLEAR_ARROW.source}|${OTHER_SEPARATOR}`, 'i');
const BARE_LEAD = new RegExp(`^(?:\\$ |${RUN_WORD}(?: |(?<![a-z])))`, 'i');
/** Copying a rendered code block can run its language into its first word. */
const GLUED_LANGUAGE = /^(?:bash|shell|sh)(?=[a-z.])/;
const CORNER_BRACKETS = /^「(.*)」$/;
const STARTS_WITH_ARROW = new RegExp(`^[\\s*]{0,5}(?:${ARROW.source})`);
const RESULT_LEAD = new RegExp(
  `^${RUN_WORD_BEHIND}?[\\s*]{0,5}(?:${ARROW.source}|[-–—]+(?=\\s)|[:：,，.。;])?\\s*(?:(?:and )?expect |and confirm (?:that )?)?(?:\\**(?:${EXPECTED_WORD})\\**)?\\s*`,
  'i',
);
const PARENTHESISED_RESULT = /^\s?\((?:expect(?:ed|s)?|예상 결과|期待結果|預期|预期)[:：]? ?([^()]*)\)\.?$/i;
const RESULT_VERB =
  /^\s(?:(?:should|must|still|exits?|pass(?:es)?|succeeds?|fails?|returns?|prints?|outputs?|shows?|lists?|is (?:clean|green|empty)|reports?|finds?|completes?)\b|[≥≤])/i;
const NAMES_EXIT = /^[^`]{0,20}\bexits? (?:with )?(?:code |status )?\d/i;
/** What is said of a command's text, not of its run: "`make deploy` is documented". */
const MENTION =
  /^\s(?:(?:command|target|script|step|line|job)s? )?(?:(?:is|are) )?(?:(?:still|not|never|no longer|now|does not) )?(?:appears?|present|absent|documented|mentioned|listed|called|invoked|used|defined|removed|gone|replaced)\b/;
const RUN_VERB = new RegExp(`${RUN_WORD}(?: (?:from|in) \\S+(?=[:：]))?[:：]?\\s*$`, 'i');
/** What may stand before a command without saying anything: `Run`, `Build:`, `Then`. */
const IDLE_LEAD = new RegExp(
  `^(?:[^\`:：]{1,40}[:：])?\\s*(?:(?:then|also|and|the|full|finally,?|${RUN_WORD})\\s*){0,4}$`,
  'i',
);
const NEGATION = /\b(?:not|never|without|don't|avoid|instead of)\b[^.;]{0,30}$|(?:不要|請勿|请勿|不得)[^。；]{0,10}$/i;
const CONDITION = /^\s(?:only (?:if|when|after)|unless)\b/;
const WORD_AHEAD = /^\s[a-z]/i;
const ONLY_JOINS = /^\s*[,、，;]?\s*(?:and|then|and then|plus|\+|&{1,2}|和|與|与|及)?\s*$/;
const NEXT_CLAUSE = /(?:[;.,。；，]|\s(?:and|then|also|(?:re-?)?run))\s*$/i;
const NEW_STATEMENT = /(?:；|<br>|\. Also run)\s*$/;
const JOINING_TAIL = /(?:[\s;,；，]|<br>|\b(?:and|then|also|(?:re-?)?run)\b){1,12}$/i;
const FINAL_SEMICOLON = /[;；]$/;
/** "Typecheck (`tsc`)" names its command, as "Typecheck: `tsc`" does. */
const OPENING_PARENTHESIS = / \($/;
const CLOSING_PARENTHESIS = /^\)/;
const NEARBY = 60;

/**
 * The checks that one line states. Text that holds no command is one manual check.
 * Unless `trustBackticks`, a code span is a command only if it also looks like one.
 */
export function readCheckLine(text: string, trustBackticks: boolean): Check[] {
  const bare = readBareCheck(text);
  if (bare) return [bare];
  const commands = findCommands(text, trustBackticks);
  const [first] = commands;
  // Whether a condition holds is for a person to say.
  if (!first || CONDITION.test(text.slice(commands.at(-1)?.end))) return [{ command: null, expected: text }];
  const checks: Check[] = [];
  let expected = '';
  for (const [at, span] of [...commands.entries()].reverse()) {
    const next = commands[at + 1];
    const rest = text.slice(span.end, next?.start).replace(CLOSING_PARENTHESIS, '');
    // In "`a`, `b` and `c` pass", the result at the end is that of each command.
    if (!next) expected = readResult(rest).replace(FINAL_SEMICOLON, '');
    else if (!ONLY_JOINS.test(rest)) expected = readResult(rest.replace(JOINING_TAIL, ''));
    checks.push({ command: span.value.trim().replace(PROMPT, ''), expected });
  }
  const lead = stripEmphasis(text.slice(0, first.start)).trim().replace(OPENING_PARENTHESIS, ':');
  const [opening] = checks.reverse();
  if (opening && !isIdle(lead)) opening.expected = `${opening.expected} (${lead} …)`.trim();
  return checks;
}

/** What follows a command, without the arrow or the word that introduces it. */
export function readResult(text: string): string {
  const result = (PARENTHESISED_RESULT.exec(text)?.[1] ?? text).replace(RESULT_LEAD, '').trim();
  // The lead took the opening of a bold result, or the label took that of a bold line.
  return readBold(result) ?? readBold(`**${result}`) ?? result;
}

export function startsWithArrow(text: string): boolean {
  return STARTS_WITH_ARROW.test(text);
}

function readBareCheck(text: string): Check | undefined {
  if (text.startsWith('`')) return undefined;
  const [written, expected] = splitAt(text, BARE_SEPARATOR) ?? splitAt(text, ARROW) ?? [text, ''];
  const typed = written.replace(BARE_LEAD, '').replace(CORNER_BRACKETS, '$1');
  const command = [typed, typed.replace(GLUED_LANGUAGE, '')].find((form) => isBareCommand(form, expected !== ''));
  return command === undefined ? undefined : { command, expected: readResult(expected) };
}

function findCommands(text: string, trustBackticks: boolean): CodeSpan[] {
  const commands: CodeSpan[] = [];
  for (const span of findCodeSpans(text)) {
    const previous = commands.at(-1);
    const before = stripEmphasis(text.slice(Math.max(previous?.end ?? 0, span.start - NEARBY), span.start));
    const after = text.slice(span.end, span.end + NEARBY);
    const code = span.value.trim().replace(PROMPT, '');
    if (code === '' || NEGATION.test(before) || MENTION.test(after)) continue;
    const opensLine = !previous && span.start <= NEARBY && isIdle(before.trim());
    const isInCheckForm = opensLine && (startsWithArrow(after) || (span.start === 0 && after === ''));
    const isPlaced = previous ? startsNextCheck(before, after) : isMeantToRun(code, before, after, opensLine);
    // A program that is not known here needs more than its place to show that it is one.
    const opensCheck = (opensLine || previous !== undefined) && code.includes(' ') && !WORD_AHEAD.test(after);
    const isVouchedFor = NAMES_EXIT.test(after) || (trustBackticks && (opensCheck || RUN_VERB.test(before)));
    const isCommand = looksLikeCommand(code) || (isVouchedFor && hasCommandShape(code));
    if ((trustBackticks && isInCheckForm && !isDataFile(code)) || (isPlaced && isCommand)) commands.push(span);
  }
  return commands;
}

/** A sentence may also only mention a command, or be about a script: "`build.sh` applies the patch". */
function isMeantToRun(code: string, before: string, after: string, opensLine: boolean): boolean {
  if (startsWithArrow(after.replace(CLOSING_PARENTHESIS, '')) || RUN_VERB.test(before)) return true;
  if (opensLine) return code.includes(' ') || !WORD_AHEAD.test(after) || RESULT_VERB.test(after);
  return NEXT_CLAUSE.test(before) && RESULT_VERB.test(after);
}

/** Within an expected result, a code span is output, unless it opens a clause that has a result of its own. */
function startsNextCheck(before: string, after: string): boolean {
  if (ONLY_JOINS.test(before) || NEW_STATEMENT.test(before)) return true;
  return NEXT_CLAUSE.test(before) && (startsWithArrow(after) || RESULT_VERB.test(after));
}

function isIdle(lead: string): boolean {
  return lead === '**' || (lead.length <= NEARBY && IDLE_LEAD.test(lead));
}
