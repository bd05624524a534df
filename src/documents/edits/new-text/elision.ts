import { isBlank } from '../placing/text-file.js';
import { typeOfFile } from '../reading/languages.js';
import { findCommentsForCode } from './comments-for-code.js';
import { blankQuotes } from './quotes.js';

export const ELISION_MESSAGE =
  'The new text leaves code out, with a line such as "... rest unchanged". Write every line, or edit a smaller part.';

const COMMENT = /^(?:\{?\/\*+|\/\/+|#+|<!--|--|;+|\(\*|\{#|%+)(.*?)(?:\*\/\}?|-->|\*\)|#\})?$/;
const TRAILING_COMMENT = /\/\*([^*]*)\*\/|\s(?:\/\/|#) (.*)$/;
const BRACKETED = /^[([](.*)[)\]]$/;
const ONLY_DOTS = /^(?:\.{3,4}|…+),?$/;
/** Other ways to draw a gap. */
const GAP_SIGN = /^[[(<]?(?:\.{3,}|\. \. \.|[…⋮⋯]+|snip|unchanged|omitted|truncated|-+ ?8< ?-+)[\])>]?$/i;
/** `#include`, `#[test]`, `#id {` and `--flag` only look like comments. */
const SIGN_OF_CODE = /^(?:#+|--|;+|%+)[^\s#;%.…-]/;
const OPENS_WITH_DOTS = /^(?:\.{3}|…)/;
const CLOSES_WITH_DOTS = /(?:\.{3}|…)$/;
/** Unlike a spread, as in `...rest,`. */
const DOTS_AND_WORDS = /^(?:\.{3}(?: |\w+ \w)|…)/;
const FOLDED_BODY = /\{ ?(?:\.{3}|…) ?\}[;,)]*$/;
const OLD_CODE =
  /\b(?:existing|rest|unchanged|untouched|same as|as before|others?|remaining|previous|original|omitted|snip|etc|more|keep)\b|기존|생략|나머지|동일|既存|省略|残り|そのまま|其[余餘他]|现有|現有|原有|不[变變]|остальн|без изменений|существующ|resto|reste|unverändert/i;
/** "other methods...", but not "load more...". */
const TRAILS_OFF =
  /^(?:the |all )?(?:existing|rest|other|remaining|previous|more)\b|unchanged|omitted|기존|생략|省略|既存/i;
/** A comment that carries on from the one before it: "...and the rest is read later". */
const CARRIES_ON = /^(?:\.{3}|…) ?(?:and|but|then|so|or|while|which|yet)\b(?!.*(?:unchanged|so on|the rest$))/i;
const CODE_NOUN =
  '(?:file|document|section|code|class|module|component|function|implementation|content|import|method|test|field|logic|style|route|config|body|line)s?';
const STAYS = '(?:(?:is |are |stays? |remains? )?(?:unchanged|untouched|the same|as before|as is)|(?:go(?:es)? )?here)';
/** These say that code is left out, and nothing else. */
const STATED_OMISSION = new RegExp(
  [
    String.raw`^(?:the )?(?:rest|remainder)(?: of (?:the |your )?(?:\w+ )?${CODE_NOUN}(?: ${STAYS})?| ${STAYS})\W*$`,
    String.raw`^(?:keep )?(?:all |your )?(?:the )?(?:existing|other|previous|remaining|original) (?:\w+ )?${CODE_NOUN} ${STAYS}\W*$`,
    String.raw`^(?:your )?existing code\W*$|for brevity|^everything else ${STAYS}`,
  ].join('|'),
  'i',
);
/** Ordinary comments say this too, so it counts only where old lines go missing. */
const HINTED_OMISSION =
  /\b(?:unchanged|untouched|omitted|elided|not shown|as (?:before|above|is|(?:it|they) (?:is|was|are|were))|(?:stays?|remains?) the same|no changes?|go(?:es)? here)\W*$|^(?:<|keep |the |all )*(?:existing|rest of|remaining)\b|^(?:etc|and so on|same)\W*$|생략|기존|省略|既存|不[变變]|保持原[样樣]|без изменений|остальн|unverändert|wie gehabt|sin cambios|inchangé/i;
/** Where a line of three dots is the language's own syntax, by the lines above and below it. */
const DOTS_AS_SYNTAX: { file: RegExp; above: RegExp; below?: RegExp }[] = [
  // A stub's body, an argument, or the next line of a doctest.
  { file: /\.pyi?$/, above: /(?:[:(]|"""|''')$|^(?:>>>|\.{3}) / },
  // The end of a document.
  { file: /\.ya?ml$/, above: /[^:]$/, below: /^(?:---|%|$)/ },
  // Any number of arguments.
  { file: /\.(?:c|h|cc|cpp|hpp|lua|r)$/i, above: /[(,]$/, below: /^\)/ },
];
/** A line of a document that is all in italics, in brackets or in a comment. */
const ASIDE = /^(?:> )?(?:<!--|[*_][^*_ ].*[*_]$|\(.*\)$|\[[^\]]*\]$)/;
const EMPHASIS = /^(?:> )?([*_]{0,2})(.*)\1$/;
/** No elision is longer, and the patterns stay cheap. */
const LONGEST = 160;

/** Whether a line that `isKnown` does not excuse stands for code that was left out. */
export function holdsElision(texts: string[], path: string, isKnown: (core: string) => boolean): boolean {
  const isDocument = typeOfFile(path) === 'document';
  const cores = (isDocument ? blankQuotes(texts, path, false) : texts).map((text) => text.trim()).filter(Boolean);
  const syntax = DOTS_AS_SYNTAX.find(({ file }) => file.test(path));
  const isSyntax = (index: number) =>
    syntax?.above.test(cores[index - 1] ?? '') && syntax.below?.test(cores[index + 1] ?? '') !== false;
  const elides = (core: string, index: number) =>
    ONLY_DOTS.test(core) ? !isDocument && !isSyntax(index) : isElision(core);
  return cores.some((core, index) => core.length <= LONGEST && elides(core, index) && !isKnown(core));
}

/** Whether old lines go missing, and a new line's words or signs say that it stands for them. */
export function hintsAtOmission(old: string[], fresh: string[]): boolean {
  const count = (texts: string[]) => texts.filter((text) => !isBlank(text)).length;
  if (count(fresh) >= count(old)) return findCommentsForCode(old, fresh, isRemark).some(({ core }) => isHint(core));
  const known = new Set(old.map((text) => text.trim()));
  return fresh.map((text) => text.trim()).some((core) => !known.has(core) && isHint(core));
}

/** Whether nothing but a new comment stands in the place of some old code. In a document, an aside counts as one. */
export function putsCommentForCode(old: string[], fresh: string[], path: string): boolean {
  const isComment = typeOfFile(path) === 'document' ? (core: string) => ASIDE.test(core) : isRemark;
  return findCommentsForCode(old, fresh, isComment).some(({ isAlone }) => isAlone);
}

function isRemark(core: string): boolean {
  if (core.length > LONGEST || SIGN_OF_CODE.test(core)) return false;
  return GAP_SIGN.test(core) || COMMENT.test(core) || isHint(core);
}

function isHint(core: string): boolean {
  if (core.length > LONGEST) return false;
  const remark = remarkOf(core);
  if (STATED_OMISSION.test(EMPHASIS.exec(core)?.[2] ?? core)) return true;
  if (GAP_SIGN.test(remark ?? core) || ONLY_DOTS.test(core) || FOLDED_BODY.test(core)) return true;
  return remark !== undefined && (HINTED_OMISSION.test(remark) || OPENS_WITH_DOTS.test(remark));
}

function isElision(core: string): boolean {
  const remark = remarkOf(core);
  if (remark !== undefined) return ONLY_DOTS.test(remark) || saysOmitted(remark);
  if (DOTS_AND_WORDS.test(core)) return OLD_CODE.test(core) && saysOmitted(core);
  const [, inBlock, toLineEnd] = TRAILING_COMMENT.exec(core) ?? [];
  const trailing = (inBlock ?? toLineEnd ?? '').trim();
  return OPENS_WITH_DOTS.test(trailing) && OLD_CODE.test(trailing) && saysOmitted(trailing);
}

function saysOmitted(remark: string): boolean {
  const [opens, closes] = [OPENS_WITH_DOTS.test(remark), CLOSES_WITH_DOTS.test(remark)];
  if (opens && closes) return true;
  if (CARRIES_ON.test(remark)) return false;
  if (opens) return OLD_CODE.test(remark);
  return (closes && TRAILS_OFF.test(remark)) || STATED_OMISSION.test(remark);
}

/** The words of a line that is all comment, or all an aside in brackets. */
function remarkOf(core: string): string | undefined {
  const comment = COMMENT.exec(core)?.[1]?.trim();
  const aside = BRACKETED.exec(comment ?? EMPHASIS.exec(core)?.[2] ?? core)?.[1]?.trim();
  if (comment !== undefined) return aside ?? comment;
  // `[...rest]` is code.
  return aside?.includes(' ') && !aside.includes(',') ? aside : undefined;
}
