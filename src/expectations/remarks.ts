import { PLACEHOLDER } from './literals.js';

/** Each row is the start of a sentence, or of the text in brackets, that says nothing about the result. */
const REMARKS = [
  // What to do on a miss.
  `if (?:not\\b|missing\\b|the output is ${PLACEHOLDER}, |(?:this|it|they|any\\w*(?: \\w+)?) (?:still |was already )?fail|(?:a|the|any) test unexpectedly )`,
  // Why the check is there.
  'this (?:proves|confirms|verifies) ',
  // An order that is not to look at something.
  '(?:do not|never) (?:commit|push)\\b|note the line numbers?$',
  // How long it takes.
  '(?:the )?(?:first run|this|it) (?:will|may|can) (?:be slow|take)\\b',
];

/** Each row allows more than the rest says, and demands nothing. */
const LEEWAYS = [
  'or (?:similar|equivalent|warnings)\\b',
  '(?:[\\w-]+ ){0,4}tests may need updating\\b',
  'note (?:the )?pre-existing\\b',
];

const REMARK = new RegExp(`^(?:${REMARKS.join('|')})`, 'i');
const LEEWAY = new RegExp(`^(?:${LEEWAYS.join('|')})`, 'i');
/** Brackets that only explain the words before them. */
const GLOSSES = [
  // How the author came by a number: `5 passed (2 old + 3 new)`.
  { after: new RegExp(`\\d \\w|${PLACEHOLDER}`), gloss: /^(?:[\w-]+ ){1,3}(?:(?:\+|plus)(?: [\w-]+){1,3} ?)+$/ },
  // What silence means: `no matches (the old name is gone)`.
  {
    after: /\bno (?:output|match(?:es)?) $/i,
    gloss: /^(?!and )(?:[\w-]+ ){0,4}(?:identical|removed|deleted|gone)\b[^,;]*$/i,
  },
];
/** `PASS once the parser is implemented`: the check runs when the step's work is done. */
const WHEN_DONE =
  / (?:once|until|after) (?:[\w-]+ ){1,4}(?:is|are) (?:implemented|wired|added|written|done|complete)$| if (?:task|step) \d+ (?:[\w-]+ ){1,3}correctly$/i;

export function isRemark(text: string): boolean {
  return REMARK.test(text);
}

export function isLeeway(text: string): boolean {
  return LEEWAY.test(text);
}

export function isGloss(text: string, before: string): boolean {
  return GLOSSES.some(({ after, gloss }) => gloss.test(text) && after.test(before));
}

export function withoutWhenDone(sentence: string): string {
  return sentence.replace(WHEN_DONE, '');
}
