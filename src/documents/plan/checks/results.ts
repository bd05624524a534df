import { readBold } from '../../markdown/label.js';
import { pattern, phrase } from '../words.js';
import { ARROW, maskQuotes } from './arrow.js';

const EXPECT = phrase('expect');
const OUTCOME = phrase('success', 'failure', 'resultVerb');
const MODAL = `(?:${phrase('each', 'all', 'should')} ?){0,3}`;
/** In "`a` が成功する" the particle belongs to the command. */
const PARTICLE = `${phrase('particle')} ?(?=${MODAL}${OUTCOME})`;

const RESULT_LEAD = pattern`^(?: ?${phrase('runAfter')})?[\s*]{0,5}(?:${ARROW.source}|[-–—]+(?=\s)|[:：,，.。;]|${PARTICLE})?\s*(?:${phrase('and')} (?:${phrase('confirm')} (?:that )?|(?=${EXPECT})))?(?:\**${EXPECT}(?:\**[:：]\**|(?<!ed) |(?<![a-z])))?\s*`;
const PARENTHESISED_RESULT = pattern`^\s?\(${EXPECT}[:：]? ?([^()]*)\)\.?$`;
export const STARTS_WITH_RESULT_VERB = pattern`^\s?(?:${PARTICLE})?(?:${MODAL}${OUTCOME}|${phrase('should')}|[≥≤])`;
/** A result that asks for nothing but success, and so fits any command. */
export const PLAIN_SUCCESS = pattern`^${MODAL}(?:${phrase('success')}|ok|clean)[^ -~]{0,5}\.?$`;
const VERDICT_CLAUSE = String.raw`(?:(?!${phrase('if', 'untilOrWhen')} )[^\s\x60:]+ ){0,5}[^ -~]{0,20}${phrase('success', 'failure')}[^ -~]{0,6}(?:$|[.,;:]| \(| with )`;
/** Words that no arrow or label marks as a result, and are one all the same. */
export const STATES_RESULT = pattern`^(?:${phrase('result')}|(?:v?\d[\d.]{0,20}|${phrase('shortResult')})\.?$|${VERDICT_CLAUSE})`;
/** Text that breaks off where output is due, as "→ prints:" and a bare arrow do. */
const OUTPUT_DUE = pattern`(?:(?:${phrase('outputDue')}|(?:^|[,;.] )${phrase('output')})(?: ${phrase('pointer')}){0,2}[^ -~:：]{0,8}[:：*]{0,3}|${ARROW.source})$`;
const SAYS_FAILURE = pattern`${phrase('failure')}`;
const EXPECTS_FAILURE = pattern`${phrase('expectsFailure')}(?:\)|\W{0,9}$)|\(red\b`;
const DENIES = pattern`${phrase('not')}|n't\b|\bno\b`;
const FINAL_BRACKETS = /[(（]([^()（）]{1,80})[)）][\s*_:：]{0,6}$/;
const MARKED_RESULT = pattern`^(?:${phrase('expect', 'should')}|${ARROW.source})`;
const COMMENT_MARK = /(?<!\S)#/;
/** After this, a `#` may be in another language's code. */
const FOREIGN_TEXT = /<<|"|(?<!\w)'/;
const NEARBY = 80;

/** What follows a command, without the arrow or the word that introduces it. */
export function readResult(text: string): string {
  const result = (PARENTHESISED_RESULT.exec(text)?.[1] ?? text).replace(RESULT_LEAD, '').trim();
  // The lead took the opening of a bold result, or the label took that of a bold line.
  return result.endsWith('**') ? (readBold(result) ?? readBold(`**${result}`) ?? result) : result;
}

export function announcesOutput(text: string): boolean {
  return OUTPUT_DUE.test(text.slice(-NEARBY));
}

/** Literal output, as an expected result states it after the words in `lead`. */
export function quoteOutput(output: string, lead = ''): string {
  if (output === '') return '';
  if (!output.includes('\n') && !output.includes('`')) return `\`${output}\``;
  // "this output" is all of it, which "contains:" does not mean.
  return announcesOutput(lead) && !output.includes('```') ? `\`\`\`\n${output}\n\`\`\`` : `this output:\n${output}`;
}

/** `expected`, with what a title or a label such as `Verify (should fail):` says of the result. */
export function addTitledResult(expected: string, title: string): string {
  const [, remark = ''] = FINAL_BRACKETS.exec(title) ?? [];
  const stated = remark !== '' && STATES_RESULT.test(remark) ? readResult(remark) : '';
  if (expected === '') return expectsFailure(title.slice(-NEARBY)) ? 'fails' : stated;
  const addsNothing =
    stated === '' ||
    PLAIN_SUCCESS.test(stated) ||
    expected.includes(stated) ||
    (SAYS_FAILURE.test(stated) && SAYS_FAILURE.test(expected));
  return addsNothing ? expected : `${stated}; ${expected}`;
}

function expectsFailure(title: string): boolean {
  const [words] = EXPECTS_FAILURE.exec(title) ?? [];
  return words !== undefined && !DENIES.test(words);
}

/** The result that a command states in comments, as in `npm test  # 4 passed`. */
export function readCommentedResult(script: string): string {
  if (!script.includes('#')) return '';
  const lines = script.split('\n').map((line) => {
    const masked = maskQuotes(line);
    const start = masked.search(COMMENT_MARK);
    return {
      code: (start < 0 ? masked : masked.slice(0, start)).trim(),
      comment: start < 0 ? '' : line.slice(start + 1).trim(),
    };
  });
  const last = lines.findLastIndex(({ code }) => code !== '');
  const isAllShell = !lines.some(({ code }) => FOREIGN_TEXT.test(code));
  const results = lines.flatMap(({ code, comment }, at) => {
    const followsCommand = at >= last || (code !== '' && isAllShell);
    if (!MARKED_RESULT.test(comment) && !(followsCommand && STATES_RESULT.test(comment))) return [];
    const result = readResult(comment);
    // The judge sees the script as a whole, so what one earlier line should do is left to a reader.
    return code !== '' && at < last && !PLAIN_SUCCESS.test(result) ? [`line ${at + 1}: ${result}`] : [result];
  });
  return results.join('; ');
}
