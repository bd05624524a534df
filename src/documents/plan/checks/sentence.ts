import { isUnfinished } from '../../../checks/shell/command-line.js';
import { type CodeSpan, type Inline, joinInline, sliceInline, spansOf } from '../../markdown/inline.js';
import { dropBold } from '../../markdown/label.js';
import { pattern, phrase } from '../words.js';
import { ARROW, CLEAR_ARROW, STARTS_WITH_ARROW, splitAt } from './arrow.js';
import {
  checksCode,
  isBareCommand,
  isKnownCommand,
  kindsIn,
  mayBeCommand,
  onlyPrepares,
  onlyReports,
  PROMPT,
  startsAsCommand,
} from './commands.js';
import { runIn, takeFolder } from './folder.js';
import { quoteLead, RESULT_VERB, readResult } from './results.js';

/** The commands of one sentence. `lead` is the words before the first, and `tail` those after the last. */
export interface Sentence {
  checks: { command: string; expected: string }[];
  lead: string;
  tail: string;
}

const RUN = phrase('run');
const JOINT = phrase('and', 'andThen');
const CLAUSE_BREAK = /[.,;:—–]\**(?:\s|$)|[：，。；]|\*\*\s| - /;
/** What may stand before a command in its clause without saying anything: "Run", "Then verify that". */
const IDLE_WORDS = pattern`^[\s*]*(?:${phrase('and', 'andThen', 'filler', 'run', 'confirm')}\s*){0,4}\**$`;
const NAMES_WHAT_IS_RUN = pattern`^(?:\S+ )?${RUN}(?: [\w-]+){0,4}$`;
const ENDS_IN_RUN = pattern`${RUN}[:：]?\s*$`;
const NEGATION = pattern`${phrase('not')}[^.;:。；：]{0,30}$`;
const WORD_AHEAD = /^\s[a-z]/i;
const ENDS_OR_BREAKS = /^\.?$|^ [-–—(]/;
const ONLY_JOINS = pattern`^\s*[,、，;]?\s*(?:${JOINT}(?: ${RUN})?|${phrase('nounAnd')}|\+|&{1,2})?\s*$`;
const SEQUENCE = pattern`${phrase('andThen')}|&&`;
const NEXT_CLAUSE = pattern`(?:[;.,。；，、]|<br>|${JOINT}|${RUN})\s*$`;
const NEXT_SENTENCE = /[;.。；]\s*$/;
const JOINING_TAIL = pattern`(?:[\s;,；，、]|<br>|${JOINT}|${RUN}){1,12}$`;
const CLOSING_MARK = /^\)|^\*\*/;
const WORDS_AND_COLON = /(?:\S \S|[^ -~]).*[:：]$/;
/** Copying a rendered code block can run its language into its first word. */
const BARE_LEAD = pattern`^(?:\$ |${RUN} ?|bash(?=[a-z.]))`;
const BARE_END = pattern`${CLEAR_ARROW.source}| [—–] | (?=\(${phrase('expect')})|，`;
const PUNCTUATION = /[,:] | - | (?=\()/;
const NEARBY = 120;
const MAX_SPANS = 50;

export function readSentence(line: Inline): Sentence | undefined {
  return readBare(line) ?? readSpans(line);
}

/** Whether a line is a check from its first word on, and not a sentence that mentions a command. */
export function startsWithCommand(line: Inline): boolean {
  return readSentence(line)?.lead === '';
}

/** Whether the words after a command go on with a sentence about it, and are no result. */
export function describes(after: string): boolean {
  return WORD_AHEAD.test(after) && !RESULT_VERB.test(after);
}

/** A command without backticks runs from the start of its line to the arrow. A script that lost its fence has several lines. */
function readBare({ text }: Inline): Sentence | undefined {
  const lines = text.replace(BARE_LEAD, '').split('\n');
  if (!startsAsCommand(lines[0] ?? '')) return undefined;
  const last = joinInline(lines.pop() ?? '');
  const [end, tail] = splitAt(last, BARE_END) ?? splitAt(last, ARROW) ?? splitAfterChecker(last) ?? [last.text, ''];
  const command = [...lines, end].join('\n');
  if (!isBareCommand(lines[0] ?? end) || isUnfinished(command)) return undefined;
  return { checks: [{ command, expected: readResult(tail) }], lead: '', tail: '' };
}

/** The arguments of a command that tests, builds or lints hold no prose, so punctuation ends it too: "npm test, all green". */
function splitAfterChecker(line: Inline): [string, string] | undefined {
  const halves = splitAt(line, PUNCTUATION);
  return halves && !line.text.includes('`') && checksCode(halves[0]) ? halves : undefined;
}

function readSpans(line: Inline): Sentence | undefined {
  const spans = findCommands(line);
  const [first] = spans;
  if (!first) return undefined;
  const lead = takeFolder(sliceInline(line, 0, first.start).text, 'before');
  const parts = spans.map((span, at) => {
    const after = line.text.slice(span.end, spans[at + 1]?.start).replace(CLOSING_MARK, '');
    return { command: codeOf(span), expected: '', ...takeFolder(after, 'after') };
  });
  let stated = '';
  for (const [at, part] of [...parts.entries()].reverse()) {
    const next = parts[at + 1];
    const isJoined = next !== undefined && ONLY_JOINS.test(part.text);
    if (!isJoined) stated = readResult(next ? part.text.replace(JOINING_TAIL, '') : part.text);
    else part.folder ??= next.folder;
    part.expected = !isJoined || sharesResult(part) ? stated : '';
  }
  const checks = parts.map(({ command, expected, folder }) => runIn(folder ?? lead.folder, { command, expected }));
  const words = lead.text.trim().replace(/ ?\($/, ':');
  const opening = checks.find(({ command }) => !onlyPrepares(command));
  if (opening && saysMore(words, opening))
    opening.expected = `${opening.expected} ${quoteLead(dropBold(joinInline(words)).text)}`.trim();
  return { checks, lead: words === '**' ? '' : words, tail: parts.at(-1)?.text ?? '' };
}

/** In "`a` and `b` pass" the result is that of each. A build, or a command before "then", only has to succeed. */
function sharesResult({ command, text }: { command: string; text: string }): boolean {
  return !SEQUENCE.test(text) && !kindsIn(command).every((kind) => kind === 'builds' || kind === 'prepares');
}

/** In "No callers remain: `grep -r old src`", the words are the result, and the success of grep says the opposite. */
function saysMore(lead: string, { command, expected }: Sentence['checks'][number]): boolean {
  const clause = clauseOf(lead);
  if (!IDLE_WORDS.test(clause)) return !NAMES_WHAT_IS_RUN.test(clause);
  return expected === '' && WORDS_AND_COLON.test(lead) && onlyReports(command);
}

function findCommands(line: Inline): CodeSpan[] {
  const commands: CodeSpan[] = [];
  for (const span of spansOf(line).slice(0, MAX_SPANS)) {
    const code = codeOf(span);
    if (span.start > 0 && !mayBeCommand(code, false)) continue;
    const previous = commands.at(-1);
    const written = line.text.slice(Math.max(previous?.end ?? 0, span.start - NEARBY), span.start);
    const before = takeFolder(written, previous ? 'after' : 'before').text;
    const after = takeFolder(line.text.slice(span.end, span.end + NEARBY).replace(CLOSING_MARK, ''), 'after').text;
    if (!mayBeCommand(code, STARTS_WITH_ARROW.test(after)) || NEGATION.test(before)) continue;
    if ((previous ? isFurther : isFirst)(code, before, after)) commands.push(span);
  }
  return commands;
}

/**
 * A command opens its clause, and only a result follows it. A known one that changes nothing may be followed by any
 * words, and one that tests, builds or lints may stand anywhere.
 */
function isFirst(code: string, before: string, after: string): boolean {
  const isKnown = isKnownCommand(code);
  const hasArguments = code.includes(' ');
  const opensLine = IDLE_WORDS.test(clauseOf(before)) && !before.includes('`');
  if (!opensLine && !ENDS_IN_RUN.test(before)) return isKnown && hasArguments && checksCode(code);
  if (STARTS_WITH_ARROW.test(after)) return true;
  const isWhole = !describes(after);
  if (hasArguments) return isWhole || (isKnown && !kindsIn(code).some((kind) => kind === 'works' || kind === 'risky'));
  // One word may as well be a name.
  if (ENDS_IN_RUN.test(before)) return isWhole;
  return isKnown ? ENDS_OR_BREAKS.test(after) || RESULT_VERB.test(after) : before + after === '' && !code.includes('.');
}

/** Within a result, a code span is output, unless it opens a clause and has a result of its own, or tests, builds or lints. */
function isFurther(code: string, before: string, after: string): boolean {
  if (!code.includes(' ') && !isKnownCommand(code)) return false;
  if (ONLY_JOINS.test(before)) return true;
  if (!NEXT_CLAUSE.test(before)) return false;
  if (NEXT_SENTENCE.test(before) && checksCode(code)) return true;
  return (
    STARTS_WITH_ARROW.test(after) || (isKnownCommand(code) && (RESULT_VERB.test(after) || ENDS_IN_RUN.test(before)))
  );
}

function clauseOf(lead: string): string {
  return lead.split(CLAUSE_BREAK).at(-1) ?? '';
}

function codeOf({ value }: CodeSpan): string {
  return value.trim().replace(PROMPT, '');
}
