import { findCodeSpans } from '../markdown/inline.js';
import { readLabel } from '../markdown/label.js';
import { createVocabulary } from '../markdown/vocabulary.js';
import type { Check } from '../plan/schema.js';
import { readStepLead } from './row.js';
import type { Verification } from './schema.js';

/** Whose check a line says it is. */
export type Owner = Pick<Verification, 'step' | 'round'>;

const finalAcceptance = createVocabulary({
  final: [
    'final acceptance',
    'final',
    '최종 검증',
    '최종 승인',
    '최종 인수',
    '最終受け入れ',
    '最終確認',
    '最终验收',
    '最終驗收',
  ],
});
const OF_ROUND = / of round (\d{1,9})\b/;
const LEADING_ROUND = /^ ?of round ([1-9]\d{0,8})\b/;
const LABEL_END = /^(?: ?\([^()]{0,200}\))?(?: verify)?[\s*:：—–\]-]{0,6}/i;
const OWNER_REMARK = /[(（]([^()（）]{1,40})[)）]/;
const MANUAL = /^\W{0,2}(?:manual(?: check)?|수동|手動|手动)(?![\w-])[\s*:：)—–-]{0,6}/i;
const EDGE_MARKS = /^(?:[\s*:：,;—–→]|- |-> ){1,8}|[\s*,;—–]{1,8}$/g;
const EXIT_CODE =
  /(?:\bexit(?:ed with)?(?: code| status)?|종료 코드|終了コード|退出码)[ :：=]{0,3}(-?\d{1,16})[,;，、]? ?/i;
/** A table's column of exit codes. */
const LONE_NUMBER = /^\d{1,3}$/;
const EXPECTED = /(?:^|[,;(—–] ?)expected:? ([^;()]*)\)?/i;
const PARENTHESES = /^[(（](.*)[)）]\.?(?: [—–-] (.*))?$/s;

/** Reads a leading `Step 2:` or `Final acceptance:`. */
export function readOwner(text: string): { owner: Owner; rest: string } | undefined {
  const lead = readStepLead(text);
  if (lead) {
    const [ofRound = '', round] = LEADING_ROUND.exec(lead.rest) ?? [];
    const owner = { step: lead.number, ...(round && { round: Number(round) }) };
    return { owner, rest: lead.rest.slice(ofRound.length).replace(LABEL_END, '') };
  }
  const { name, length } = readLabel(text) ?? { name: text.split(' — ', 1)[0] ?? '', length: undefined };
  if (!finalAcceptance(name.replace(OF_ROUND, ''))) return undefined;
  const round = Number(OF_ROUND.exec(name)?.[1]);
  return { owner: round ? { step: null, round } : { step: null }, rest: text.slice(length ?? name.length) };
}

/** Reads what stands before the status: whose check it is, its command and, at times, what was expected. */
export function readSubject(subject: string): Check & { owner: Owner | undefined } {
  const lead = readOwner(subject);
  const text = trimMarks(lead?.rest ?? subject);
  const manual = MANUAL.exec(text);
  if (manual) return { owner: lead?.owner, command: null, expected: text.slice(manual[0].length) };
  const [span] = findCodeSpans(text);
  if (!span) return { owner: lead?.owner, command: text || null, expected: '' };
  const after = text.slice(span.end);
  const remark = OWNER_REMARK.exec(after);
  const named = remark ? readOwner(remark[1] ?? '') : undefined;
  const rest = trimMarks(named ? after.replace(OWNER_REMARK, '') : after);
  return { owner: (lead ?? named)?.owner, command: span.value, expected: EXPECTED.exec(rest)?.[1] ?? rest };
}

/** Reads what stands after the status, such as `(exit 0, 5 passed) — expected: 5 passed`. */
export function readRemark(remark: string): Pick<Verification, 'exitCode' | 'expected' | 'output'> {
  const expected = EXPECTED.exec(remark)?.[1]?.trim() ?? '';
  const rest = trimMarks(
    remark.replace(EXPECTED, (match) => (!match.startsWith('(') && match.endsWith(')') ? ')' : '')),
  );
  const text = PARENTHESES.exec(rest)?.slice(1).filter(Boolean).join(', ') ?? rest;
  if (LONE_NUMBER.test(text)) return { exitCode: Number(text), expected, output: '' };
  const exitCode = EXIT_CODE.exec(text)?.[1];
  return { exitCode: exitCode ? Number(exitCode) : null, expected, output: trimMarks(text.replace(EXIT_CODE, '')) };
}

function trimMarks(text: string): string {
  return text.replace(EDGE_MARKS, '');
}
