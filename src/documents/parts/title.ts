import type { Block } from '../markdown/block.js';
import { readTitle } from '../markdown/label.js';
import { createVocabulary } from '../markdown/vocabulary.js';
import { words } from './words.js';

const kindOfTitle = createVocabulary({
  'review-request': words(`code review request, 코드 리뷰 요청, 코드 리뷰 요청서, コードレビュー依頼,
    コードレビューリクエスト, 代码审查请求, 代码评审请求, 程式碼審查請求, 代碼審查請求`),
  questions: words(`questions, clarifying questions, questions before planning, questions for you,
    a few questions, 질문, 확인 질문, 質問, 確認事項, 问题, 問題, 澄清问题, 提问,
    preguntas, fragen, rückfragen, perguntas, вопросы, уточняющие вопросы`),
  'work-packet': ['work packet'],
  'work-result': words('work result, 작업 결과, 作業結果, 工作结果, 工作結果'),
});
const SUBTITLE = /[:：—–]| - /;
const MAX_PREAMBLE_LINES = 12;

/** The kind that a document's title names. Only a preamble may stand before it: a later heading is about the kind. */
export function findTitle(blocks: Block[]) {
  for (const [index, block] of blocks.slice(0, MAX_PREAMBLE_LINES).entries()) {
    const title = readTitle(block);
    const kind = title && kindOfTitle(title.text.split(SUBTITLE, 1)[0] ?? '');
    if (kind) return { kind, index };
    if (title?.style === 'heading') break;
  }
  return undefined;
}
