import type { Inline } from '../markdown/inline.js';
import { dropBold, readBold } from '../markdown/label.js';
import { stepForms } from './words.js';

/** The line that opens a step, such as `Task 3: Add the parser`. */
export interface StepTitle {
  /** What kind of thing the plan numbers. A phase is a step only in a plan that has nothing finer. */
  word: 'step' | 'task' | 'ticket' | 'phase';
  /** With plain digits: `3`, `3a`, `3.1`. */
  number: string;
  label: string;
  title: string;
  /** Punctuation follows the number, so the line is no sentence that merely starts with "Step 1". */
  separated: boolean;
}

const PARTS = String.raw`(?:[.-]\d{1,3}){0,2}[a-z]?`;
const SPELLED = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const NUMBER = String.raw`#?([\d０-９]{1,4}${PARTS}|[一二三四五六七八九十]{1,3}|(?<![a-z])(?:${SPELLED.join('|')}|[ivx]{2,4}|[a-z]{1,3}[.-]?\d{1,3}${PARTS}|[a-z]))(?![a-z\dà-ÿ'’])`;
const FORMS = [
  ...(['step', 'task', 'phase'] as const).map((word) => ({
    word,
    form: new RegExp(`^(?:${stepForms(word, NUMBER)})`, 'i'),
  })),
  { word: 'phase' as const, form: /^(final|last) phase(?=[:：]| [-–—])/i },
  { word: 'ticket' as const, form: /^\[[a-z][a-z_-]{0,30}-(\d{1,4})\]/i },
];
/** An emoji or a mark before the label, and what makes a digit an emoji, as in `1️⃣ Step 1` and `Step 1️⃣`. */
const ORNAMENT = /^(?:\d\ufe0f?\u20e3 ?|[^\p{L}\p{N}[【`"'(~]{1,4})|(?<=^\D{1,12}\d)\ufe0f?\u20e3/gu;
const MAY_HAVE_ORNAMENT = /^[^A-Za-z]|\u20e3/;
const FORMER_LABEL = /^ \(was (.{1,80}?)\)(?=:|$)/;
const SEPARATOR = /^(?: of \d+|\/\d+)?\s*(?:[:：.．、)）\u3000]|[-–—]+(?=\s)|[–—]|$)\s*/;
const REMARK_THEN_COLON = /^\s*(\([^()]{1,160}\)|\[[^\]]{1,60}\])\s*[:：]\s*/;
const NUMBERED_TITLE = /^[(（]?([\d０-９]{1,3})(?:[.)）:：]\s+|[、．）：]\s*|\.(?=\D)|\ufe0f?\u20e3[.:]?\s*)/;
const CHINESE_DIGITS = '一二三四五六七八九';
const LOWER_CASE_LETTER = /^[a-z]$/;

export function readStepTitle(line: Inline): StepTitle | undefined {
  const plain = line.text.startsWith('**') ? dropBold(line).text : line.text;
  const text = MAY_HAVE_ORNAMENT.test(plain) ? plain.replace(ORNAMENT, '') : plain;
  for (const { word, form } of FORMS) {
    const [label, ...numbers] = form.exec(text) ?? [];
    const number = numbers.find(Boolean);
    if (!label || !number) continue;
    const [former = '', formerLabel] = FORMER_LABEL.exec(text.slice(label.length)) ?? [];
    const rest = text.slice(label.length + former.length);
    const [separator, remark] = SEPARATOR.exec(rest) ?? REMARK_THEN_COLON.exec(rest) ?? [];
    // "Paso a paso" is no step A.
    if (separator === undefined && LOWER_CASE_LETTER.test(number)) continue;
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

/** The title of a step that only has a number, in its text or as its list `marker`, or not even that. */
export function readPlainTitle(text: string, marker = ''): StepTitle {
  const [lead = '', digits] = NUMBERED_TITLE.exec(text) ?? [];
  // Markdown lets every item be numbered 1, so that number says nothing.
  const listed = Number.parseInt(marker, 10);
  const number = digits?.normalize('NFKC') ?? (listed > 1 ? String(listed) : '');
  const title = text.slice(lead.length);
  return { word: 'step', number, label: number && `Step ${number}`, title: readBold(title) ?? title, separated: true };
}

function toDigits(number: string): string {
  if (SPELLED.includes(number.toLowerCase())) return String(SPELLED.indexOf(number.toLowerCase()) + 1);
  const digit = (character: string) => (character ? CHINESE_DIGITS.indexOf(character) + 1 : 0);
  const [tens = '', ones] = number.split('十');
  if (ones !== undefined) return String((digit(tens) || 1) * 10 + digit(ones));
  return digit(number) > 0 ? String(digit(number)) : number.normalize('NFKC');
}
