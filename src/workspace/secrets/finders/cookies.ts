import type { SecretSpan } from '../secret-spans.js';
import { looksGenerated, mayBeSecret } from './literals.js';

/** A header, a field, a call or an option that is followed by cookies, up to the end of the string or the line. */
const COOKIES =
  /(?:cookies?\\?["']?\]?[ \t]{0,40}[:=,]|--cookie|\s-b)[ \t]{0,40}\[?\\?["'`]?(?=[\w.-]{1,100}=)(?<list>(?:="[^\s"]{1,4000}"|[^\r\n"'`]){1,8000})/gi;
const PAIR = /(?:^|; ?)(?<name>[\w.-]{1,100})="?(?<value>[^\s;"\\]+)/g;
const ATTRIBUTE = /^(?:path|domain|expires|max-age|samesite|priority)$/i;
const SIGNS_IN = /sess|sid|auth|token|jwt|remember/i;
const FILLED_IN = /[${]/;

/** Finds the values of cookies that may sign someone in. Settings such as `theme=dark` stay. */
export function findCookies(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  for (const match of text.matchAll(COOKIES)) {
    const list = match.groups?.list ?? '';
    const listStart = match.index + match[0].length - list.length;
    for (const pair of list.matchAll(PAIR)) {
      const { name = '', value = '' } = pair.groups ?? {};
      const isSecret = looksGenerated(value) || (SIGNS_IN.test(name) && mayBeSecret(value));
      const end = listStart + pair.index + pair[0].length;
      if (isSecret && !ATTRIBUTE.test(name) && !FILLED_IN.test(value))
        spans.push({ start: end - value.length, end, label: 'cookie' });
    }
  }
  return spans;
}
