import { type Part, parseTemplate } from '../../checks/expectations/grammar/template.js';
import { wordsOf } from '../../checks/expectations/grammar/tokens.js';
import type { BanWords } from '../../text/languages/entries/bans.js';

/** A word by what it does in a Do not item, or a path by the patterns that it stands for. */
export type Token = Role | 'unknown' | string[];
type Role = keyof BanWords;

/** Known runs of words, as a tree. */
type Lexicon = { role?: Role; next: Map<string, Lexicon> };

const ROLES: Role[] = [
  'not',
  'edit',
  'remove',
  'joint',
  'or',
  'filler',
  'place',
  'except',
  'contents',
  'inside',
  'lockfile',
  'closing',
];
const JOINING_SIGN = /^[,，、·・:：/]$/;
const lexicons = new Map<BanWords, Lexicon>();

/** The roles of the words in `text`, in one language. */
export function readRoles(text: string, language: BanWords): Token[] {
  const words = wordsOf(text);
  const roles: Token[] = [];
  for (let at = 0; at < words.length; ) {
    let role: Token = JOINING_SIGN.test(words[at] ?? '') ? 'joint' : 'unknown';
    let end = at + 1;
    let known = lexiconOf(language).next.get(words[at] ?? '');
    for (let to = at + 1; known; to += 1) {
      if (known.role) [role, end] = [known.role, to];
      known = known.next.get(words[to] ?? '');
    }
    roles.push(role);
    at = end;
  }
  return roles;
}

function lexiconOf(language: BanWords): Lexicon {
  const known = lexicons.get(language);
  if (known) return known;
  const root: Lexicon = { next: new Map() };
  for (const role of ROLES)
    for (const template of language[role] ?? [])
      for (const end of parseTemplate(template).reduce(grow, [root])) end.role = role;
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
