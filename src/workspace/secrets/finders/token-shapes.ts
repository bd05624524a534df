import { type SecretSpan, spanAtEnd } from '../secret-spans.js';
import { isPlaceholder } from '../values.js';

/** Shapes that secretlint leaves alone. Each ends with the secret, which is its first group. */
const SHAPES: Record<string, RegExp> = {
  'password in a URL': /:\/\/(?:\$\{[\w:-]{1,100}\}|[^\t\n\r :/@"'{]{0,100}):([^\t\n\r /"'`]{1,200})(?=@[\w[$])/g,
  // With a slash, it must not be a host, its port and a path.
  'password with a slash in a URL': /:\/\/[\w-]{0,100}:(?!\d{1,5}\/|[/{%<]|port\/)([^\s"'`@,]{1,200})(?=@[\w[$])/g,
  'authorization header': /\b(?:Bearer|Basic) (?=[\w.~+/-]{0,200}\d)([\w.~+/-]{16,}=*)/g,
  'short authorization header': /\bauthorization["':=, ]{1,6}[a-z]+ (?=[\w.~+/-]{0,200}\d)([\w.~+/-]{8,}=*)/gi,
  'password of a user': /\bauth ?= ?\w{0,20}\(["'][^"'\n]{1,100}["'], ?["']([^"'\n]{6,200})(?=["'])/g,
  'key in a URL': /:\/\/(?=[a-z]{0,200}\d)([a-z\d]{24,200})(?=@\w)/gi,
  'JSON web token': /(?<![A-Za-z\d])(eyJ[\w-]{8,2000}\.eyJ[\w-]{8,}\.[\w-]{16,})/g,
  'aws key id': /(?<![A-Za-z\d])((?:AKIA|ASIA)[A-Z0-9]{16})(?![A-Za-z\d])/g,
  'google credential': /(?<![A-Za-z\d])(AIza[\w-]{35})/g,
  'stripe credential': /(?<![A-Za-z\d])((?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,})/g,
  // secretlint misses these two where `_` joins them to a word, as in a file name.
  'github credential': /(?<![A-Za-z\d])(gh[pousr]_[A-Za-z\d]{36,})/g,
  'npm credential': /(?<![A-Za-z\d])(npm_[A-Za-z\d]{36,})/g,
  'API key': /(?<![A-Za-z\d])(sk-(?=[\w-]{0,200}\d)[\w-]{32,})/g,
};

/** Finds secrets that can be told by their shape alone. */
export function findTokenShapes(text: string): SecretSpan[] {
  const spans: SecretSpan[] = [];
  for (const [label, shape] of Object.entries(SHAPES)) {
    for (const match of text.matchAll(shape)) {
      const [, value = ''] = match;
      if (!isPlaceholder(value)) spans.push(spanAtEnd(match, value, label));
    }
  }
  return spans;
}
