import { type CodeSpan, findCodeSpans } from '../../markdown/inline.js';
import { stripEmphasis } from '../../markdown/label.js';
import { ARROW, splitAt } from './arrow.js';
import { isBareCommand, isDataFile, looksLikeCommand } from './command.js';
import type { Check } from './schema.js';

const EXPECTED_WORD =
  '(?:expected|expect)(?: result| output)?[:：]|(?:예상 결과|期待結果|預期|预期)(?:結果|结果)?[:：]?';
const BARE_SEPARATOR = new RegExp(`${ARROW.source}| [—–] |(?<=\\s)\\(?(?:${EXPECTED_WORD})|，`, 'i');
const STARTS_WITH_ARROW = new RegExp(`^[\\s*]{0,5}(?:${ARROW.source})`);
const RESULT_LEAD = new RegExp(
  `^[\\s*]{0,5}(?:${ARROW.source}|[-–—]+(?=\\s)|[:：,，.。;]|を実行し?て?、?)?\\s*(?:\\**(?:${EXPECTED_WORD})\\**)?\\s*`,
  'i',
);
const PARENTHESISED_RESULT = new RegExp(`^\\s?\\(((?:${EXPECTED_WORD})[^()]*)\\)\\.?$`, 'i');
const RESULT_VERB =
  /^\s(?:should|must|still|exits?|pass(?:es)?|succeeds?|fails?|returns?|prints?|shows?|is clean|reports?|finds?)\b/i;
const RUN_VERB = /(?:\b(?:(?:re-?)?run(?:ning)?|execute)|執行|执行|运行|運行|実行|실행)[:：]?\s*$/i;
/** What may stand before a command without saying anything: `Run`, `Build:`, `Then`. */
const IDLE_LEAD =
  /^(?:[^`:：]{1,40}[:：])?\s*(?:(?:then|also|and|the|full|finally,?|(?:re-?)?run(?:ning)?|execute|執行|执行|运行|運行|実行|실행)\s*){0,4}$/i;
const NEGATION = /\b(?:not|never|without|don't|avoid|instead of)\b[^.;]{0,30}$|(?:不要|請勿|请勿|不得)[^。；]{0,10}$/i;
const CONDITION = /^\s(?:only (?:if|when|after)|unless)\b/;
const WORD_AHEAD = /^\s[a-z]/i;
const ONLY_JOINS = /^\s*[,、，;]?\s*(?:and|then|and then|plus|\+|&|和|與|与|及)?\s*$/;
const NEXT_CLAUSE = /(?:[;.,。；，]|\s(?:and|then|also|(?:re-?)?run))\s*$/i;
const JOINING_TAIL = /(?:[\s;,；，]|\b(?:and|then|also|(?:re-?)?run)\b){1,12}$/i;
const FINAL_SEMICOLON = /[;；]$/;
const PROMPT = /^\$ /;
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
    const rest = text.slice(span.end, next?.start);
    // In "`a`, `b` and `c` pass", the result at the end is that of each command.
    if (!next) expected = readResult(rest).replace(FINAL_SEMICOLON, '');
    else if (!ONLY_JOINS.test(rest)) expected = readResult(rest.replace(JOINING_TAIL, ''));
    checks.push({ command: span.value.trim().replace(PROMPT, ''), expected });
  }
  const lead = stripEmphasis(text.slice(0, first.start)).trim();
  const [opening] = checks.reverse();
  if (opening && !isIdle(lead)) opening.expected = `${opening.expected} (${lead} …)`.trim();
  return checks;
}

/** What follows a command, without the arrow or the word that introduces it. */
export function readResult(text: string): string {
  return (PARENTHESISED_RESULT.exec(text)?.[1] ?? text).replace(RESULT_LEAD, '').trim();
}

export function startsWithArrow(text: string): boolean {
  return STARTS_WITH_ARROW.test(text);
}

function readBareCheck(text: string): Check | undefined {
  if (text.startsWith('`')) return undefined;
  const [written, expected] = splitAt(text, BARE_SEPARATOR) ?? [text, ''];
  const command = written.replace(PROMPT, '');
  return isBareCommand(command) ? { command, expected: readResult(expected) } : undefined;
}

function findCommands(text: string, trustBackticks: boolean): CodeSpan[] {
  const commands: CodeSpan[] = [];
  for (const span of findCodeSpans(text)) {
    const previous = commands.at(-1);
    const before = stripEmphasis(text.slice(Math.max(previous?.end ?? 0, span.start - NEARBY), span.start));
    const after = text.slice(span.end, span.end + NEARBY);
    const code = span.value.trim().replace(PROMPT, '');
    if (code === '' || NEGATION.test(before)) continue;
    const opensLine = !previous && span.start <= NEARBY && isIdle(before.trim());
    const isInCheckForm = opensLine && (startsWithArrow(after) || (span.start === 0 && after === ''));
    const isTrusted = trustBackticks && isInCheckForm && !isDataFile(code);
    const isPlaced = previous ? startsNextCheck(before, after) : isMeantToRun(code, before, after, opensLine);
    if (isTrusted || (isPlaced && looksLikeCommand(code))) commands.push(span);
  }
  return commands;
}

/** A sentence may also only mention a command, or be about a script: "`build.sh` applies the patch". */
function isMeantToRun(code: string, before: string, after: string, opensLine: boolean): boolean {
  if (startsWithArrow(after) || RUN_VERB.test(before)) return true;
  if (opensLine) return code.includes(' ') || !WORD_AHEAD.test(after) || RESULT_VERB.test(after);
  return NEXT_CLAUSE.test(before) && RESULT_VERB.test(after);
}

/** Within an expected result, a code span is output, unless it opens a clause that has a result of its own. */
function startsNextCheck(before: string, after: string): boolean {
  return ONLY_JOINS.test(before) || (NEXT_CLAUSE.test(before) && (startsWithArrow(after) || RESULT_VERB.test(after)));
}

function isIdle(lead: string): boolean {
  return lead === '**' || (lead.length <= NEARBY && IDLE_LEAD.test(lead));
}
