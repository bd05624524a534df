import type { Claim } from './claim.js';
import { scan } from './grammar/scan.js';
import { type Literal, literalAt, PLACEHOLDER } from './literals.js';

const NAME = new RegExp(`${PLACEHOLDER}|[A-Za-z][\\w-]{2,}`, 'g');
/** Code names a thing by its last part and without an extension: `src/cart.ts` is imported as `./cart`. */
const EXTENSION = /\.\w{1,4}$|\(\)$/;

/** Reads the causes in "fails because the parser does not exist yet", each of which an error message must confirm. */
export function readMissingCauses(text: string, literals: Literal[]): Claim[] | undefined {
  const whole = readCause(text, literals);
  const causes = whole ? [whole] : text.split(', ').map((part) => readCause(part, literals));
  return causes.every((cause) => cause !== undefined) ? causes : undefined;
}

function readCause(cause: string, literals: Literal[]): Claim | undefined {
  const subject = scan(cause).fill('missingThing')[0]?.all('anything').join(' ');
  if (!subject || scan(subject).mentions('secondStatement')) return undefined;
  const words = subject.match(NAME) ?? [];
  const quoted = words.flatMap((word) => literalAt(word, literals)?.value ?? []);
  const names = quoted.length > 0 ? quoted.map(stemOf) : words.filter((word) => !scan(word).is('commonWord'));
  return names.length > 0 && !names.includes('') ? { kind: 'missing', names } : undefined;
}

function stemOf(name: string): string {
  return name.slice(name.lastIndexOf('/') + 1).replace(EXTENSION, '');
}
