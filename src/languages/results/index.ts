import { en } from './en.js';
import { ja } from './ja.js';
import { ko } from './ko.js';
import { zh } from './zh.js';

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
  'failure',
  'testsPass',
  'noFailures',
  'testsFail',
  'newTests',
  'noOutput',
  'noMatches',
  'noErrors',
  'noWarnings',
  'noErrorsOrWarnings',
  'noneSkipped',
  'noChanges',
  'cleanTree',
  'clean',
  'inScope',
  'passedCount',
  'allOfCount',
  'failedCount',
  'skippedCount',
  'totalCount',
  'bareCount',
  'matchCount',
  'lineRange',
  'equalLines',
  'pattern',
  'line',
  'wholeOutput',
  'outputStart',
  'outputEnd',
  'everyLine',
  'inOutput',
  'notInOutput',
  'namedError',
  'failedImport',
  'pathUnchanged',
  'pathExists',
  'namedTestsPass',
  'namedTestsFail',
  'unquotedLine',
  'someMatch',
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
  | 'missingThing'
  | 'secondStatement'
  | 'commonWord'
  | 'opensRemark'
  | 'opensLeeway'
  | 'whenDone'
  | 'sum'
  | 'whatSilenceMeans'
  | 'endsInSilence'
  | 'opensException'
  | 'hintsAtException'
  | 'hintsAtFailing'
  | 'hintsAtError'
  | 'hintsAtAbsence'
  | 'hintsAtNoFile'
  | 'endsInNegation';

export const ENGLISH = en;
export const OTHER_LANGUAGES = [ko, ja, zh];
