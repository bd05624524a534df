/**
 * The pieces that a chat model's tokenizer starts from: a word or a hump of one with the character before it,
 * up to three digits, a run of signs, or white space. Each is at least one token.
 */
const PIECE =
  /([^\r\n\p{L}\p{N}])?(\p{Lu}*[\p{Ll}\p{Lo}\p{Lm}\p{M}]+|\p{Lu}+)|\p{N}{1,3}| ?([^\s\p{L}\p{N}]+)[\r\n]*|\s{0,32}[\r\n]|\s{1,64}(?!\S)|\s/gu;
/** Where base64 may be. Long names and paths look the same, but change between letter cases and digits less often. */
const LONG_RUN = /(?<![\w+/-])[\w+/-]{20,}/g;
const HUMP = /[a-z][A-Z]|[A-Z]{2}[a-z]|\d[A-Z]|[A-Z]\d/g;
const MIN_HUMPS_IN_BASE64 = 0.2;
const TOKENS_PER_BASE64_CHARACTER = 0.68;

/** What a letter costs beyond ASCII, by the last code point of its block. Fitted to the o200k tokenizer. */
const LETTER_COSTS = [
  { upTo: 0x24f, tokens: 0.8 }, // Latin with accents
  { upTo: 0x3ff, tokens: 0.4 }, // Greek
  { upTo: 0x52f, tokens: 0.27 }, // Cyrillic
  { upTo: 0x1dff, tokens: 0.4 }, // Hebrew, Arabic, Indic scripts, Thai
  { upTo: 0x1fff, tokens: 0.3 }, // Vietnamese
  { upTo: 0x30ff, tokens: 0.65 }, // kana
  { upTo: 0x9fff, tokens: 0.8 }, // Han
  { upTo: 0xffff, tokens: 0.7 }, // Hangul
];
const RARE_LETTER_COST = 2;
const ASCII = /^[ -~]*$/;

/** About how many tokens a chat model makes of `text`. A real vocabulary would weigh megabytes, and differs by model. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  const rest = text.replace(LONG_RUN, (run) => {
    if ((run.match(HUMP)?.length ?? 0) < run.length * MIN_HUMPS_IN_BASE64) return run;
    tokens += run.length * TOKENS_PER_BASE64_CHARACTER;
    return '';
  });
  for (const [, lead, word, signs] of rest.matchAll(PIECE)) {
    if (word !== undefined) tokens += costOfWord(word, lead);
    else if (signs !== undefined) tokens += costOfSigns(signs);
    else tokens += 1;
  }
  return Math.ceil(tokens);
}

/** How many of the first lines fit in `tokens`. */
export function countFittingLines(lines: string[], tokens: number): number {
  let room = tokens;
  for (const [index, line] of lines.entries()) {
    room -= estimateTokens(`${line}\n`);
    if (room < 0) return index;
  }
  return lines.length;
}

function costOfWord(word: string, lead = ' '): number {
  const leadCost = costOfLead(lead);
  if (ASCII.test(word)) {
    // A vocabulary holds most short words whole, but few in capitals.
    const isInCapitals = word.charAt(1) >= 'A' && word.charAt(1) <= 'Z';
    return leadCost + 1 + (isInCapitals ? Math.max(0, word.length - 3) * 0.2 : Math.max(0, word.length - 6) * 0.15);
  }
  let tokens = 0;
  for (const letter of word) tokens += costOfLetter(letter.codePointAt(0) ?? 0);
  return leadCost + Math.max(1, tokens);
}

/** A space joins the word after it, and a sign often does. */
function costOfLead(lead: string): number {
  if (lead === ' ') return 0;
  return lead <= '~' ? 0.2 : 0.8;
}

function costOfLetter(code: number): number {
  if (code < 0x80) return 0.24;
  return LETTER_COSTS.find(({ upTo }) => code <= upTo)?.tokens ?? RARE_LETTER_COST;
}

/** A sign that repeats, as in a ruled line, costs next to nothing. */
function costOfSigns(signs: string): number {
  let tokens = 0;
  let previous = '';
  for (const sign of signs) {
    if (sign === previous) tokens += 0.07;
    else tokens += sign <= '~' ? 0.38 : sign.length;
    previous = sign;
  }
  return Math.max(1, tokens);
}
