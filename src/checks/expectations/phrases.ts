import { MEANINGS, type Meaning } from '../../text/languages/entries/results.js';
import type { Claim } from './claim.js';
import type { Filled, Scan } from './grammar/scan.js';
import { type Literal, literalAt } from './literals.js';
import { readBareCount, readEqualLines, readMatchCount, readRepeats } from './readers/counts.js';
import { errorOfSort, noneOfSome, readFailedImport, readNamedError } from './readers/errors.js';
import { readExists, readOnlyChanged, readUnchanged } from './readers/files.js';
import { namesOf, type Phrase, type Reader } from './readers/phrase.js';
import { countOf, namedTests, readAllOf, readNewTests, readPartsPass, readTestFiles } from './readers/tests.js';
import {
  quotedText,
  readHttpStatus,
  readNamesInOutput,
  readNoOutput,
  readPattern,
  readUnquoted,
} from './readers/text.js';

const NO_ERRORS: Claim = { kind: 'no-diagnostics', level: 'error' };
const NO_WARNINGS: Claim = { kind: 'no-diagnostics', level: 'warning' };

/** What each kind of phrase claims. The phrases themselves are in `languages/`. */
const READINGS: Record<Meaning, Claim[] | Reader> = {
  exitCode: ({ numbers }) => [{ kind: 'exit', code: numbers.at(-1) ?? 0 }],
  success: [{ kind: 'success' }],
  failure: [{ kind: 'failure' }],
  allFail: [{ kind: 'failure' }, { kind: 'test-count', tally: 'passed', range: { min: 0, max: 0 }, loose: true }],
  testsPass: [{ kind: 'tests-pass', topic: [] }],
  noFailures: [{ kind: 'tests-pass', topic: [], unnamed: true }],
  noFailuresOrErrors: [{ kind: 'tests-pass', topic: [], unnamed: true }, NO_ERRORS],
  testFiles: readTestFiles,
  partsPass: readPartsPass,
  testsFail: [{ kind: 'tests-fail', topic: [] }],
  newTests: readNewTests,
  noneSkipped: [{ kind: 'test-count', tally: 'skipped', range: { min: 0, max: 0 } }],
  passedCount: countOf('passed'),
  allOfCount: readAllOf,
  failedCount: countOf('failed'),
  skippedCount: countOf('skipped'),
  totalCount: countOf('total'),
  namedTestsPass: namedTests('tests-pass'),
  namedTestsFail: namedTests('tests-fail'),
  noOutput: readNoOutput,
  noMatches: [{ kind: 'matches', range: { min: 0, max: 0 } }],
  noErrors: [NO_ERRORS],
  noWarnings: [NO_WARNINGS],
  noErrorsOrWarnings: [NO_ERRORS, NO_WARNINGS],
  noneOfSomeErrors: noneOfSome('error'),
  noneOfSomeWarnings: noneOfSome('warning'),
  onlyChanged: readOnlyChanged,
  noChanges: [{ kind: 'no-changes' }],
  cleanTree: [{ kind: 'no-changes', inTree: true }],
  clean: [{ kind: 'clean' }],
  inScope: [{ kind: 'in-scope' }],
  pathUnchanged: readUnchanged,
  pathExists: readExists,
  pathAbsent: ({ text }) => [{ kind: 'absent', text }],
  httpStatus: readHttpStatus,
  noMatchesIn: (phrase) => [{ kind: 'matches', range: { min: 0, max: 0 }, place: namesOf(phrase)[0] }],
  // Where nothing is found at all, nothing is found there.
  noMatchesSomewhere: ({ text }) => [
    { kind: 'matches', range: { min: 0, max: 0 }, loose: true },
    { kind: 'remark', text },
  ],
  bareCount: readBareCount,
  matchCount: readMatchCount,
  someMatch: readMatchCount,
  repeats: readRepeats,
  equalLines: readEqualLines,
  pattern: readPattern,
  line: quotedText('line'),
  wholeOutput: quotedText('all'),
  outputStart: quotedText('start'),
  outputEnd: quotedText('end'),
  everyLine: quotedText('every-line'),
  inOutput: quotedText('within'),
  notInOutput: quotedText('nowhere'),
  unquotedLine: readUnquoted,
  namesInOutput: readNamesInOutput,
  compileError: errorOfSort('compile'),
  importError: errorOfSort('import'),
  assertionError: errorOfSort('assertion'),
  namedError: readNamedError,
  failedImport: readFailedImport,
};

const LISTS: Meaning[] = ['namedTestsPass', 'partsPass', 'onlyChanged', 'namesInOutput'];

/** What a clause says, if all of it is one known phrase. */
export function readPhrase(clause: Scan, literals: Literal[]): Claim[] | undefined {
  return readAs(MEANINGS, clause, literals);
}

/** The same for words with commas, which only some phrases can hold. */
export function readList(words: Scan, literals: Literal[]): Claim[] | undefined {
  // In "`0 errors`, build passes" the comma is between two statements.
  return readAs(words.mentions('and') ? LISTS : ['namesInOutput'], words, literals);
}

/** In "PASS (parser + lexer tests)" the aside names what passed, which must then show in the command or its output. */
export function readPassedParts(aside: Scan, literals: Literal[]): Claim[] | undefined {
  const [filled] = aside.fill('passedParts');
  return filled && readPartsPass(withLiterals(filled, literals));
}

function withLiterals(filled: Filled, literals: Literal[]): Phrase {
  return {
    ...filled,
    literals: filled.all('literal').flatMap((placeholder) => literalAt(placeholder, literals) ?? []),
  };
}

function readAs(meanings: readonly Meaning[], clause: Scan, literals: Literal[]): Claim[] | undefined {
  for (const meaning of meanings) {
    const reading = READINGS[meaning];
    for (const filled of clause.fill(meaning)) {
      if (Array.isArray(reading)) return reading;
      const claims = reading(withLiterals(filled, literals));
      if (claims) return claims;
    }
  }
  return undefined;
}
