import { type CodeSpan, findCodeSpans } from '../../markdown/inline.js';
import { stripEmphasis } from '../../markdown/label.js';
import { startsWithArrow } from './arrow.js';
import { readBareCheck } from './bare-check.js';
import { areAlike, hasCommandShape, isDataFile, looksLikeCommand, PROMPT, setsShellState } from './command.js';
import { isPlainSuccess, RUN_WORD, readResult, startsWithResultVerb } from './result.js';
import type { Check } from './schema.js';
import { joinShellState } from './shell-state.js';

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
const CJK_AND = '(?:[并並]且?|而?且|以及|그리고|및|かつ|および|及び)';
const CJK_THEN = '(?:然[后後]|再|その後|次に)';
const ONLY_JOINS = new RegExp(
  `^\\s*[,、，;]?\\s*(?:(?:and then|then|and)(?: run)?|followed by|plus|\\+|&{1,2}|[和與与及와과と]|${CJK_AND}|${CJK_THEN})?\\s*$`,
);
const SEQUENCE = new RegExp(`then|followed|&&|${CJK_THEN}`);
const SAID_OF_EACH = /\b(?:both|each)\b|^all (?!\d|tests)|모두|둘 다|両方|ともに|均|都/i;
/** A text or a count of tests, which two different commands would hardly both give. */
const OWN_OUTPUT =
  /^(?:`|(?:prints|outputs|shows|returns) (?!no)|output |(?:all )?(?:\d+|tests)\b(?! errors| warnings))/i;
/** "And", as the ending of a Korean or Japanese verb. */
const AND_ENDING = '(?:하고|하며|して?)';
const NEXT_CLAUSE = new RegExp(
  `(?:[;.,。；，、]|\\s(?:and|then|also|(?:re-?)?run)|${CJK_AND}|${CJK_THEN}|${AND_ENDING})\\s*$`,
  'i',
);
const NEW_STATEMENT = /(?:；|<br>|\. Also run)\s*$/;
const JOINING_TAIL = new RegExp(
  `(?:[\\s;,；，、]|<br>|\\b(?:and|then|also|(?:re-?)?run)\\b|${CJK_AND}|${CJK_THEN}|${AND_ENDING}){1,12}$`,
  'i',
);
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
  for (const [at, span] of [...commands.entries()].reverse()) {
    const command = span.value.trim().replace(PROMPT, '');
    const rest = text.slice(span.end, commands[at + 1]?.start).replace(CLOSING_PARENTHESIS, '');
    const next = checks.at(-1);
    if (!next) checks.push({ command, expected: readResult(rest).replace(FINAL_SEMICOLON, '') });
    else if (ONLY_JOINS.test(rest)) checks.push({ command, expected: shareResult(command, rest, next) });
    else checks.push({ command, expected: readResult(rest.replace(JOINING_TAIL, '')) });
  }
  const lead = stripEmphasis(text.slice(0, first.start)).trim().replace(OPENING_PARENTHESIS, ':');
  const joined = joinShellState(checks.reverse()).filter((check) => check !== undefined);
  const [opening] = joined;
  if (opening && !isIdle(lead)) opening.expected = `${opening.expected} (${lead} …)`.trim();
  return joined;
}

/** Whether a line is a check from its first word on, and not a sentence that mentions a command. */
export function startsWithCommand(text: string): boolean {
  return (text.startsWith('`') || !text.includes('`')) && readCheckLine(text, false)[0]?.command !== null;
}

/** In "`a` and `b` pass" the result is that of each command. In "`a`, then `b` prints 1", `a` need only succeed. */
function shareResult(command: string, joint: string, next: Check): string {
  const { expected } = next;
  if (setsShellState(command)) return '';
  if (isPlainSuccess(expected) || SAID_OF_EACH.test(expected)) return expected;
  const isOfLast = SEQUENCE.test(joint) || (OWN_OUTPUT.test(expected) && !areAlike(command, next.command ?? ''));
  return isOfLast ? '' : expected;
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
  if (opensLine) return code.includes(' ') || !WORD_AHEAD.test(after) || startsWithResultVerb(after);
  return NEXT_CLAUSE.test(before) && startsWithResultVerb(after);
}

/** Within an expected result, a code span is output, unless it opens a clause that has a result of its own. */
function startsNextCheck(before: string, after: string): boolean {
  if (ONLY_JOINS.test(before) || NEW_STATEMENT.test(before)) return true;
  return NEXT_CLAUSE.test(before) && (startsWithArrow(after) || startsWithResultVerb(after));
}

function isIdle(lead: string): boolean {
  return lead === '**' || (lead.length <= NEARBY && IDLE_LEAD.test(lead));
}
