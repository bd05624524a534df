/** The words that mark a name as a secret's. */
export const SECRET_WORD =
  /pass(?:word|wd|phrase)|[_.-](?:pass|pwd)|requirepass|secret|token|(?:api|access|private|secret|signing|encryption|master)[_-]?key/i;

/** Words that name ordinary things more often than secrets: `sort_key`, `auth_mode`. */
export const WEAK_WORD = /key|salt|pepper|auth|pat|cred(?:ential)?|pass|pwd?/i;

/**
 * How plainly a name says that its value is a secret: its telling word comes `last` (`DB_PASSWORD`, `API_KEY_2`),
 * stands `inside` it (`PASSWORD_OF_ADMIN`), or is `weak` (`STRIPE_KEY`).
 */
type Telling = 'last' | 'inside' | 'weak';

const WORDS = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
/** These three are matched against a name's words in lower case, each with `_` before it. */
const ENDS_IN_SECRET_WORD = new RegExp(`(?:${SECRET_WORD.source})$`);
const HAS_SECRET_WORD = new RegExp(`(?:${SECRET_WORD.source})s?(?:_|$)`);
const HAS_WEAK_WORD = new RegExp(`_(?:${WEAK_WORD.source})s?(?:_|$)`);

const wordSet = (words: string) => new Set(words.trim().split(/\s+/));

/** A last word that says which of several secrets is meant. So does a number. */
const VARIANTS = wordSet('base prod production dev development staging test live local old new previous backup v');

/** A last word that makes the name one of something about a secret: `TOKEN_URL`, `password_label`. */
const ATTRIBUTES = wordSet(`
  url uri endpoint path route file dir sock host domain name id ref arn type kind mode method provider algorithm alg
  prefix suffix header field param env var label placeholder hint title text message description error class
  pattern regex re format chars length size count limit ttl timeout expiry at version fingerprint`);

/** A key of these kinds is not kept secret. */
const OPEN_KEYS = wordSet('public pub publishable cache idempotency');

export function tellingOf(name: string): Telling | undefined {
  const words = wordsOf(name);
  const stem = words.slice(0, words.findLastIndex((word) => !isVariant(word)) + 1);
  const spelled = `_${stem.join('_')}`;
  // Vault's is a credential, and AWS's a name.
  if (spelled.endsWith('_secret_id')) return 'weak';
  if (ATTRIBUTES.has(stem.at(-1) ?? '')) return undefined;
  // `pass` alone is a verb, and `PWD` a folder.
  const isStrong = stem.length > 1 || !HAS_WEAK_WORD.test(spelled);
  if (isStrong && ENDS_IN_SECRET_WORD.test(spelled)) return 'last';
  if (isStrong && HAS_SECRET_WORD.test(spelled)) return 'inside';
  // A telling word may also be run into others, as in `SECRETKEYBASE` or `tokenizer`.
  const isWeak = HAS_WEAK_WORD.test(spelled) || SECRET_WORD.test(name);
  return isWeak && !words.some((word) => OPEN_KEYS.has(word)) ? 'weak' : undefined;
}

/** The words of a name in lower case, whether it joins them with marks or with capitals. */
export function wordsOf(name: string): string[] {
  return (name.match(WORDS) ?? []).map((word) => word.toLowerCase());
}

function isVariant(word: string): boolean {
  return VARIANTS.has(word) || Number.isInteger(Number(word));
}
