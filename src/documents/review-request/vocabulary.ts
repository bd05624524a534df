import { createVocabulary } from '../markdown/vocabulary.js';
import { createWordFinder, words } from '../parts/words.js';

/** The headings as they are written, in their order. */
export const HEADINGS = {
  goal: 'Goal',
  firstGoal: 'Goal of the first round',
  stepResults: 'Step results',
  diff: 'Diff',
  verification: 'Verification',
  deviations: 'Deviations, assumptions & open questions',
  earlierFindings: 'Findings of earlier rounds',
  plan: 'Plan under review',
  planFormat: 'How to write a fix plan',
} as const;

export type SectionName = keyof typeof HEADINGS;

export const sectionOf = createVocabulary<SectionName>({
  goal: words(`${HEADINGS.goal}, objective, 목표, 目標, 目的, ゴール, 目标`),
  firstGoal: [HEADINGS.firstGoal, 'original goal'],
  stepResults: words(`${HEADINGS.stepResults}, step result, steps results, step status, 단계 결과, 단계별 결과,
    ステップ結果, ステップの結果, 各ステップの結果, 手順の結果, 步骤结果, 步驟結果, 各步骤结果`),
  diff: words(`${HEADINGS.diff}, git diff, full diff, patch, 변경 사항, 변경 내역, 차이, 差分, 差异,
    差異, 变更`),
  verification: words(`${HEADINGS.verification}, verification results, 검증, 검증 결과, 検証, 検証結果, 验证,
    验证结果, 驗證, 驗證結果`),
  deviations: words(`deviations assumptions & open questions, deviations assumptions and open questions,
    deviations, deviations & assumptions, deviations and assumptions, deviations & open questions,
    이탈 가정 및 미해결 질문, 편차 가정 및 미해결 질문, 이탈 사항, 편차, 逸脱、仮定、未解決の質問,
    逸脱・前提・未解決事項, 逸脱, 偏差、假设与待解决问题, 偏差、假设和未决问题, 偏差、假設與待解決問題, 偏差`),
  earlierFindings: [HEADINGS.earlierFindings],
  plan: [HEADINGS.plan],
  planFormat: [HEADINGS.planFormat],
});

/** A status may stand on a line of its own, under the step or the command that it is of. */
export const statusLabelOf = createVocabulary({ status: words('status, result, 상태, 결과, 状態, 結果, 状态, 结果') });

export const deviationKindOf = createVocabulary({ kind: words('deviations, assumptions, open questions') });

export const stepFieldOf = createVocabulary({ title: ['title'], note: ['note', 'notes', '비고', '備考', '备注'] });

export const checkFieldOf = createVocabulary({
  command: ['command', '명령', 'コマンド', '命令'],
  expected: words(`expected, expected result, 예상, 예상 결과, 기대 결과, 期待, 期待結果, 预期, 預期,
    预期结果`),
  exitCode: words('exit code, exit, 종료 코드, 終了コード, 退出码'),
  reason: ['reason', '이유', '理由', '原因'],
  withoutChange: ['without the change'],
  output: words('output, key output, 출력, 出力, 输出, 輸出'),
});

export const diffFieldOf = createVocabulary({
  path: ['patch file'],
  files: ['files in the patch'],
  leftOut: ['changed but not shown'],
  cumulative: ['patch of all rounds'],
});

export const sourceOf = createVocabulary({
  observed: words('observed, observed by the tool, 관찰, 観測, 观察, 觀察'),
  claimed: words('claimed, claimed by the executor, 주장, 申告, 声称, 聲稱'),
});

const NOT_RUN = ['not_run', 'not-run', 'skipped', '미실행', '실행 안 함', '未実行', '未执行', '未執行', '未运行'];
const FAILED = ['fail', 'failed', '실패', '失敗', '失败'];

export const findStepStatuses = createWordFinder({
  DONE: words('complete, completed, 완료, 完了, 完成, 已完成'),
  FAILED,
  'NOT RUN': [...NOT_RUN, 'not started'],
});

export const findCheckStatuses = createWordFinder({
  PASS: words('passed, 통과, 성공, 合格, 成功, 通过, 通過'),
  FAIL: [...FAILED, '不合格', '未通过', '未通過'],
  UNJUDGED: [],
  'NOT RUN': NOT_RUN,
});
