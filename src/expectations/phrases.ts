import type { Claim } from './claim.js';
import { type Literal, literalAt, PLACEHOLDER } from './literals.js';
import {
  countOf,
  type Groups,
  noOutput,
  type Reader,
  rangeOf,
  readBareCount,
  readEqualLines,
  readExists,
  readFailedImport,
  readLineRange,
  readNamedError,
  readNewTests,
  readPattern,
  readUnchanged,
  readUnquoted,
  text,
  topicOf,
} from './phrase-readers.js';
import * as words from './vocabulary.js';

const {
  ALL,
  CONTAINS,
  ERRORS,
  EXIT_CODE,
  FAILS,
  MATCHES,
  NO,
  NON_ZERO,
  NONE,
  OUTPUT,
  PASSES,
  PRINTS,
  TEST_CASES,
  TESTS,
  WARNINGS,
  WORK,
} = words;

const NUMBER = `(?:\\d+(?:,\\d{3})*|${words.NUMBER_WORDS.join('|')})`;
const COUNT = `(?:(?<least>at least|≥|>=|최소|至少) ?|(?<over>more than|>) ?|(?<most>at most|≤|<=) ?|exactly |all (?:the )?)?(?<count>${NUMBER})${words.COUNTER}?(?<plus>\\+| or more| ?이상|以上)?`;
const LITERAL = `(?<literal>${PLACEHOLDER})`;
const STREAM = '(?:(?:the )?(?:output|(?<stream>stdout|stderr)) )?';
const ON_STREAM = '(?: (?:on|to|in) (?:the output|(?<onStream>stdout|stderr)))?';
const THE_TESTS = `(?:${ALL} ?)?(?:${words.WHICHEVER_TESTS} ?){0,3}${TESTS} ?(?:${ALL} ?)?`;
const THE_WORK = `(?:${ALL} ?)?(?:the )?(?:${WORK} ?)?(?:${ALL} ?)?`;
const TOPIC_WORDS = `(?:(?!${words.QUALIFIERS} )[a-z][\\w-]* ){1,3}`;
const TOPIC = `(?:all )?(?:the )?(?<topic>${TOPIC_WORDS})`;
const THE_FILE = '(?:the )?(?:(?:file|folder|directory) )?';
const CHANGED = '(?:changed|modified|touched)';
const FOUND = '(?: (?:found|present|reported|remain(?:ing)?|left))?';
const none = (noun: string) =>
  `(?:(?:returns|finds|reports|prints|shows|produces|with) )?${NO} ?${noun}${FOUND}|${noun} ?${NONE}`;

const ERROR_NAME = '(?<name>(?:[a-z_.]+(?:error|exception)|e[a-z]{4,}|err_[a-z_]+|(?:ts|cs|e)\\d{4}))';
const THROWS = `(?:throws|raises|${FAILS} with):? (?:an? |the )?(?:error |message )?`;
const OR_SIMILAR = '(?: error)?(?: (?<leeway>or(?: [a-z]+){1,3}))?';

const SUCCESS: Claim = { kind: 'success' };
const FAILURE: Claim = { kind: 'failure' };
const TESTS_PASS: Claim = { kind: 'tests-pass', topic: [] };
const NO_ERRORS: Claim = { kind: 'no-diagnostics', level: 'error' };
const NO_WARNINGS: Claim = { kind: 'no-diagnostics', level: 'warning' };
const NO_MATCHES: Claim = { kind: 'matches', range: { min: 0, max: 0 } };
const IN_SCOPE: Claim = { kind: 'in-scope' };
const NO_CHANGES: Claim = { kind: 'no-changes' };
const CLEAN_TREE: Claim = { kind: 'no-changes', inTree: true };

/** The source is in lower case and must match a whole clause, so that no word goes unread. */
type Phrase = [source: string, reading: Claim[] | Reader];

const WITH_LITERAL: Phrase[] = [
  [
    `${STREAM}(?<not>(?:does not|doesn't|not) )?(?:match(?:es|ing)?|${PRINTS}|${CONTAINS}):? (?:the )?(?:regexp? |pattern )?${LITERAL}`,
    readPattern,
  ],
  [`(?<stream>stdout|stderr)(?: is)?:? ?${LITERAL}`, text('line')],
  [`${PRINTS}:? ?(?:the line )?${LITERAL}${ON_STREAM}`, text('line')],
  [`${LITERAL} ?${words.IS_PRINTED}`, text('line')],
  [`${PRINTS}:? (?:exactly|only|just):? ${LITERAL}${ON_STREAM}`, text('all')],
  [`${STREAM}(?:starts|begins) with ${LITERAL}`, text('start')],
  [`${STREAM}ends with ${LITERAL}`, text('end')],
  [`(?:every|each) (?:line|entry) (?:is |says |starts with )?${LITERAL}`, text('every-line')],
  [`${STREAM}(?:${OUTPUT})?${CONTAINS}:? ?${LITERAL}${ON_STREAM}`, text('within')],
  [`${LITERAL} (?:appears )?in the output`, text('within')],
  [`${STREAM}(?:(?:does not|doesn't|not) (?:${CONTAINS}|print)|contains no) ${LITERAL}`, text('nowhere')],
  [`no ${LITERAL} in (?:the )?output`, text('nowhere')],
  [`any ${LITERAL} (?:output )?means .*`, text('nowhere')],
  [`${THROWS}${LITERAL}${OR_SIMILAR}`, readNamedError],
  [`(?:errors?|${FAILS}) importing ${LITERAL}`, readFailedImport],
  [`${LITERAL} (?:is |remains |stays )?un(?:changed|modified|touched)`, readUnchanged],
  [`${THE_FILE}${LITERAL} exists`, readExists],
  [`${COUNT} ${LITERAL} lines`, readEqualLines],
];

const NEW_TESTS: Phrase[] = [
  [
    `(?:(?<including>including) |exactly )?(?:all )?(?:the )?(?:${COUNT} )?new (?<topic>${TOPIC_WORDS}(?:and ${TOPIC_WORDS})?)??(?:${TEST_CASES}|ones)(?: (?:(?<inFile>in)|for) ${LITERAL})?(?: exists?| ${PASSES}| (?<fails>${FAILS}))?`,
    readNewTests,
  ],
  [
    `(?:${ALL} )?(?:the )?(?:new and (?:pre-)?existing|(?:pre-)?existing and new)(?: (?:unit )?${TESTS} (?:${ALL} )?${PASSES})?`,
    readNewTests,
  ],
];

const SCOPES: Phrase[] = [
  [
    `(?:(?:shows|lists|(?:the )?(?:worktree|working tree|diff) (?:contains|has|shows)) )?only (?:the )?in-scope (?:files|changes|modifications)(?: ${CHANGED})?`,
    [IN_SCOPE],
  ],
  [`(?:${LITERAL} )?clean outside (?:the )?scope`, [IN_SCOPE]],
  [`no (?:files|changes) outside (?:the )?(?:scope|in-scope list)(?: ${CHANGED})?`, [IN_SCOPE]],
];

const EXIT_CODES: Phrase[] = [
  [
    `${THE_WORK}${EXIT_CODE} ?[:=]? ?(?<count>${NUMBER})${words.ENDS}?`,
    (groups) => [{ kind: 'exit', code: rangeOf(groups).min }],
  ],
  [`${EXIT_CODE}:? ?${NON_ZERO}(?: (?:exit )?(?:code|status))?|(?:an? )?${NON_ZERO}(?: ?${EXIT_CODE})?`, [FAILURE]],
];

const ABSENCES: Phrase[] = [
  [`(?:${none(OUTPUT)}|(?:(?:prints|outputs|returns) )?nothing(?: (?:is )?printed)?)${ON_STREAM}`, noOutput],
  ['no (?<stream>stdout|stderr)', noOutput],
  [`${none(MATCHES)}|finds nothing|nothing (?:found|matches)|not found|none${FOUND}`, [NO_MATCHES]],
  [none(`(?:${ERRORS}|problems|issues|violations)`), [NO_ERRORS]],
  // Where there is no error at all, there is none of a special sort.
  [none('(?:[a-z-]+ ){1,3}(?:type|lint|clippy|eslint) (?:errors|failures)'), [NO_ERRORS]],
  [none(WARNINGS), [NO_WARNINGS]],
  [
    none(`(?:${ERRORS} (?:or|and|nor) ${WARNINGS}|${WARNINGS} (?:or|and|nor) ${ERRORS}|errors/warnings)`),
    [NO_ERRORS, NO_WARNINGS],
  ],
  [none(`(?:test )?fail(?:ures?|ed|ing)(?: ${TESTS})?`), [TESTS_PASS]],
  ['no regressions?(?: from (?:the|this)(?: [\\w-]+){1,2})?', [TESTS_PASS]],
  [`no (?:${TESTS} )?skip(?:s|ped)(?: ${TESTS})?`, () => countOf('skipped')({ count: '0' })],
  [none('(?:diffs?|differences?|changes)'), [NO_CHANGES]],
  [
    `${none('(?:uncommitted changes|(?:un)?staged or (?:un)?staged (?:files|changes))')}|nothing to commit`,
    [CLEAN_TREE],
  ],
  [`${THE_WORK}(?:does not|doesn't|not) fail`, [SUCCESS]],
];

const COUNTS: Phrase[] = [
  [
    `(?:${TEST_CASES}:? ?)?${COUNT} ?(?:(?:(?:pre-)?existing )?${TEST_CASES} ?)?(?:${ALL} ?)?${PASSES}(?: ${TEST_CASES})?(?: in [\\d.x]+m?s)?`,
    countOf('passed'),
  ],
  [
    `(?:reports )?(?<count>\\d+) ?(?:/|of|out of) ?\\k<count>(?: ${TEST_CASES})?(?: ${PASSES})?(?: ${TEST_CASES})?`,
    (groups) => [...countOf('passed')(groups), TESTS_PASS],
  ],
  [
    `(?:${TEST_CASES}:? ?)?${COUNT} ?(?:${TEST_CASES} ?)?${FAILS}(?: ${TEST_CASES})?|(?<exact>[1-9]\\d*) errors?`,
    countOf('failed'),
  ],
  [`${COUNT} (?:${TEST_CASES} )?(?:skipped|ignored|pending)`, countOf('skipped')],
  [
    `${COUNT} (?:${TEST_CASES}(?: run| ran| in total)?|total)|ran (?<exact>\\d+) ${TEST_CASES}|total(?: ${TEST_CASES})?:? (?<total>\\d+)`,
    countOf('total'),
  ],
  ['(?:[#ℹ] )?pass(?:ed)?:? (?<count>\\d+)', countOf('passed')],
  ['(?:[#ℹ] )?fail(?:ed)?:? (?<count>\\d+)', countOf('failed')],
  [`(?:(?:prints|returns) )?${COUNT}`, readBareCount],
  ['(?:(?<leeway>approximately|about|roughly) )?(?<min>\\d+)-(?<max>\\d+) lines', readLineRange],
  [
    `(?:(?:returns|finds|shows|prints) )?${COUNT} ?(?:${MATCHES}|(?<lines>lines?))${FOUND}`,
    (groups) => [{ kind: 'matches', range: rangeOf(groups), ...(groups.lines && { lines: true }) }],
  ],
  [`(?<word>-?[\\d.]+) ?${words.IS_PRINTED}`, readUnquoted],
  [`${OUTPUT}:? ?(?<word>-?[\\d.]+)`, readUnquoted],
];

const TEST_RUNS: Phrase[] = [
  [`${THE_TESTS}${PASSES}`, [TESTS_PASS]],
  [`${PASSES} ${THE_TESTS}`, [TESTS_PASS]],
  [
    `(?:${words.WHICHEVER_TESTS} ?){0,2}${TESTS} ?${FAILS}|(?:an? )?(?:failing|red) ${TESTS}`,
    [{ kind: 'tests-fail', topic: [] }],
  ],
  [`${TOPIC}${TESTS} ${PASSES}`, topicOf('tests-pass')],
  [`${TOPIC}${TESTS} ${FAILS}`, topicOf('tests-fail')],
  [`including (?:the )?(?<topic>${TOPIC_WORDS}(?:and ${TOPIC_WORDS})?)${TESTS}`, topicOf('tests-pass')],
  [`(?:all )?tests pass across (?<topic>[\\w.-]+(?: and [\\w.-]+)?)`, topicOf('tests-pass')],
];

const SUCCESSES: Phrase[] = [[`${THE_WORK}${PASSES}(?: successfully)?|returns success|successful ${WORK}`, [SUCCESS]]];

const FAILURES: Phrase[] = [
  [`(?:the )?(?:${WORK} ?)?${FAILS}`, [FAILURE]],
  [`${ERROR_NAME} ?(?:로|으로|で) ?${FAILS}`, readNamedError],
];

const OTHERS: Phrase[] = [
  [`${STREAM}(?:is |be )?empty(?: output)?|silent(?:ly)?`, noOutput],
  ['empty (?<stream>stdout|stderr)', noOutput],
  [`(?:prints?|outputs?|output is|output:|출력:?) (?<word>[^\\s\\uE000-\\uF8FF]+)`, readUnquoted],
  [
    `(?:(?:returns|finds|shows) )?(?:an? )?${MATCHES}${FOUND}|found|present`,
    [{ kind: 'matches', range: { min: 1, max: Infinity } }],
  ],
  [`(?:${THROWS}|an? )?${ERROR_NAME}${OR_SIMILAR}`, readNamedError],
  ['errors out', [FAILURE]],
  [`${THE_FILE}exists`, [{ kind: 'exists' }]],
  ['clean working (?:tree|directory)|working (?:tree|directory) clean', [CLEAN_TREE]],
  ['(?:the )?files identical', [NO_CHANGES]],
  [
    `${THE_WORK}(?:(?:runs|compiles?|builds?|type-?checks?|completes?|finish(?:es)?|installs?)(?: successfully)?|(?:exits|runs|completed) (?:successfully|cleanly|normally))`,
    [SUCCESS],
  ],
  [`${THE_WORK}(?:(?:pass(?:es)?|compiles|builds) clean(?:ly)?|clean)|cleanly|clean ${WORK}`, [{ kind: 'clean' }]],
];

/**
 * The first phrase that matches is the reading. Compiling them all would take longer than the rest of `validate`,
 * so a group is tried only on a clause that holds its cue.
 */
const GROUPS: [cue: string, phrases: Phrase[]][] = [
  ['new', NEW_TESTS],
  ['scope', SCOPES],
  [PLACEHOLDER, WITH_LITERAL],
  [`${EXIT_CODE}|${NON_ZERO}`, EXIT_CODES],
  [`${NO}|${NONE}|n't`, ABSENCES],
  [NUMBER, COUNTS],
  [TESTS, TEST_RUNS],
  [PASSES, SUCCESSES],
  [FAILS, FAILURES],
  ['.', OTHERS],
];

const CAPITALS = /[A-Z]+/g;
const compiled = new Map<string, RegExp>();

/** What a clause says, if all of it is one known phrase. */
export function readPhrase(clause: string, literals: Literal[]): Claim[] | undefined {
  // A pattern that ignores case takes twice as long to compile. Lowering only these letters keeps every position.
  const lowered = clause.replace(CAPITALS, (capitals) => capitals.toLowerCase());
  for (const [cue, phrases] of GROUPS) {
    if (!compile(cue, 'anywhere').test(lowered)) continue;
    for (const [source, reading] of phrases) {
      const match = compile(source, 'whole').exec(lowered);
      if (!match) continue;
      if (Array.isArray(reading)) return reading;
      const groups = groupsAsWritten(match, clause);
      const claims = reading(groups, literalAt(groups.literal ?? '', literals));
      if (claims) return claims;
    }
  }
  return undefined;
}

function compile(source: string, extent: 'anywhere' | 'whole'): RegExp {
  const pattern =
    compiled.get(source) ?? (extent === 'whole' ? new RegExp(`^(?:${source})$`, 'd') : new RegExp(source));
  compiled.set(source, pattern);
  return pattern;
}

function groupsAsWritten({ indices }: RegExpExecArray, clause: string): Groups {
  const groups: Groups = { clause };
  for (const [name, span] of Object.entries(indices?.groups ?? {})) if (span) groups[name] = clause.slice(...span);
  return groups;
}
