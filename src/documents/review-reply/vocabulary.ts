import type { ReplyWords } from '../../text/languages/entries/replies.js';
import { REPLY_LANGUAGES } from '../../text/languages/index.js';
import { createPhraseSearch, type PhraseSearch, splitList } from '../../text/phrase-search.js';
import { createVocabulary } from '../markdown/vocabulary.js';
import type { Word } from '../parts/words.js';

export type CueName = keyof ReplyWords['cues'];
export type Cues = (name: CueName) => PhraseSearch;

/** One list of words, from all languages. */
export function listWords(pick: (language: ReplyWords) => string, languages = REPLY_LANGUAGES): string[] {
  return languages.flatMap((language) => splitList(pick(language)));
}

function createCues(languages: ReplyWords[]): Cues {
  const searches = new Map<CueName, PhraseSearch>();
  return (name) => {
    const search = searches.get(name) ?? createPhraseSearch(listWords(({ cues }) => cues[name] ?? '', languages));
    searches.set(name, search);
    return search;
  };
}

/** The search for a cue in any language. */
export const cue = createCues(REPLY_LANGUAGES);

/** For cues that must be of one language: the Portuguese "no" denies nothing that is said in English. */
export const CUES_BY_LANGUAGE = REPLY_LANGUAGES.map((language) => createCues([language]));

/** Makes a search for the words of several meanings. A word is `exact` when it is written as its meaning is. */
function createFinder<Meaning extends string>(meanings: Meaning[], wordsOf: (meaning: Meaning) => string[]) {
  const any = createPhraseSearch(meanings.flatMap(wordsOf));
  const each = meanings.map((meaning) => ({ meaning, search: createPhraseSearch(wordsOf(meaning)) }));
  return (text: string): Word<Meaning>[] =>
    any.find(text).flatMap(({ start, end }) => {
      const written = text.slice(start, end);
      const meaning = each.find(({ search }) => search.find(written)[0]?.end === written.length)?.meaning;
      return meaning ? [{ meaning, start, end, exact: written === meaning }] : [];
    });
}

export const findVerdictWords = createFinder(['ACCEPT', 'REVISE', 'REJECT'], (verdict) =>
  listWords(({ verdicts }) => verdicts[verdict]),
);

export const findSeverities = createFinder(['BLOCKER', 'HIGH', 'MEDIUM', 'LOW'], (severity) =>
  listWords(({ severities }) => severities[severity]),
);

const labelOf = createVocabulary({
  verdict: listWords(({ labels }) => labels.verdict),
  conclusion: listWords(({ labels }) => labels.conclusion),
  status: listWords(({ labels }) => labels.status),
});
const MAX_LABEL_LENGTH = 80;
/** "Summary & verdict" names two things. */
const AND = / (?:&|and) /i;
const LEADING_NUMBER = /^ \d+/;

/** The kind of label that `name` is, also with words such as "my final" before it. */
export function verdictLabelOf(name: string): ReturnType<typeof labelOf> {
  const label = labelOf(name);
  if (label || name.length > MAX_LABEL_LENGTH) return label;
  const qualifier = cue('qualifier').opening(name);
  if (qualifier) return verdictLabelOf(name.slice(qualifier.end).replace(LEADING_NUMBER, ''));
  const [first = '', second, third] = name.split(AND);
  const isPair = second !== undefined && third === undefined && !first.trim().includes(' ');
  return isPair ? (verdictLabelOf(second) ?? labelOf(first)) : undefined;
}

export const reviewLabelOf = createVocabulary({ review: listWords(({ reviewLabels }) => reviewLabels) });

const FIELDS = {
  severity: listWords(({ fields }) => fields.severity),
  location: listWords(({ fields }) => fields.location),
  evidence: listWords(({ fields }) => fields.evidence),
  fix: listWords(({ fields }) => fields.fix),
};

export const findingFieldOf = createVocabulary(FIELDS);

/** For the heads of a table's columns, which chats word freely: "Issue & evidence", "File / Line". */
export const findFieldWords = createFinder(['severity', 'location', 'evidence', 'fix'], (field) =>
  field === 'fix' ? [...FIELDS.fix, ...listWords(({ fixColumns }) => fixColumns)] : FIELDS[field],
);

export const replySectionOf = createVocabulary({
  findings: listWords(({ sections }) => sections.findings),
  other: listWords(({ sections }) => sections.other),
});
