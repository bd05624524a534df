import { createVocabulary } from '../../markdown/vocabulary.js';
import { words } from '../parts/words.js';

/** Words that add nothing to a name: `Verify command`, `최종 승인 조건`, `驗收標準`. */
const IDLE_ENDING =
  /(?:criteria|checks|checklist|commands?|tests|기준|조건|항목|명령어?|방법|내용|사항|목록|테스트|条件|條件|基準|標準|标准|項目|テスト|コマンド|命令|指令|方法|方式|内容|內容|一覧|列表|清單|清单)$/;

/** What a section's heading may add to its name: `Context & assumptions`. */
const SECOND_TOPIC = /(?:and)?(?:assumptions|constraints|motivation|rationale|background)$/;

/** The sections of planrelay's own format, in English, Korean, Japanese and Chinese. */
export const ownSection = createVocabulary(
  {
    title: words(`implementation plan, fix plan, fix-only implementation plan, fix implementation plan,
    revised implementation plan, 구현 계획, 구현 계획서, 실행 계획, 수정 계획, 実装計画, 実装計画書, 実装プラン, 修正計画,
    實作計畫, 實作計劃, 實施計畫, 實施計劃, 實現計畫, 執行計畫, 執行計劃, 实施计划, 实现计划, 执行计划, 修复计划, 修正計畫`),
    goal: words('goal, goals, objective, objectives, 목표, 목적, 目的, 目標, ゴール, 目标'),
    context:
      words(`context, background, 배경, 맥락, 컨텍스트, 현재 상황, 背景, 前提・背景, 背景・前提, コンテキスト, 文脈, 前提, 現状, 上下文, 脈絡,
    背景資訊, 背景信息, 背景說明, 背景说明, 배경 및 가정, 背景と前提, 背景與假設, 背景与假设`),
    doNot: words(`do not, don't, don'ts, do nots, do not do, do not touch, must not, forbidden, out of scope, non-goals,
    금지, 금지 사항, 하지 말 것, 하지 말아야 할 것, 하지 말아야 할 일, 하면 안 되는 것, 하지 마세요, 禁止事項, 禁止, やらないこと, してはいけないこと, やってはいけないこと, しないこと,
    禁止事项, 不要, 不要做, 不要做的事, 不得, 請勿, 请勿`),
    steps:
      words(`steps, implementation steps, tasks, implementation tasks, 단계, 단계들, 구현 단계, 작업 단계, 실행 단계, 단계별 작업, 구현 절차, 작업 순서, 절차,
    手順, ステップ, 実装手順, 作業手順, 実装ステップ, 步驟, 步骤, 實作步驟, 實施步驟, 執行步驟, 实施步骤, 实现步骤, 执行步骤,
    具體步驟, 具体步骤, 操作步驟, 操作步骤`),
    finalAcceptance:
      words(`final acceptance, final check, final checks, 최종 승인, 최종 확인, 최종 인수, 최종 수락, 최종 검수, 최종 수용,
    최종 점검, 최종 합격, 최종 완료, 最終確認, 最終検証, 最終受け入れ, 最終受入, 最終受入れ, 最終検収, 最終承認, 最終チェック, 最終合格,
    最終驗收, 最终验收, 最終驗證, 最终验证, 最终确认, 最終檢查, 最终检查`),
    stopConditions: words(`stop conditions, stop condition, stopping conditions, halt conditions, when to stop,
    중단 조건, 중지 조건, 정지 조건, 停止条件, 中止条件, 中断条件, 中断する条件, 停止する条件, 停止條件, 中止條件, 终止条件, 終止條件`),
  },
  new RegExp(`${IDLE_ENDING.source}|${SECOND_TOPIC.source}`),
);

/** What other tools call the same sections. */
export const borrowedSection = createVocabulary(
  {
    goal: words('why this matters, 需求總結, 需求总结, 需求摘要'),
    context: words(
      'current state, architecture, tech stack, 架構, 架构, 技術棧, 技术栈, 前置條件, 前置条件, 前提條件, 前提条件',
    ),
    finalAcceptance: words(`done criteria, success criteria, acceptance criteria, acceptance, definition of done,
    verification, final verification, overall verification, final validation, verification checklist, 최종 검증, 완료 조건,
    완료 기준, 受け入れ条件, 受け入れ基準, 完了条件, 整體驗收, 整体验收, 總體驗收, 总体验收`),
    other: words(`scope, status, test plan, notes, risks, rollback, rollback plan, git workflow, maintenance notes,
    commands you will need, file structure, 의존 관계 및 구현 순서, 수정 파일 요약, 이 파일을 읽는 구현 에이전트에게,
    風險與緩解, 风险与缓解, 風險與緩解措施, 风险与缓解措施, 回退方案, 回滾方案, 回滚方案`),
  },
  IDLE_ENDING,
);

/** The labels inside a step. `outputs` may name files; `note` only ends the field before it. */
export const fieldName = createVocabulary(
  {
    files:
      words(`files, file, file(s), files to change, files to modify, files to edit, files to touch, files to create,
    files to create/modify, files affected, 新建文件, 新增文件, 新增檔案, files changed, files touched, touched files, target files,
    affected files, 파일, 대상 파일, 수정 파일, 변경 파일, ファイル, 対象ファイル, 変更ファイル, 檔案, 文件, 涉及檔案, 涉及文件,
    修改檔案, 修改文件, 相關檔案, 相关文件`),
    outputs: words('產出, 产出, 產出物, 产出物, 交付物, 수정 파일 및 체크리스트'),
    change: words(`change, changes, what to change, 변경, 수정, 変更, 修正, 変更点, 變更, 变更, 修改, 改動, 改动,
    更改`),
    action: words('action, actions, 작업, 작업 내용, 作業内容, 動作, 动作, 操作'),
    verify: words(`verify, verification, validate, validation, verify with, checks, verificar, verifique,
    verificación, verificação, vérifier, vérification, 검증, 확인, 중간 검증, 検証, 確認, 動作確認, 驗證, 验证, 驗收, 验收`),
    note: words(`note, notes, risk, risks, done, done when, commit, interfaces, acceptance criteria, behavior, read first,
    rollback, why, 문제, 해결 방법, 테스트 작성, 참고, 備考, 注意, 風險, 风险, 備註, 备注`),
    title: ['step title'],
  },
  IDLE_ENDING,
);

/** The labels inside a check. */
export const checkLabel = createVocabulary({
  run: words(`run, re-run, rerun, run again, run tests, run it, then run, also run, command, commands, check, execute, 실행, 명령, 명령어,
    実行, コマンド, 執行, 执行, 运行, 運行, 命令, 指令`),
  automated: ['automated'],
  manual: words(
    'manual, manually, manual check, human check, 수동, 수동 확인, 手動, 手動確認, 手动, 人工, 人工檢查, 人工检查',
  ),
  expected:
    words(`expected, expect, expected result, expected results, expected output, expected outcome, result, esperado, attendu, 예상, 예상 결과,
    기대, 기대 결과, 기대값, 예상 출력, 期待, 期待結果, 期待値, 期待される結果, 期待する結果, 想定結果, 預期, 预期, 預期結果, 预期结果,
    預期輸出, 预期输出, 期望, 期望結果, 期望结果`),
});

/** The labels above a command's output, by the verb that says the same in an expected result. */
export const outputVerb = createVocabulary({
  prints: words(`output, stdout, prints, it prints, this prints, should print, it should print, this should print,
    the output is, output should be, the output should be, 출력, 出力, 输出, 輸出`),
  shows: words(`you should see, you will see, you'll see, should show, it should show, output contains,
    the output contains, output should contain, the output should contain, output includes, the output should include`),
});

/** What stands for an empty list, or for one that the author left open. */
export const emptyValue = createVocabulary({
  none: words(
    `none, n/a, no files, no file changes, no changes, nothing, none edited, none modified, none changed, 없음, 해당 없음, なし, 無し, 特になし, 無, 无, 没有, 沒有`,
  ),
  unspecified: words('unspecified, not specified, 미지정, 未指定'),
});

/** Names that only mean something in one place. */
export const asideName = createVocabulary({
  rules: words(
    'executor rules, 실행자 규칙, 실행 규칙, 実行者ルール, 実行ルール, 執行者規則, 执行者规则, 執行規則, 执行规则',
  ),
  scope: words('scope, in scope, files in scope, 범위, 範囲, 範圍, 范围'),
  readOnly: words(`read, read only, reference, references, review, inspect, consult, see, verify, check, do not modify,
    do not touch, no change, no changes, unchanged, out of scope, 참고, 참조, 参照, 參考, 参考, 只讀, 只读`),
  note: words(
    'note, notes, nb, important, reminder, warning, caution, on success, 주의, 비고, 備考, 注意, 補足, 注, 備註, 备注',
  ),
  remark: words(`tip, hint, caveat, why, risk, risks, rollback, revert, undo, commit, commit message,
    then commit, cleanup, teardown, fallback, fix, workaround, troubleshooting, on failure, on error, if it fails, 참고,
    롤백, 되돌리기, 커밋, 실패 시, ロールバック, コミット, 失敗時, 提示, 回滾, 回滚, 回退, 提交, 失败时`),
  criterion: words(`success criteria, success criterion, success condition, success, pass criteria, pass criterion,
    pass condition, passes if, passes when, pass if, done when, acceptance criteria, 성공 기준, 성공 조건, 통과 기준, 통과 조건,
    合格基準, 合格条件, 成功条件, 成功基準, 通过标准, 通過標準, 成功标准, 成功標準`),
});
