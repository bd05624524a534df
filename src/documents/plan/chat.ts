import type { Block } from '../../markdown/block.js';
import { readLabel } from '../../markdown/label.js';
import { splitAtArrow } from './arrow.js';
import { readEntry, startsWithCommand } from './entries.js';
import { findings } from './findings.js';
import type { Report } from './report.js';
import { asideName } from './vocabulary.js';

const PLEASANTRY =
  /^\W{0,4}(?:hope|i hope|let me know|feel free|would you like|do you want|want me to|shall i|should i|if you(?:'d|’d)? (?:like|want)|happy (?:to|coding)|good luck|chatgpt can|claude can|(?:copy|retry|share)$|以上です)|말씀해 ?주|ご不明|필요하시|원하시|도움이|알려 ?주세요|お知らせください|必要であれば|必要なら|いかがでしょう|お役に|如果[你您](?:需要|願意|愿意)|如需(?:調整|调整)|希望[對对這这]|需要我/i;
const STANDARD_RULES = [/\border\b|순서|順|顺序|依序/i, /verif|검증|検証|驗證|验证/i, /halt|stop|중단|停止|中止|中断/i];
const MAX_STANDARD_RULES_LENGTH = 400;

/** The last section without the chat that follows the plan. `isList`: the section is a list, so prose after it is chat. */
export function dropSignOff(body: Block[], isList: boolean, report: Report): Block[] {
  const hasBullets = body.some(({ marker }) => marker);
  const start = body.findIndex((block, index) => {
    const above = body[index - 1];
    if (!above || block.kind === 'rule' || block.kind === 'heading') return false;
    const isApart = above.kind === 'rule' || (block.depth === 0 && !block.continues);
    if (
      (isApart || (isList && (block.depth === 0 || block.lazy))) &&
      block.kind === 'text' &&
      PLEASANTRY.test(block.text)
    )
      return true;
    if (!isList || !isApart) return false;
    if (above.kind === 'rule') return index > 1;
    const followsList = hasBullets ? above.depth > 0 : above.continues;
    return followsList && !statesCheck(block) && body[index + 1]?.kind !== 'code';
  });
  const signOff = start < 0 ? [] : body.slice(start);
  const [first] = signOff;
  if (first && (!PLEASANTRY.test(first.text) || signOff.some(({ text }) => splitAtArrow(text))))
    report.add(findings.ignoredText(), first);
  return first ? body.slice(0, start) : body;
}

/** The text under the title, without the executor rules if they only say what they say in every plan. */
export function dropStandardRules(preface: Block[]): Block[] {
  const start = preface.findIndex(({ text }) => asideName(readLabel(text)?.name ?? '') === 'rules');
  if (start < 0) return preface;
  const after = preface.findIndex((block, index) => index > start && !block.continues);
  const rules = preface.slice(start, after < 0 ? undefined : after);
  return areStandardRules(rules) ? preface.toSpliced(start, rules.length) : preface;
}

export function areStandardRules(blocks: Block[]): boolean {
  const text = blocks.map((block) => block.text).join(' ');
  return text.length <= MAX_STANDARD_RULES_LENGTH && STANDARD_RULES.every((mark) => mark.test(text));
}

function statesCheck(block: Block): boolean {
  const { kind, text } = readEntry(block);
  return kind !== 'text' || startsWithCommand(text);
}
