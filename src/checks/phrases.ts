import type { Claim } from './claim.js';
import { type Literal, literalAt, PLACEHOLDER } from './literals.js';
import {
  countOf,
  type Groups,
  noOutput,
  type Reader,
  rangeOf,
  readBareCount,
  readExists,
  readFailedImport,
  readNamedError,
  readNewTests,
  readPattern,
  readTopic,
  readUnchanged,
  readUnquoted,
  text,
} from './phrase-readers.js';
import * as words from './vocabulary.js';

const { ALL, CONTAINS, ERRORS, EXIT_CODE, FAILS, MATCHES, NO, NONE, OUTPUT, PASSES, PRINTS, TESTS, WARNINGS, WORK } =
  words;

const NUMBER = `(?:\\d+(?:,\\d{3})*|${words.NUMBER_WORDS.join('|')})`;
const COUNT = `(?:(?<least>at least|≥|>=|최소|至少) ?|(?<over>more than|>) ?|(?<most>at most|≤|<=) ?|exactly |all (?:the )?)?(?<count>${NUMBER})${words.COUNTER}?(?<plus>\\+| or more| ?이상|以上)?`;
const LITERAL = `(?<literal>${PLACEHOLDER})`;
const STREAM = '(?:(?:the )?(?:output|(?<stream>stdout|stderr)) )?';
const ON_STREAM = '(?: (?:on|to|in) (?:the output|(?<onStream>stdout|stderr)))?';
const THE_TESTS = `(?:${ALL} ?)?(?:${words.WHICHEVER_TESTS} ?){0,3}${TESTS} ?(?:${ALL} ?)?`;
const THE_WORK = `(?:${ALL} ?)?(?:the )?(?:${WORK} ?)?(?:${ALL} ?)?`;
const TOPIC = `(?:all )?(?:the )?(?<topic>(?:(?!${words.QUALIFIERS} )[a-z][\\w-]* ){1,3})`;
const THE_FILE = '(?:the )?(?:(?:file|folder|directory) )?';
const FOUND = '(?: (?:found|present|reported|remain(?:ing)?|left))?';
const none = (noun: string) =>
  `(?:(?:returns|finds|reports|prints|shows|produces|with) )?${NO} ?${noun}${FOUND}|${noun} ?${NONE}`;

const ERROR_NAME = '(?<name>(?:[a-z_.]+(?:Error|Exception)|E[A-Z]{4,}|ERR_[A-Z_]+|(?:TS|CS|E)\\d{4}))';

const SUCCESS: Claim = { kind: 'success' };
const FAILURE: Claim = { kind: 'failure' };
const TESTS_PASS: Claim = { kind: 'tests-pass', topic: [] };
const NO_ERRORS: Claim = { kind: 'no-diagnostics', level: 'error' };
const NO_WARNINGS: Claim = { kind: 'no-diagnostics', level: 'warning' };

/** Each row must match a whole clause, so that no word goes unread. The first that does is the reading. */
const PHRASES: [source: string, reading: Claim[] | Reader][] = [
  [
    `${THE_WORK}${EXIT_CODE} ?[:=]? ?(?<count>${NUMBER})${words.ENDS}?`,
    (groups) => [{ kind: 'exit', code: rangeOf(groups).min }],
  ],
  [
    `${EXIT_CODE}:? ?${words.NON_ZERO}(?: (?:exit )?(?:code|status))?|(?:an? )?${words.NON_ZERO}(?: ?${EXIT_CODE})?`,
    [FAILURE],
  ],
  [
    `${THE_TESTS}${PASSES}|${PASSES} ${THE_TESTS}|${none(`(?:test )?fail(?:ures?|ed|ing)(?: ${TESTS})?`)}|no regressions?(?: from (?:the|this)(?: [\\w-]+){1,2})?`,
    [TESTS_PASS],
  ],
  [
    `${THE_WORK}${PASSES}(?: successfully)?|returns success|successful ${WORK}|${THE_WORK}(?:does not|doesn't|not) fail`,
    [SUCCESS],
  ],
  [
    `${THE_WORK}(?:runs|compiles?|builds?|type-?checks?|completes?|finish(?:es)?|installs?)(?: successfully)?|${THE_WORK}(?:exits|runs|completed) (?:successfully|cleanly|normally)`,
    [SUCCESS],
  ],
  [`(?:${THE_WORK}(?:pass(?:es)?|compiles|builds) )?clean(?:ly)?|${THE_WORK}clean|clean ${WORK}`, [{ kind: 'clean' }]],
  [
    `(?:${words.WHICHEVER_TESTS} ?){0,2}${TESTS} ?${FAILS}|(?:an? )?(?:failing|red) ${TESTS}`,
    [{ kind: 'tests-fail', topic: [] }],
  ],
  [`(?:the )?(?:${WORK} ?)?${FAILS}|errors out`, [FAILURE]],

  [
    `(?:${TESTS}:? ?)?${COUNT} ?(?:${TESTS} ?)?(?:${ALL} ?)?${PASSES}(?: ${TESTS})?(?: in [\\d.x]+m?s)?`,
    countOf('passed'),
  ],
  [
    `(?:reports )?(?<count>\\d+) ?(?:/|of|out of) ?\\k<count>(?: ${TESTS})?(?: ${PASSES})?(?: ${TESTS})?`,
    (groups) => [...countOf('passed')(groups), TESTS_PASS],
  ],
  [`(?:${TESTS}:? ?)?${COUNT} ?(?:${TESTS} ?)?${FAILS}(?: ${TESTS})?|(?<exact>[1-9]\\d*) errors?`, countOf('failed')],
  [`${COUNT} (?:${TESTS} )?(?:skipped|ignored|pending)`, countOf('skipped')],
  [
    `${COUNT} (?:${TESTS}(?: run| ran| in total)?|total)|ran (?<exact>\\d+) ${TESTS}|total(?: ${TESTS})?:? (?<total>\\d+)`,
    countOf('total'),
  ],
  ['(?:[#ℹ] )?pass(?:ed)?:? (?<count>\\d+)', countOf('passed')],
  ['(?:[#ℹ] )?fail(?:ed)?:? (?<count>\\d+)', countOf('failed')],
  [`(?:(?:prints|returns) )?${COUNT}`, readBareCount],
  [`no (?:${TESTS} )?skip(?:s|ped)(?: ${TESTS})?`, () => countOf('skipped')({ count: '0' })],

  [
    none(`(?:${ERRORS} (?:or|and|nor) ${WARNINGS}|${WARNINGS} (?:or|and|nor) ${ERRORS}|errors/warnings)`),
    [NO_ERRORS, NO_WARNINGS],
  ],
  [none(`(?:${ERRORS}|problems|issues|violations)`), [NO_ERRORS]],
  [none(WARNINGS), [NO_WARNINGS]],
  [
    `${none('(?:diffs?|differences?|(?:uncommitted )?changes)')}|clean working (?:tree|directory)|working (?:tree|directory) clean|nothing to commit|(?:the )?files identical`,
    [{ kind: 'no-changes' }],
  ],
  [`${LITERAL} (?:is |remains |stays )?un(?:changed|modified|touched)`, readUnchanged],
  [`${THE_FILE}exists`, [{ kind: 'exists' }]],
  [`${THE_FILE}${LITERAL} exists`, readExists],
  [
    `(?:${none(OUTPUT)}|(?:(?:prints|outputs|returns) )?nothing(?: (?:is )?printed)?)${ON_STREAM}|silent(?:ly)?`,
    noOutput,
  ],
  ['(?:empty|no) (?<stream>stdout|stderr)', noOutput],
  [`${STREAM}(?:is |be )?empty(?: output)?`, noOutput],
  [
    `${none(MATCHES)}|finds nothing|nothing (?:found|matches)|not found|none${FOUND}`,
    [{ kind: 'matches', range: { min: 0, max: 0 } }],
  ],
  [
    `(?:(?:returns|finds|shows|prints) )?${COUNT} ?(?:${MATCHES}|(?<lines>lines?))${FOUND}`,
    (groups) => [{ kind: 'matches', range: rangeOf(groups), ...(groups.lines && { lines: true }) }],
  ],
  [
    `(?:(?:returns|finds|shows) )?(?:an? )?${MATCHES}${FOUND}|found|present`,
    [{ kind: 'matches', range: { min: 1, max: Infinity } }],
  ],

  [
    `${STREAM}(?<not>(?:does not|doesn't|not) )?(?:match(?:es|ing)?|${PRINTS}|${CONTAINS}):? (?:the )?(?:regexp? |pattern )?${LITERAL}`,
    readPattern,
  ],
  [
    `(?<stream>stdout|stderr)?(?: is)?:? ?${LITERAL}`,
    ({ stream }, literal) => (stream ? text('line')({ stream }, literal) : undefined),
  ],
  [`${PRINTS}:? (?:exactly|only|just):? ${LITERAL}${ON_STREAM}`, text('all')],
  [`${STREAM}(?:starts|begins) with ${LITERAL}`, text('start')],
  [`${STREAM}ends with ${LITERAL}`, text('end')],
  [`(?:every|each) (?:line|entry) (?:is |says |starts with )?${LITERAL}`, text('every-line')],
  [`any ${LITERAL} (?:output )?means .*`, text('nowhere')],
  [`${PRINTS}:? ?(?:the line )?${LITERAL}${ON_STREAM}`, text('line')],
  [`${LITERAL} ?${words.IS_PRINTED}`, text('line')],
  [`(?<word>-?[\\d.]+) ?${words.IS_PRINTED}`, readUnquoted],
  [`${OUTPUT}:? ?(?<word>-?[\\d.]+)`, readUnquoted],
  [
    `${STREAM}(?:${OUTPUT})?${CONTAINS}:? ?${LITERAL}${ON_STREAM}|(?<found>${PLACEHOLDER}) (?:appears )?in the output`,
    text('within'),
  ],
  [
    `${STREAM}(?:(?:does not|doesn't|not) (?:${CONTAINS}|print)|contains no) ${LITERAL}|no (?<found>${PLACEHOLDER}) in (?:the )?output`,
    text('nowhere'),
  ],
  [`(?:prints?|outputs?|output is|output:|출력:?) (?<word>[^\\s\\uE000-\\uF8FF]+)`, readUnquoted],
  [
    `(?:throws|raises|${FAILS} with):? (?:an? |the )?(?:error |message )?(?:${ERROR_NAME}|${LITERAL})(?: error)?(?: (?<leeway>or(?: [a-z]+){1,3}))?`,
    readNamedError,
  ],
  [`(?:errors?|${FAILS}) importing ${LITERAL}`, readFailedImport],
  [`(?:an? )?${ERROR_NAME}(?: ?(?:로|으로|で) ?${FAILS})?`, readNamedError],

  [`including ${TOPIC}${TESTS}`, (groups) => readTopic(groups, 'tests-pass')],
  [`${THE_TESTS}${PASSES} across (?<topic>[\\w.-]+(?: and [\\w.-]+)?)`, (groups) => readTopic(groups, 'tests-pass')],
  [`(?:including )?(?:the )?${COUNT} new ${TESTS}(?: ${PASSES})?`, readNewTests],
  [`${TOPIC}${TESTS} ${PASSES}`, (groups) => readTopic(groups, 'tests-pass')],
  [`${TOPIC}${TESTS} ${FAILS}`, (groups) => readTopic(groups, 'tests-fail')],
];

let compiled: [RegExp, Claim[] | Reader][] | undefined;

/** What a clause says, if all of it is one known phrase. */
export function readPhrase(clause: string, literals: Literal[]): Claim[] | undefined {
  compiled ??= PHRASES.map(([source, reading]) => [new RegExp(`^(?:${source})$`, 'i'), reading]);
  for (const [pattern, reading] of compiled) {
    const match = pattern.exec(clause);
    if (!match) continue;
    const groups: Groups = match.groups ?? {};
    const literal = literalAt(groups.literal ?? groups.found ?? '', literals);
    const claims = Array.isArray(reading) ? reading : reading({ ...groups, clause }, literal);
    if (claims) return claims;
  }
  return undefined;
}
