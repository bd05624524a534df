import { createVocabulary } from '../markdown/vocabulary.js';
import { createWordFinder, words } from '../parts/words.js';
import type { WorkResult } from './schema.js';

export const LABELS = {
  status: 'Status',
  summary: 'Summary',
  filesChanged: 'Files changed',
  validation: 'Validation run and results',
  risks: 'Unresolved risks',
  decisionRequested: 'Decision requested',
} as const;

export const fieldOf = createVocabulary<keyof typeof LABELS>({
  status: words(`${LABELS.status}, 상태, ステータス, 状態, 状态, 狀態`),
  summary: words(`${LABELS.summary}, 요약, 概要, 要約, 摘要`),
  filesChanged: words(`${LABELS.filesChanged}, changed files, files modified, 변경된 파일, 変更ファイル,
    变更文件, 修改的文件`),
  validation: words(`${LABELS.validation}, validation run & results, validation run, validation, 검증, 検証,
    验证, 驗證`),
  risks: words(`${LABELS.risks}, risks, 미해결 위험, 未解決のリスク, 未解决的风险`),
  decisionRequested: words(`${LABELS.decisionRequested}, decision needed, 결정 요청, 判断依頼, 需要的决定`),
});

const findStatuses = createWordFinder({
  complete: words('completed, done, success, 완료, 完了, 完成'),
  blocked: words(`failed, incomplete, not complete, not completed, not done, partial, partially, 차단됨,
    ブロック, 受阻`),
  needs_decision: words('needs decision, needs-decision, 결정 필요, 要判断, 需要决定'),
});
const BEFORE_STATUS = /^[^\p{L}\p{N}<]{0,8}$/u;
const CHOICE = /^[\s`*]{0,3}(?:[/|,]|or)[\s`*]{0,3}$/;

/** The status that a value starts with. The form's own `complete / blocked / needs_decision` is none. */
export function readStatus(value: string): WorkResult['status'] | undefined {
  const [first, second] = findStatuses(value);
  if (!first || !BEFORE_STATUS.test(value.slice(0, first.start))) return undefined;
  return second && CHOICE.test(value.slice(first.end, second.start)) ? undefined : first.meaning;
}
