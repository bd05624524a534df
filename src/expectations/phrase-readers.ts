import type { Claim, Range, Stream, TestTally, TextClaim } from './claim.js';
import { type Literal, toPattern } from './literals.js';
import { COUNTER, NUMBER_WORDS } from './vocabulary.js';

/** The named groups of the phrase that matched, and the whole `clause`. */
export type Groups = Record<string, string | undefined>;

/** `undefined`: these words are not that phrase after all. */
export type Reader = (groups: Groups, literal: Literal | undefined) => Claim[] | undefined;

/** One word after "prints" that describes the output more likely than it quotes it. */
const DESCRIBES_OUTPUT =
  /^(?:usage|help|version|json|yaml|something|anything|it|empty|unchanged|identical|correct|valid|success|errors?|warnings?|\w+ly|results?|matches|<.*>)$/i;
const BETWEEN_TOPIC_WORDS = / (?:and )?/;
const NEW = /\b(?:new|added|updated)\b/i;
const ENDS_IN_COUNTER = new RegExp(`${COUNTER}$`);
/** A file or a folder, spelt as git would print it. */
const PLAIN_PATH = /^\.?\w[\w-]*[./][\w./-]*$/;
const NAMES_FILE = /file|folder|directory/i;
const IN_FOLDER_WITH_ENDING = /\/(?:[\w.-]*\.[a-z]+)?$/;
const IS_ERROR_NAME = /^(?:[\w.]+(?:Error|Exception)|E[A-Z]{4,}|ERR_[A-Z_]+|[A-Z]+\d{4})$/;

export function rangeOf({ count, exact, total, least, plus, over, most }: Groups): Range {
  const digits = (count ?? exact ?? total ?? '').toLowerCase().replaceAll(',', '');
  const value = NUMBER_WORDS.includes(digits) ? NUMBER_WORDS.indexOf(digits) : Number(digits);
  if (least || plus || over) return { min: over ? value + 1 : value, max: Infinity };
  return { min: most ? 0 : value, max: value };
}

export function countOf(tally: TestTally): (groups: Groups) => Claim[] {
  return (groups) => [{ kind: 'test-count', tally, range: rangeOf(groups) }];
}

/** A number alone is more likely what the command prints: `at least 6` and `0건` are counts. */
export function readBareCount(groups: Groups): Claim[] | undefined {
  const isCount =
    groups.least || groups.over || groups.most || groups.plus || ENDS_IN_COUNTER.test(groups.clause ?? '');
  return isCount ? [{ kind: 'test-count', tally: 'passed', range: rangeOf(groups), bare: true }] : undefined;
}

/** As in "including 4 new parser tests in `test/a.js`". A run with fewer tests than that cannot hold them. */
export function readNewTests(groups: Groups, literal: Literal | undefined): Claim[] {
  const { count, including, fails, inFile } = groups;
  const stated = count ? rangeOf(groups) : { min: 1, max: Infinity };
  const range = including ? { ...stated, max: Infinity } : stated;
  const topic = [
    ...(groups.topic?.trim().split(BETWEEN_TOPIC_WORDS) ?? []),
    ...(literal && !inFile ? [literal.value] : []),
  ];
  const tests: Claim = {
    kind: 'new-tests',
    range,
    ...(fails && { fail: true }),
    ...(inFile && { file: literal?.value }),
  };
  if (fails) return [{ kind: 'tests-fail', topic }, tests];
  const enough = countOf('passed')({ count: String(stated.min), least: 'at least' });
  return [{ kind: 'tests-pass', topic }, ...(count ? enough : []), tests];
}

/** `200-220 lines`. With "about", a count outside the range is for a reader. */
export function readLineRange({ min = '', max = '', leeway }: Groups): Claim[] {
  const lines: Claim = { kind: 'matches', range: { min: Number(min), max: Number(max) }, lines: true };
  return leeway ? [lines, { kind: 'leeway', text: leeway }] : [lines];
}

/** `three "OK" lines`. */
export function readEqualLines(groups: Groups, literal: Literal | undefined): Claim[] | undefined {
  const each = text('every-line')(groups, literal);
  return each && [...each, { kind: 'matches', range: rangeOf(groups), lines: true }];
}

export function readUnchanged(_groups: Groups, literal: Literal | undefined): Claim[] | undefined {
  return literal && PLAIN_PATH.test(literal.value) ? [{ kind: 'no-changes', path: literal.value }] : undefined;
}

/** `user.name` and `a/b` may be a field and a branch, unless the words say that they are files. */
export function readExists({ clause = '' }: Groups, literal: Literal | undefined): Claim[] | undefined {
  const path = literal?.value ?? '';
  const isFile = NAMES_FILE.test(clause) || IN_FOLDER_WITH_ENDING.test(path);
  return isFile && PLAIN_PATH.test(path) ? [{ kind: 'exists', path }] : undefined;
}

export function readFailedImport(_groups: Groups, literal: Literal | undefined): Claim[] | undefined {
  return literal?.value ? [{ kind: 'failure' }, { kind: 'missing', names: [literal.value] }] : undefined;
}

export function noOutput(groups: Groups): Claim[] {
  return [{ kind: 'no-output', stream: streamOf(groups) }];
}

export function text(where: TextClaim['where']): Reader {
  return (groups, literal) =>
    literal?.kind === 'text' && literal.value !== ''
      ? [{ kind: 'text', where, text: literal.value, stream: streamOf(groups) }]
      : undefined;
}

/** In backticks, `/usr/lib/` is a path unless the verb is "matches". */
export function readPattern({ clause = '', stream, not }: Groups, literal: Literal | undefined): Claim[] | undefined {
  const meant = literal?.kind === 'pattern' || clause.toLowerCase().includes('match');
  const pattern = literal && meant && !stream ? toPattern(literal.value) : undefined;
  return pattern && [{ kind: 'pattern', pattern, ...(not && { absent: true }) }];
}

export function readUnquoted({ word = '' }: Groups): Claim[] | undefined {
  return DESCRIBES_OUTPUT.test(word) ? undefined : [{ kind: 'text', where: 'line', text: word, stream: 'either' }];
}

export function readNamedError({ name, leeway }: Groups, literal: Literal | undefined): Claim[] | undefined {
  const pattern = literal?.kind === 'pattern' ? toPattern(literal.value) : undefined;
  const rest: Claim[] = leeway ? [{ kind: 'leeway', text: leeway }] : [];
  if (pattern) return [{ kind: 'failure' }, { kind: 'pattern', pattern }, ...rest];
  // The phrases ignore case, but only its capitals tell ENOENT from "error".
  const error = name !== undefined && IS_ERROR_NAME.test(name) ? name : literal?.value;
  return error
    ? [{ kind: 'failure' }, { kind: 'text', where: 'within', text: error, stream: 'either', isError: true }, ...rest]
    : undefined;
}

/** A topic such as "updated" is not in the names of the tests. */
export function topicOf(kind: 'tests-pass' | 'tests-fail'): Reader {
  return ({ topic = '', clause = '' }) =>
    NEW.test(topic)
      ? [
          { kind, topic: [] },
          { kind: 'unread', text: clause },
        ]
      : [{ kind, topic: topic.trim().split(BETWEEN_TOPIC_WORDS) }];
}

function streamOf({ stream, onStream }: Groups): Stream {
  const name = (stream ?? onStream)?.toLowerCase();
  return name === 'stdout' || name === 'stderr' ? name : 'either';
}
