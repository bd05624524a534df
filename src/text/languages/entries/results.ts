/**
 * The words of expected results in one language. Every string is a template:
 *
 * - `pass/passes` is one of these words, and a `/` between spaces is the sign itself;
 * - `(does not|never)` is one of these runs of words, and `[the|all of the]` may also be left out;
 * - `{passes}` is any template of that list, in this language or in English;
 * - `{number}`, `{literal}` and the like are typed slots, which `expectations/grammar/slots.ts` fills.
 *
 * Capitals, accents and spacing do not count. The English phrases are built from terms, so another language
 * gets most of them by giving its own terms, and needs phrases only where its word order differs.
 */
export type ResultWords = {
  /** From zero up, each a single word. */
  numbers: string[];
  /** Pieces for the other templates. A language may add its own. */
  terms: Record<string, string[]>;
  /** Each must match a whole clause, so that no word goes unread. */
  phrases: Partial<Record<Meaning, string[]>>;
  /** Words that show how a sentence is built, or what its unread part may mean. `en.ts` explains each list. */
  signals: Partial<Record<Signal, string[]>>;
};

/** The kinds of phrase. Where a clause fits two, as `0 failed` does, the earlier one is meant. */
export const MEANINGS = [
  'exitCode',
  'success',
  'compileError',
  'failure',
  'allFail',
  'testsPass',
  'noFailures',
  'noFailuresOrErrors',
  'testsFail',
  'newTests',
  'testFiles',
  'noOutput',
  'noMatches',
  'noErrors',
  'noWarnings',
  'noErrorsOrWarnings',
  'noneOfSomeErrors',
  'noneOfSomeWarnings',
  'noneSkipped',
  'noChanges',
  'cleanTree',
  'clean',
  'inScope',
  'httpStatus',
  'passedCount',
  'allOfCount',
  'failedCount',
  'skippedCount',
  'totalCount',
  'bareCount',
  'matchCount',
  'noMatchesIn',
  'noMatchesSomewhere',
  'repeats',
  'equalLines',
  'pattern',
  'line',
  'wholeOutput',
  'outputStart',
  'outputEnd',
  'everyLine',
  'inOutput',
  'notInOutput',
  'namesInOutput',
  'importError',
  'assertionError',
  'namedError',
  'failedImport',
  'onlyChanged',
  'pathUnchanged',
  'pathExists',
  'pathAbsent',
  'namedTestsPass',
  'namedTestsFail',
  'unquotedLine',
  'someMatch',
  'partsPass',
] as const;

export type Meaning = (typeof MEANINGS)[number];

export type Signal =
  | 'openingFiller'
  | 'innerFiller'
  | 'closingFiller'
  | 'saysNothing'
  | 'and'
  | 'or'
  | 'with'
  | 'because'
  | 'opensClause'
  | 'opensOutputBlock'
  | 'mayQuoteLine'
  | 'describesOutput'
  | 'qualifier'
  | 'recent'
  | 'opensCause'
  | 'opensSource'
  | 'betweenAlternatives'
  | 'module'
  | 'missingThing'
  | 'secondStatement'
  | 'commonWord'
  | 'opensRemark'
  | 'opensLeeway'
  | 'if'
  | 'goesWrong'
  | 'excuses'
  | 'foretells'
  | 'givesUp'
  | 'opensOrder'
  | 'opensAdvice'
  | 'explains'
  | 'namesOtherOutput'
  | 'opensAlternative'
  | 'allows'
  | 'addsStatement'
  | 'negates'
  | 'opensReason'
  | 'restatesResult'
  | 'partOfCount'
  | 'demands'
  | 'denies'
  | 'amount'
  | 'endsInReference'
  | 'whenDone'
  | 'opensTime'
  | 'passedParts'
  | 'sum'
  | 'whatSilenceMeans'
  | 'endsInSilence'
  | 'opensException'
  | 'hintsAtException'
  | 'hintsAtFailing'
  | 'hintsAtError'
  | 'hintsAtAbsence'
  | 'hintsAtNoFile'
  | 'endsInNegation'
  | 'opensWithNegation';
