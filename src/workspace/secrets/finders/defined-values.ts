import { type SecretSpan, spanAtEnd } from '../secret-spans.js';
import { ASSIGNED, BARE_VALUE, QUOTED_VALUE } from './assignments.js';
import { isSecretOf } from './literals.js';

const QUOTED = QUOTED_VALUE.source;
const NAME = String.raw`(?<name>[\w.:-]{1,100})`;

/** Ways to give a name a value with no `=` or `:` between them, and the operator that each stands for. */
const FORMS = [
  // define('DB_PASSWORD', '…'), os.getenv("API_TOKEN", "…"), headers.set('x-api-key', '…')
  { operator: ',', pattern: new RegExp(String.raw`(?<=\w ?)\(\s{0,40}["']${NAME}["']\s{0,40},\s{0,40}${QUOTED}`, 'g') },
  // A shell's default for a variable that is not set.
  { operator: '=', pattern: new RegExp(String.raw`\$\{${NAME}:[-=](?<bare>[^\s"'{}]{1,2000})(?=\})`, 'g') },
  // #define WIFI_PASSWORD "…"
  { operator: '=', pattern: new RegExp(String.raw`#define[ \t]+${NAME}[ \t]+${QUOTED}`, 'g') },
  // A Dockerfile's ENV, and its like in Apache, nginx, csh, cmd and fish.
  {
    operator: '=',
    pattern: new RegExp(
      String.raw`\b(?:ENV|SetEnv|fastcgi_param|setenv|setx|set -[gUx]+)[ \t]+${NAME}[ \t]+(?:${QUOTED}|${BARE_VALUE.source})`,
      'g',
    ),
  },
  // CREATE USER app WITH PASSWORD '…'
  {
    operator: '=',
    pattern: new RegExp(String.raw`\b(?:(?<name>PASSWORD)|IDENTIFIED (?:WITH \w+ )?BY) (?=')${QUOTED}`, 'g'),
  },
];

/** Finds literal values that a call or a keyword gives to a secret's name. */
export function findDefinedValues(text: string): SecretSpan[] {
  return FORMS.flatMap(({ operator, pattern }) =>
    [...text.matchAll(pattern)].flatMap((match) => {
      const { name = 'PASSWORD', quoted, bare = '' } = match.groups ?? {};
      const value = quoted ?? bare;
      const isSecret = isSecretOf(name, { operator, value, isQuoted: quoted !== undefined, startsLine: true });
      return isSecret ? spanAtEnd(match, value, ASSIGNED) : [];
    }),
  );
}
