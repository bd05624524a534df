import { createVocabulary } from '../markdown/vocabulary.js';
import { listWords } from '../review-reply/vocabulary.js';

export const FILES_HEADING = 'Files to see';

export const SEARCHES_HEADING = 'Searches';

export const COMMANDS_HEADING = 'Commands';

export const QUESTION_MARK = /[?？]/;

export const sectionOf = createVocabulary({
  files: listWords(({ sections }) => sections.files),
  searches: listWords(({ sections }) => sections.searches),
  commands: ['commands', 'commands to run', 'command to run', 'commands needed', 'commands i need'],
});

const RECOMMENDED = listWords(({ cues }) => cues.recommended);

export const recommendationOf = createVocabulary({ recommended: RECOMMENDED });

const WORD = `(?:${RECOMMENDED.join('|')})`;
const QUESTION = `(?:${listWords(({ cues }) => cues.question).join('|')})`;
const OPTION = `(?:(?:${listWords(({ cues }) => cues.option).join('|')}) ?)?`;
const OPTIONS = `(?:${listWords(({ sections }) => sections.options).join('|')})`;

/** `(recommended)` anywhere in an option, `— recommended` at its end, or a star. */
export const RECOMMENDED_MARK = new RegExp(
  ` ?[*_]{0,2}[(（[【][*_]{0,2}${WORD}[*_]{0,2}(?:(?:[,:]| [—–-]) [^()]{1,200})?[)）\\]】][*_]{0,2}| (?:[—–←-] |✅ ?|⭐ ?|(?=\\*))[*_]{0,2}${WORD}[*_.]{0,3}$| ?[⭐★]\\ufe0f?`,
  'gi',
);

/** `Question 1:`, `Q1 —` or `1.` */
export const QUESTION_NUMBER = new RegExp(
  `^(?:${QUESTION} ?\\d{1,2}(?: ?[.):：]| [—–-])?(?:\\*\\*)?(?:\\s|$)|\\d{1,2}(?:[.)](?:\\*\\*)?(?:\\s|$)|、))`,
  'i',
);

/** `A)`, `(b)` or `Option C:` in front of an option. */
export const OPTION_LETTER = new RegExp(`^(?:\\*\\*)?${OPTION}[(（]?([a-h])(?:[.)）:：](?:\\*\\*)?\\s|[)）])`, 'i');

/** The letter by which advice names an option. */
export const NAMED_LETTER = new RegExp(`^\\W{0,3}${OPTION}([a-h])(?:$|\\W{1,4}(?:$|\\s)| [—–(-])`, 'i');

export const OPTIONS_LABEL = new RegExp(`^[*_]{0,2}${OPTIONS}(?:[*_ :：]{0,4}$|\\*{0,2} ?[:：]\\*{0,2} ?)`, 'i');
