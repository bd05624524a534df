import { renderPlan } from './plan/render.js';
import { renderQuestions } from './questions/render.js';
import { renderReviewReply } from './review-reply/render.js';
import { renderReviewRequest } from './review-request/render.js';
import type { ProtocolDocument } from './schema.js';
import { renderWorkPacket } from './work-packet/render.js';
import { renderWorkResult } from './work-result/render.js';

/** Writes a document of any kind. Throws UNRENDERABLE for a value that would not read back as it is. */
export function renderDocument({ kind, value }: ProtocolDocument): string {
  switch (kind) {
    case 'plan':
      return renderPlan(value);
    case 'review-request':
      return renderReviewRequest(value);
    case 'review-reply':
      return renderReviewReply(value);
    case 'questions':
      return renderQuestions(value);
    case 'work-packet':
      return renderWorkPacket(value);
    case 'work-result':
      return renderWorkResult(value);
  }
}
