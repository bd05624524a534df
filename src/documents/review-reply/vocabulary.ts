import { createVocabulary } from '../../markdown/vocabulary.js';
import { createWordFinder, words } from '../parts/words.js';

export const findVerdictWords = createWordFinder({
  ACCEPT: words('accepted, 승인, 수락, 承認, 接受'),
  REVISE: words(`changes requested, request changes, needs revision, needs changes, revision required,
    수정 필요, 수정 요청, 要修正, 需要修改, 需修改`),
  REJECT: words('rejected, 거부, 반려, 却下, 拒绝, 拒絕'),
});

/** A `verdict` label means nothing else. A `conclusion` label is common in other writing, and in a review's details. */
const labelOf = createVocabulary({
  verdict: words('verdict, 판정, 평결, 판정 결과, 判定, 判定結果, 評決, 判定结果, 裁决, 裁決, 裁定'),
  conclusion: words(`conclusion, decision, recommendation, i recommend, i, result, outcome, status, assessment, overall,
    review, code review, bottom line, tl;dr, therefore, 따라서, よって, したがって, 因此, 综上,
    결론, 결과, 판단, 결정, 結論, 結果, 判断, 評価, 结论, 结果, 决定`),
});
/** What may stand before a label and leave it this review's own. "Previous" and "Step 1" do not. */
const QUALIFIERS =
  /^[^\p{L}]{0,12}(?:(?:my|our|the|final|overall|updated|new|current|code|review(?:er)?|round \d+|\w+ (?:&|and)|최종|리뷰|종합|검토|最終|最终|総合|レビュー|[审審]查|[评評][审審]|我的) ?){1,4}/iu;
const ALSO_NAMED = / (?:&|and) [\w ]{1,20}$/;

export function verdictLabelOf(name: string) {
  const bare = name.replace(QUALIFIERS, '').replace(ALSO_NAMED, '');
  return labelOf(name) ?? (bare === name ? undefined : labelOf(bare));
}

export const reviewLabelOf = createVocabulary({
  review:
    words(`review, review id, id, code review, code review id, review of, reply to review, re review, 리뷰, 리뷰 id, 검토, 검토 id, 코드 리뷰,
    レビュー, レビューid, コードレビュー, 审查, 审查id, 审查编号, 评审, 评审id, 评审编号, 審查, 代码审查, revisión, id de revisión, prüfung, revue, relecture,
    révision, revisão, id da revisão, ревью, обзор, проверка`),
});

export const findSeverities = createWordFinder({
  BLOCKER: words('blockers, critical, p0, 차단, 치명적, 블로커, ブロッカー, 致命的, 致命, 阻断, 阻塞, 阻斷'),
  HIGH: words('major, p1, 높음, 高, 严重, 嚴重'),
  MEDIUM: words('med, moderate, p2, 중간, 보통, 中, 中等'),
  LOW: words('minor, nit, nits, nitpick, trivial, info, p3, 낮음, 경미, 低, 軽微, 轻微, 輕微'),
});

const FIELDS = {
  severity:
    words(`severity, sev, priority, severity level, 심각도, 중요도, 등급, 重大度, 深刻度, 重要度, 優先度, 严重程度, 严重性,
    严重度, 严重级别, 严重等级, 级别, 等级, 嚴重程度, 嚴重度, 嚴重性, 等級`),
  location:
    words(`location, locations, file, file:line, file and line, where, 위치, 파일, 場所, 箇所, 該当箇所, ファイル,
    位置, 文件, 檔案`),
  evidence:
    words(`evidence, problem, issue, finding, description, details, why, 근거, 증거, 문제, 문제점, 내용, 설명, 根拠,
    証拠, 問題, 問題点, 内容, 指摘内容, 证据, 證據, 依据, 问题, 描述, 问题描述, 問題描述, 说明, 說明`),
  fix: words(`fix, minimal fix, minimum fix, suggested fix, recommended fix, proposed fix, required fix, optional fix,
    suggestion, remediation, 수정, 최소 수정, 수정 방법, 수정 방안, 수정 제안, 최소 수정 방안, 수정안, 최소 수정안, 해결 방법,
    修正, 最小修正, 最小限の修正, 最小限の修正案, 最小修正案, 修正案, 修正方法, 対応, 修复, 最小修复, 修复建议, 修复方案, 最小修复方案,
    最小修复建议, 修改建议, 建议, 修復, 最小修復, 建議, 建議修正, 修正建議`),
};

export const findingFieldOf = createVocabulary(FIELDS);

/** For the heads of a table's columns, which chats word freely: "Issue & evidence", "File / Line". */
export const findFieldWords = createWordFinder({ ...FIELDS, fix: [...FIELDS.fix, 'recommendation', 'action'] });

export const replySectionOf = createVocabulary({
  findings: words(`findings, review findings, new findings, remaining findings, no findings, issues found, 발견 사항,
    지적 사항, 指摘, 指摘事項, 发现, 發現, 审查发现, 发现的问题, 问题列表`),
  other: words('summary, notes, fix plan, 요약, 총평, 수정 계획, まとめ, 総評, 修正計画, 总结, 總結, 修复计划'),
});
