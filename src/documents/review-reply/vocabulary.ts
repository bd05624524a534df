import { createVocabulary } from '../../markdown/vocabulary.js';
import { createWordFinder } from '../parts/words.js';

export const findVerdictWords = createWordFinder({
  ACCEPT: ['accepted', '승인', '수락', '承認', '接受'],
  REVISE: ['수정 필요', '수정 요청', '要修正', '需要修改', '需修改'],
  REJECT: ['rejected', '거부', '반려', '却下', '拒绝', '拒絕'],
});

/** A `verdict` label means nothing else. A `conclusion` label is common in other writing, and in a review's details. */
export const verdictLabelOf = createVocabulary({
  verdict: [
    ...[
      'verdict',
      'final verdict',
      'overall verdict',
      'review verdict',
      'my verdict',
      'the verdict',
      'my final verdict',
    ],
    ...[
      'the final verdict',
      '판정',
      '최종 판정',
      '평결',
      '리뷰 판정',
      '판정 결과',
      '判定',
      '最終判定',
      '総合判定',
      '判定結果',
    ],
    ...['評決', '最终判定', '判定结果', '裁决', '裁決', '裁定', '最终裁决', '最終裁決', '最终裁定'],
  ],
  conclusion: [
    ...[
      'conclusion',
      'decision',
      'final decision',
      'recommendation',
      'i recommend',
      'result',
      'review result',
      'overall',
    ],
    ...[
      'outcome',
      '결론',
      '최종 결론',
      '결과',
      '리뷰 결과',
      '판단',
      '結論',
      '最終結論',
      '結果',
      'レビュー結果',
      '判断',
    ],
    ...['结论', '最终结论', '结果', '审查结论', '评审结论', '審查結論', '审查结果'],
  ],
});

export const findSeverities = createWordFinder({
  BLOCKER: ['blockers', 'critical', '차단', '치명적', '블로커', 'ブロッカー', '致命的', '致命', '阻断', '阻塞', '阻斷'],
  HIGH: ['major', '높음', '高', '严重', '嚴重'],
  MEDIUM: ['med', '중간', '보통', '中', '中等'],
  LOW: ['minor', 'nit', '낮음', '低'],
});

export const findingFieldOf = createVocabulary({
  severity: [
    'severity',
    'priority',
    '심각도',
    '중요도',
    '重大度',
    '深刻度',
    '重要度',
    '严重程度',
    '严重性',
    '嚴重程度',
    '级别',
  ],
  location: ['location', 'file', 'file:line', 'where', '위치', '파일', '場所', '箇所', '該当箇所', '位置', '文件'],
  evidence: [
    ...[
      'evidence',
      'problem',
      'issue',
      'finding',
      'description',
      'why',
      '근거',
      '증거',
      '문제',
      '내용',
      '根拠',
      '証拠',
    ],
    ...['問題', '問題点', '内容', '证据', '證據', '依据', '问题'],
  ],
  fix: [
    ...[
      'fix',
      'minimal fix',
      'suggested fix',
      'required fix',
      'suggestion',
      '수정',
      '최소 수정',
      '수정 방법',
      '수정안',
    ],
    ...[
      '최소 수정안',
      '修正',
      '最小修正',
      '最小限の修正',
      '修正案',
      '修复',
      '最小修复',
      '修复建议',
      '修復',
      '最小修復',
      '建议',
    ],
  ],
});

export const replySectionOf = createVocabulary({
  findings: [
    'findings',
    'review findings',
    'no findings',
    '발견 사항',
    '지적 사항',
    '指摘',
    '指摘事項',
    '发现',
    '發現',
    '发现的问题',
    '问题列表',
  ],
  past: ['previous findings'],
  other: [
    'summary',
    'notes',
    'fix plan',
    '요약',
    '총평',
    '수정 계획',
    'まとめ',
    '総評',
    '修正計画',
    '总结',
    '總結',
    '修复计划',
  ],
});
