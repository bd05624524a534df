import type { Snippet } from './lead-in.js';
import type { Clause, Sentence } from './sentences.js';

/** The code goes at some place that the words describe. */
const LOCATES =
  /\b(?:before|after|above|below|between|beside|inside|within|under(?:neath)?|next to|alongside|near|lines? ~?\d+)\b|PART/;
/** The code is not meant to be taken as it is. */
const HEDGES =
  /\b(?:e\.g|for example|for instance|example|such as|something like|along these lines|similar(?:ly)?|roughly|sketch|skeleton|pseudo-?code|excerpt|snippet|abridged|abbreviated|partial|(?:start|begin)(?:s|ing)? with|key parts?|signatures?|for reference|optionally|alternatively)\b/;
const CONDITION =
  /^(?:only )?(?:if|unless|when|otherwise|do not|don't|never)\b|\bif (?:it|not|absent|missing|needed|necessary)\b|если/;

const INTRODUCES = /[:：]\*{0,2}$/;
const IN_FILE = /\b(?:in|from|edit|update|modify) (?:FILE|PART)|^(?:FILE|PART)$/;

const FORM_WORDS = new Set(
  `FILE a add all and append at by change complete content contents create delete end entire exact file find following
  full in it its new of old overwrite rename replace the then these this to whole with write`.split(/\s+/),
);

/** The clauses that say what to do with the code: the one that names its file, and the last before it. */
function instructionsOf({ naming, leadIn, clauses }: Snippet): Clause[] {
  const last = leadIn.at(-1);
  const ofLabel = clauses.slice(leadIn.reduce((count, { asides }) => count + 1 + asides.length, 0));
  return [...(naming ? [naming] : []), ...(last ? [last, ...last.asides] : []), ...ofLabel];
}

export function says(snippet: Snippet, pattern: RegExp): boolean {
  return [...snippet.clauses, ...instructionsOf(snippet)].some(({ shape }) => pattern.test(shape));
}

export function instructs(snippet: Snippet, pattern: RegExp): boolean {
  return instructionsOf(snippet).some(({ shape }) => pattern.test(shape));
}

export function isLocatedByProse(snippet: Snippet): boolean {
  return says(snippet, LOCATES);
}

export function isTentative(snippet: Snippet): boolean {
  const sentences = [snippet.naming, snippet.leadIn.at(-1)];
  return sentences.some((clause) => HEDGES.test(clause?.shape ?? '')) || instructs(snippet, CONDITION);
}

/** Whether a clause says nothing but the form of an edit and its file. */
export function isOnlyForm({ shape }: Clause): boolean {
  return shape.split(/[ ,:]+/).every((word) => word === '' || FORM_WORDS.has(word));
}

/** After "In `index.ts`:" or "If it is unused:", a sentence does not mean what it would alone. */
export function qualifiesWhatFollows({ text, shape }: Sentence): boolean {
  return INTRODUCES.test(text) && (CONDITION.test(shape) || IN_FILE.test(shape));
}

export function introducesSomething({ text }: Sentence): boolean {
  return INTRODUCES.test(text);
}
