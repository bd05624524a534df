// The entry point `planrelay/documents`. Nothing that it reaches imports from Node.

export type { Diagnostic, ParseOptions, ParseResult } from './documents/diagnostic.js';
export { parseDocument } from './documents/document.js';
export { renderEdits, type TypedEdit } from './documents/edits/render-edits.js';
export { type ResolvedEdits, resolveEdits } from './documents/edits/resolve-edits.js';
export { validateDocumentOrSheet as validateDocument } from './documents/lint/sheet.js';
export type { LintProblem, LintRule } from './documents/lint/team-rules.js';
export { parsePlan } from './documents/plan/parse.js';
export type { PlanPositions } from './documents/plan/positions.js';
export { renderPlan } from './documents/plan/render.js';
export { type Check, checkSchema, type Plan, planSchema, type Step, stepSchema } from './documents/plan/schema.js';
export { type Questions, questionsSchema } from './documents/questions/schema.js';
export { renderDocument } from './documents/render.js';
export { parseReviewReply } from './documents/review-reply/parse.js';
export { renderReviewReply } from './documents/review-reply/render.js';
export { type ReviewReply, reviewReplySchema } from './documents/review-reply/schema.js';
export { parseReviewRequest } from './documents/review-request/parse.js';
export { renderReviewRequest } from './documents/review-request/render.js';
export type { CheckStatus, StepResult } from './documents/review-request/schema.js';
export { type ReviewRequest, reviewRequestSchema } from './documents/review-request/schema.js';
export { documentSchema, type ProtocolDocument } from './documents/schema.js';
export { type WorkPacket, workPacketSchema } from './documents/work-packet/schema.js';
export { type WorkResult, workResultSchema } from './documents/work-result/schema.js';
export { type ErrorCode, PlanrelayError } from './errors.js';
