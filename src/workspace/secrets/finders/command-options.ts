import { type SecretSpan, spanAtEnd } from '../secret-spans.js';
import { QUOTED_VALUE } from './assignments.js';
import { looksGenerated, mayBeSecret } from './literals.js';
import { SECRET_WORD } from './names.js';

const LABEL = 'credential in a command';
/** Between an option and its argument: in a shell, or in a list of arguments in code or YAML. */
const GAP = String.raw`(?:=|[ \t]{1,40}(?:\\\r?\n\s{0,80})?|["'],\s{0,80}(?=["'])|["']?\r?\n {0,80}- )`;
const ARGUMENT = String.raw`(?:${QUOTED_VALUE.source}|(?<bare>[^\s"'\x60\\;|&<-][^\s"'\x60\\;|]{0,500}))`;
const option = (names: string, gap = GAP) => new RegExp(String.raw`(?<![^\s"'[])(?:${names})${gap}${ARGUMENT}`, 'g');

/** `--password …`, `--api-key …` and the like, of any program. */
const TELLING_OPTION = new RegExp(option(`--?(?<name>[a-z-]{0,30}(?:${SECRET_WORD.source}|pass))`), 'gi');
/** Of these, only what follows the colon is secret. */
const USER_OPTION = option('-u|-U|-a|--user|--proxy-user|--auth', `${GAP}?`);
const HTTP_CLIENT = /\b(?:curl|https?|xh)[ "']/;

/** A letter means a password only to some programs. */
const SHORT_OPTIONS = [
  { program: /\b(?:mysql|mariadb)/, pattern: option('-p', '') },
  {
    program: /\bsshpass["', ]+$|\b(?:docker|podman|helm|az|oc)\b.*\blogin\b|\bmongo(?:sh|dump|restore)? /,
    pattern: option('-p', `${GAP}?`),
  },
  { program: /\b(?:redis|valkey)-cli\b/, pattern: option('-a') },
  { program: /\b(?:sqlcmd|zip|unzip|mosquitto_[ps]ub) /, pattern: option('-P') },
  { program: /\bldap[a-z]+ /, pattern: option('-w') },
  { program: /\bopenssl /, pattern: option('pass:', '') },
];
/** A line break that no backslash continues, or an operator of the shell. */
const COMMAND_BREAK = /(?<!\\\r?)\n|&&|[|;] /;
const MAX_COMMAND_LENGTH = 600;
const PASSWORD_NAME = /pass/i;
/** A port, a path, a pair such as docker's `id=npm`, or a value that the shell or the program fills in. */
const NO_PASSWORD = /^[\d.]+:\d+$|^(?:\.{0,2}|~)\/|^[a-z]+[=:][\w$]|^\$|\$[{(]|^[A-Z_]+\W*$/;

/** Finds credentials that are given to a command as options, as in `curl -u user:…` or `mysql -p…`. */
export function findCommandOptions(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  for (const match of text.matchAll(TELLING_OPTION)) {
    const value = argumentOf(match);
    // In a sentence, an option is followed by a plain word.
    const isMarked = match.groups?.quoted !== undefined || match[0].endsWith(`=${value}`);
    const isPassword = isMarked && PASSWORD_NAME.test(match.groups?.name ?? '') && !match[0].includes(',');
    if (isCredential(value) && (isPassword || looksGenerated(value))) spans.push(spanAtEnd(match, value, LABEL));
  }
  for (const match of text.matchAll(USER_OPTION)) {
    const [, ...rest] = argumentOf(match).split(':');
    const value = rest.join(':');
    if (isCredential(value) && HTTP_CLIENT.test(commandBefore(text, match))) spans.push(spanAtEnd(match, value, LABEL));
  }
  for (const { program, pattern } of SHORT_OPTIONS) {
    for (const match of text.matchAll(pattern)) {
      const value = argumentOf(match);
      if (isCredential(value) && program.test(commandBefore(text, match))) spans.push(spanAtEnd(match, value, LABEL));
    }
  }
  return spans;
}

function argumentOf({ groups }: RegExpExecArray): string {
  return groups?.quoted ?? groups?.bare ?? '';
}

function isCredential(value: string): boolean {
  return mayBeSecret(value) && !NO_PASSWORD.test(value);
}

function commandBefore(text: string, { index }: RegExpExecArray): string {
  return (
    text
      .slice(Math.max(0, index - MAX_COMMAND_LENGTH), index)
      .split(COMMAND_BREAK)
      .at(-1) ?? ''
  );
}
