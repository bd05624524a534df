import { readBold, stripEmphasis } from '../../markdown/label.js';

/** What kind of thing a plan numbers. A phase is a step only in a plan that has nothing finer. */
type StepWord = 'step' | 'task' | 'ticket' | 'phase';

/** The line that opens a step, such as `Task 3: Add the parser`. */
export interface StepTitle {
  word: StepWord;
  /** With plain digits: `3`, `3a`, `3.1`. */
  number: string;
  label: string;
  title: string;
  /** Punctuation follows the number, so the line is no sentence that merely starts with "Step 1". */
  separated: boolean;
}

const NUMBER = String.raw`([\d０-９]{1,4}(?:[.-]\d{1,3}){0,2}[a-z]?(?![a-z\d])|[一二三四五六七八九十]{1,3}|(?:[a-z]{1,3}[.-]?\d{1,3}(?:[.-]\d{1,3}){0,2}[a-z]?|[a-z])(?![a-z\d'’]))`;
const form = (word: StepWord, source: string) => ({
  word,
  pattern: new RegExp(`^${source.replace('#N', NUMBER)}`, 'i'),
});

const FORMS = [
  form('step', '(?:step(?![a-z])|ステップ|手順|步驟|步骤|단계|스텝) ?#?#N'),
  form('step', '[第제]? ?#N ?(?:단계|步驟|步骤|步)'),
  form('task', '(?:task(?![a-z])|タスク|任務|任务|작업|태스크) ?#?#N'),
  form('ticket', String.raw`\[[a-z][a-z_-]{0,30}-(\d{1,4})\]`),
  form('phase', '(?:(?:phase|stage|milestone)(?![a-z])|フェーズ|階段|阶段) ?#N'),
];

/** An emoji or a mark before the label. Kept apart from the forms, since its class is slow to compile. */
const ORNAMENT = /^[^\p{L}\p{N}[【`"'(]{1,4}/u;
/** What makes a digit an emoji, as in `1️⃣ Step 1` and `Step 1️⃣`. */
const KEYCAP = /^\d\ufe0f?\u20e3 ?|(?<=^\D{1,12}\d)\ufe0f?\u20e3/;
const FORMER_LABEL = /^ \(was (.{1,80}?)\)(?=:|$)/;
const SEPARATOR = /^(?: of \d+|\/\d+)?\s*(?:[:：.．、)）\u3000]|[-–—]+(?=\s)|[–—]|$)\s*/;
const REMARK_THEN_COLON = /^\s*(\([^()]{1,160}\)|\[[^\]]{1,60}\])\s*[:：]\s*/;
const CHINESE_DIGITS = '一二三四五六七八九';

export function readStepTitle(line: string): StepTitle | undefined {
  const text = (line.startsWith('**') ? stripEmphasis(line) : line).replace(KEYCAP, '').replace(ORNAMENT, '');
  for (const { word, pattern } of FORMS) {
    const [label, number] = pattern.exec(text) ?? [];
    if (!label || !number) continue;
    const [former = '', formerLabel] = FORMER_LABEL.exec(text.slice(label.length)) ?? [];
    const rest = text.slice(label.length + former.length);
    const [separator, remark] = SEPARATOR.exec(rest) ?? REMARK_THEN_COLON.exec(rest) ?? [];
    const title = rest.slice(separator?.length).trim();
    return {
      word,
      number: formerLabel === undefined ? toDigits(number) : '',
      label: formerLabel ?? (word === 'ticket' ? label.slice(1, -1) : label.trim()),
      title: [readBold(title) ?? title, remark].filter(Boolean).join(' '),
      separated: separator !== undefined || word === 'ticket',
    };
  }
  return undefined;
}

function toDigits(number: string): string {
  const digit = (character: string) => (character ? CHINESE_DIGITS.indexOf(character) + 1 : 0);
  const [tens = '', ones] = number.split('十');
  if (ones !== undefined) return String((digit(tens) || 1) * 10 + digit(ones));
  return digit(number) > 0 ? String(digit(number)) : number.normalize('NFKC');
}
