/** Code, a quotation or a `/regex/`: text that is taken as it stands, and never read as words. */
export type Literal = { kind: 'text' | 'pattern'; value: string; source: string };

/** An expected result with a placeholder for each literal. */
type Masked = { text: string; literals: Literal[] };

/** A placeholder is one private-use character, whose code gives the literal's index. */
export const PLACEHOLDER = '[\\uE000-\\uF8FF]';
const FIRST_PLACEHOLDER = 0xe000;

const FENCE = /```[\w-]*\n(?<block>[\s\S]*?)\n\s*```/;
const CODE = /(?<!`)(?<ticks>`{1,3})(?!`)(?<code>[\s\S]+?)(?<!`)\k<ticks>(?!`)/;
/** Markdown has no such escape, but authors write it: `unresolved import \`cart\``. */
const WITH_ESCAPED_TICKS = /(?<![`\\])`(?<escaped>(?:[^`\\\n]*\\`[^`\\\s][^`\\\n]*\\`)+[^`\\\n]*)`(?!`)/;
const QUOTED = /"(?<double>[^"\n]+)"|[“「『‘](?<curly>[^”」』’\n]+)[”」』’]|(?<!\w)'(?<single>[^'\n]+)'(?!\w)/;
const PATTERN = /(?<!\S)\/(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\[\n])+\/[gimsu]*(?=[.,;)]?(?:\s|$))/;
const LITERAL = new RegExp(
  [FENCE.source, WITH_ESCAPED_TICKS.source, CODE.source, QUOTED.source, PATTERN.source, PLACEHOLDER].join('|'),
  'g',
);
const PLACEHOLDERS = new RegExp(PLACEHOLDER, 'g');
const SLASHED = /^\/(?<source>.+)\/(?<flags>[gimsu]*)$/;

export function maskLiterals(expected: string): Masked {
  const literals: Literal[] = [];
  let [text, end] = ['', 0];
  for (const { 0: source, index, groups = {} } of expected.matchAll(LITERAL)) {
    const quoted =
      groups.block ??
      groups.escaped?.replaceAll('\\`', '`') ??
      groups.code ??
      groups.double ??
      groups.curly ??
      groups.single;
    text += expected.slice(end, index) + String.fromCharCode(FIRST_PLACEHOLDER + literals.length);
    literals.push({ kind: quoted === undefined ? 'pattern' : 'text', value: (quoted ?? source).trim(), source });
    end = index + source.length;
  }
  return { text: text + expected.slice(end), literals };
}

export function isPlaceholder(text: string): boolean {
  return text.length === 1 && text >= '\uE000' && text <= '\uF8FF';
}

export function literalAt(placeholder: string, literals: Literal[]): Literal | undefined {
  return placeholder.length === 1 ? literals[placeholder.charCodeAt(0) - FIRST_PLACEHOLDER] : undefined;
}

export function unmask(text: string, literals: Literal[]): string {
  return text.replace(PLACEHOLDERS, (placeholder) => literalAt(placeholder, literals)?.source ?? placeholder);
}

/** The regular expression that `/source/flags` spells, with `^` and `$` at each line. It is not run here. */
export function toPattern(slashed: string): RegExp | undefined {
  const { source, flags = '' } = SLASHED.exec(slashed)?.groups ?? {};
  if (source === undefined) return undefined;
  try {
    return new RegExp(source, [...new Set(`${flags}m`.replaceAll('g', ''))].join(''));
  } catch {
    return undefined;
  }
}
