import { readBold } from '../../markdown/label.js';
import { ARROW } from './arrow.js';

export const EXPECTED_WORD =
  '(?:expected|expect)(?: result| output)?[:：]|(?:예상 결과|期待結果|預期|预期)(?:結果|结果)?[:：]?';
export const RUN_WORD = '(?:\\b(?:(?:re-?)?run(?:ning)?|execute)|執行|执行|运行|運行|実行|실행)';
/** Korean and Japanese put the verb after the command. */
export const RUN_WORD_BEHIND = '(?:\\s?を実行(?:して?|する)?、?|\\s?(?:[을를] )?실행(?: 시| 후|하면)?)';
const CJK_ALL = '(?:모두|둘 다|전부|すべて|全て|両方|どちらも|ともに|全部|均|都|也)';
const CJK_SUCCESS = '(?:통과|성공|成功|合格|パス|通[过過る])';
const CJK_RESULT = `(?:${CJK_SUCCESS}|실패|失[败敗]|[无無]|[没沒]有|(?:오류|에러|경고|출력) 없|(?:エラー|警告|出力)なし|종료 ?코드|終了コード|退出[码碼])`;
/** In "`a` が成功する" the particle belongs to the command. */
const PARTICLE = '(?:[がはも]|[이가은는도] )';
const CJK_PREDICATE = `(?:${CJK_ALL} ?)?(?:[应應][该該]?)?${CJK_RESULT}`;

const RESULT_LEAD = new RegExp(
  `^${RUN_WORD_BEHIND}?[\\s*]{0,5}(?:${ARROW.source}|[-–—]+(?=\\s)|[:：,，.。;]|${PARTICLE}(?=${CJK_PREDICATE}))?\\s*(?:(?:and )?expect(?:s|ing)? |and confirm (?:that )?)?(?:\\**(?:${EXPECTED_WORD})\\**)?\\s*`,
  'i',
);
const PARENTHESISED_RESULT = /^\s?\((?:expect(?:ed|s)?|예상 결과|期待結果|預期|预期)[:：]? ?([^()]*)\)\.?$/i;
const RESULT_VERB =
  /^\s(?:(?:should|must|still|exits?|pass(?:es)?|succeeds?|fails?|returns?|prints?|outputs?|shows?|lists?|is (?:clean|green|empty)|reports?|finds?|completes?)\b|[≥≤])/i;
const CJK_RESULT_VERB = new RegExp(`^\\s?${PARTICLE}?${CJK_PREDICATE}`);
const PLAIN_SUCCESS = new RegExp(
  `^(?:(?:both|all|each|should|must|still) ){0,3}(?:pass(?:es)?|succeeds?|success|ok|green|clean|exits? (?:with )?(?:code )?0)\\.?$|^(?:${CJK_ALL} ?)?${CJK_SUCCESS}\\S{0,5}$`,
  'i',
);

const COUNTED =
  '(?:match(?:es)?|output|errors?|warnings?|results?|hits?|lines?|diffs?|changes|failures?|issues|problems)';
const VERDICT = '(?:pass(?:e[sd]|ing)?|fail(?:s|ed|ing)?|succeeds?|green)';
/** The ways to state a result that are not also ways to describe a command, as "clean build" and "no cache" are. */
const RESULT_SHAPES = [
  '(?:expect(?:s|ed|ing)?|should|must|prints|outputs|returns|shows|passes|fails|succeeds)\\b|output:',
  'exits? (?:with )?(?:code |status )?(?:\\d|non-?zero)',
  `(?:no|zero|(?:at least |exactly )?\\d+) (?:[\\w-]+ )?${COUNTED}\\b`,
  '(?:v?\\d[\\d.]{0,20}|\\d+ (?:tests?|files?)|ok|red|clean|empty|success|nothing|true|false)\\.?$',
  `(?:(?!(?:if|when|unless|until|after|before|once|sure|only) )[\\w/-]+ ){0,5}${VERDICT}(?:$|[.,;:]| \\(| with )`,
  `[^。]{0,20}(?:${CJK_SUCCESS}|실패|失[败敗]|없음|なし|[无無](?:输出|輸出|错误|錯誤|报错|匹配))\\S{0,6}$`,
];
const RESULT_SHAPE = new RegExp(`^(?:${RESULT_SHAPES.join('|')})`, 'i');
const SAYS_FAILURE = /\bfail|\bred\b|실패|失[败敗]/i;
const FINAL_BRACKETS = /[(（]([^()（）]{1,80})[)）][\s*_:：]{0,6}$/;
const RED_TITLE =
  /\b(?:verify|confirm|see|watch|expect|ensure)\b.{0,20}(?<!(?:\bnot?|n't|never|longer|nothing) )\b(?:fails?|failure|red)\W{0,9}$|(?:^|\()(?:should|must|expect(?:ed)?(?: to)?) fail(?:\)|\W{0,9}$)|\(red\b|确认失败|验证失败|確認失敗|失敗(?:すること)?を確認|실패 확인/i;

/** What follows a command, without the arrow or the word that introduces it. */
export function readResult(text: string): string {
  const result = (PARENTHESISED_RESULT.exec(text)?.[1] ?? text).replace(RESULT_LEAD, '').trim();
  // The lead took the opening of a bold result, or the label took that of a bold line.
  return readBold(result) ?? readBold(`**${result}`) ?? result;
}

/** Whether the text after a command goes on to say what the command does. */
export function startsWithResultVerb(text: string): boolean {
  return RESULT_VERB.test(text) || CJK_RESULT_VERB.test(text);
}

/** Whether words that no arrow or label marks as a result are one all the same. */
export function statesResult(text: string): boolean {
  return RESULT_SHAPE.test(text);
}

/** Whether a result asks for nothing but success, and so fits any command. */
export function isPlainSuccess(result: string): boolean {
  return PLAIN_SUCCESS.test(result);
}

/** `expected`, with what a title or a label such as `Verify (should fail):` says of the result. */
export function addTitledResult(expected: string, title: string): string {
  const [, remark = ''] = FINAL_BRACKETS.exec(title) ?? [];
  const stated = remark !== '' && statesResult(remark) ? readResult(remark) : '';
  if (expected === '') return RED_TITLE.test(title) ? 'fails' : stated;
  const addsNothing =
    stated === '' || isPlainSuccess(stated) || (SAYS_FAILURE.test(stated) && SAYS_FAILURE.test(expected));
  return addsNothing ? expected : `${stated}; ${expected}`;
}
