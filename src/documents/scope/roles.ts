import { type Part, parseTemplate } from '../../checks/expectations/grammar/template.js';
import { wordsOf } from '../../checks/expectations/grammar/tokens.js';
import type { BanWords } from '../../text/languages/entries/bans.js';
import { BAN_LANGUAGES } from '../../text/languages/index.js';

/**
 * A letter for each role that a word can have, so that one short pattern reads a sentence in any language: "Do not edit
 * the file ⟦0⟧" is `nefp#0`. A word with no role is `w`.
 */
export const ROLE = {
  not: 'n',
  edit: 'e',
  remove: 'r',
  and: 'a',
  or: 'o',
  filler: 'f',
  place: 'p',
  except: 'x',
  only: 'y',
  contents: 'c',
  inside: 'i',
  preposition: 'b',
  lockfile: 'l',
  keep: 'k',
  unchanged: 'u',
  closing: 'z',
} satisfies Record<keyof BanWords, string>;

/** Known runs of words, as a tree. */
type Lexicon = { letter?: string; next: Map<string, Lexicon> };

const NUMBERED_NAME = /⟦(\d+)⟧/;
const SIGNS = new Map(
  Object.entries({ ',': ',，、·・', ':': ':：', '(': '(（', ')': ')）', '/': '/', '.': '。' }).flatMap(
    ([sign, spellings]) => Array.from(spellings, (spelling) => [spelling, sign] as const),
  ),
);
const KNOWN_WORD = /[a-vx-z]/;
const lexicons = new Map<BanWords, Lexicon>();

/** The text in role letters, for each language that knows one of its words. `⟦0⟧` becomes `#0`. */
export function spellRoles(text: string): string[] {
  const pieces = text.split(NUMBERED_NAME).map((piece, at) => (at % 2 === 1 ? `#${piece}` : wordsOf(piece)));
  const spellings = BAN_LANGUAGES.map((language) =>
    pieces.map((piece) => (typeof piece === 'string' ? piece : spell(piece, lexiconOf(language)))).join(''),
  );
  return spellings.filter((spelling, at) => at === 0 || KNOWN_WORD.test(spelling));
}

function spell(words: string[], lexicon: Lexicon): string {
  let letters = '';
  for (let at = 0; at < words.length; ) {
    let [letter, end] = [SIGNS.get(words[at] ?? '') ?? 'w', at + 1];
    let known = lexicon.next.get(words[at] ?? '');
    for (let to = at + 1; known; to += 1) {
      if (known.letter) [letter, end] = [known.letter, to];
      known = known.next.get(words[to] ?? '');
    }
    letters += letter;
    at = end;
  }
  return letters;
}

function lexiconOf(language: BanWords): Lexicon {
  const known = lexicons.get(language);
  if (known) return known;
  const root: Lexicon = { next: new Map() };
  const templates: Record<string, string[]> = language;
  for (const [role, letter] of Object.entries(ROLE))
    for (const template of templates[role] ?? [])
      for (const end of parseTemplate(template).reduce(grow, [root])) end.letter = letter;
  lexicons.set(language, root);
  return root;
}

/** Where a part leads from each of these places in the tree. */
function grow(from: Lexicon[], part: Part): Lexicon[] {
  if (part.kind === 'choice') return part.options.flatMap((option) => option.reduce(grow, from));
  const words = part.kind === 'word' ? part.anyOf : [];
  return from.flatMap(({ next }) =>
    words.map((word) => {
      const branch = next.get(word) ?? { next: new Map() };
      next.set(word, branch);
      return branch;
    }),
  );
}
