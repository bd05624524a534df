import { readBold } from '../../markdown/label.js';
import { pattern, phrase } from '../words.js';
import { ARROW, blankQuotes } from './arrow.js';

const EXPECT = phrase('expect');
const VERB = `(?:${phrase('all', 'should')} ?){0,3}${phrase('success', 'failure', 'resultVerb')}`;
/** In "`a` が成功する" the particle belongs to the command. */
const PARTICLE = `${phrase('particle')} ?`;
const STARTS_WITH_PARTICLE = pattern`^\s*${PARTICLE}`;

const RESULT_LEAD = pattern`^(?: ?${phrase('runAfter')})?[\s*]{0,5}(?:${ARROW.source}|[-–—]+(?=\s)|[:：,，.。;])?\s*(?:${phrase('and')} (?:${phrase('confirm')} (?:that )?|(?=${EXPECT})))?(?:\**${EXPECT}(?:\**[:：]\**|(?<!ed) |(?<![a-z])))?\s*`;
const PARENTHESISED_RESULT = pattern`^\s?\(${EXPECT}[:：]? ?([^()]*)\)\.?$`;
/** After a command, says what it does: "passes", "should print". */
export const RESULT_VERB = pattern`^\s?(?:${PARTICLE})?(?:${VERB}|${phrase('should')}|[≥≤])`;
const SAYS_FAILURE = pattern`${phrase('failure')}`;
const EXPECTS_FAILURE = pattern`${phrase('expectsFailure')}(?:\)|\W{0,9}$)|\(${phrase('failure')}\)`;
const DENIES = pattern`${phrase('not')}|n't\b|\bno\b`;
const FINAL_BRACKETS = /[(（]([^()（）]{1,80})[)）][\s*_:：]{0,6}$/;
const MARKED_RESULT = pattern`^(?:${phrase('expect', 'should')}|${ARROW.source})`;
const COMMENT_MARK = /(?<!\S)#/;
/** After this, a `#` may be in another language's code. */
const FOREIGN_TEXT = /<<|"|(?<!\w)'/;
const IDLE_END = /^\**$|[;；]$/;
const NEARBY = 80;

/** What follows a command, without the arrow or the word that introduces it. */
export function readResult(text: string): string {
  const words =
    STARTS_WITH_PARTICLE.test(text) && RESULT_VERB.test(text) ? text.replace(STARTS_WITH_PARTICLE, '') : text;
  const result = (PARENTHESISED_RESULT.exec(words)?.[1] ?? words).replace(RESULT_LEAD, '').trim().replace(IDLE_END, '');
  // The lead took the opening of a bold result, or the label took that of a bold line.
  return result.endsWith('**') ? (readBold(result) ?? readBold(`**${result}`) ?? result) : result;
}

/** Literal output, as an expected result states it after the words in `lead`. */
export function quoteOutput(output: string, lead = ''): string {
  if (output === '') return '';
  if (!output.includes('\n') && !output.includes('`')) return `\`${output}\``;
  // "this output" is all of it, which "contains:" does not mean.
  return lead.endsWith(':') && !output.includes('```') ? `\`\`\`\n${output}\n\`\`\`` : `this output:\n${output}`;
}

/** Words before a command that may be part of its result. No judge reads them, so a reviewer does. */
export function quoteLead(words: string): string {
  return `(${words} …)`;
}

/**
 * `expected`, with what the words above the command say of it, as `Verify (should fail):` does. An empty result means
 * success, so it never stays empty under words that speak of failing.
 */
export function addCaptionResult(expected: string, caption: string): string {
  const words = caption.trim().slice(-NEARBY);
  if (expected === '' && EXPECTS_FAILURE.test(words) && !DENIES.test(words)) return 'fails';
  const [, remark = ''] = FINAL_BRACKETS.exec(words) ?? [];
  const isNews = expected === '' || (SAYS_FAILURE.test(remark) && !SAYS_FAILURE.test(expected));
  if (MARKED_RESULT.test(remark) && isNews) return [readResult(remark), expected].filter(Boolean).join('; ');
  return expected === '' && SAYS_FAILURE.test(words) ? quoteLead(words.replaceAll('**', '')) : expected;
}

/** The result that a script states in comments: beside a command, below the last, or after a word such as "Expected". */
export function readCommentedResult(script: string): string {
  if (!script.includes('#')) return '';
  const lines = script.split('\n').map((line) => {
    const blanked = blankQuotes(line);
    const start = blanked.search(COMMENT_MARK);
    if (start < 0) return { code: blanked.trim(), comment: '' };
    return { code: blanked.slice(0, start).trim(), comment: line.slice(start + 1).trim() };
  });
  const last = lines.findLastIndex(({ code }) => code !== '');
  const isAllShell = !lines.some(({ code }) => FOREIGN_TEXT.test(code));
  const results = lines.flatMap(({ code, comment }, at) => {
    const followsCommand = at >= last || (code !== '' && isAllShell);
    if (comment === '' || !(followsCommand || MARKED_RESULT.test(comment))) return [];
    // The judge sees the script as a whole, so what one earlier line should do is left to a reviewer.
    return code !== '' && at < last ? `line ${at + 1}: ${readResult(comment)}` : readResult(comment);
  });
  return results.join('; ');
}
