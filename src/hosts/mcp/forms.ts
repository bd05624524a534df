import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import {
  acceptedContent,
  type InputRequiredResult,
  inputRequired,
  type ServerContext,
} from '@modelcontextprotocol/server';
import * as z from 'zod';
import { readStatus } from '../../engine/commands/read-status.js';
import { noticesOf } from '../../engine/report/notices.js';
import type { RunReport } from '../../engine/report/report.js';
import type { Notice } from '../../run/notices/notice.js';
import { withText } from '../../run/notices/notice.js';
import type { Call, CallResult, Question } from './call.js';

const FIELD = 'person';
/** A client need not come back with an answer. */
const MAX_OPEN = 32;
const answerSchema = z.object({ decision: z.string(), text: z.string().trim().default('') });

/** A question that the person has been shown. */
interface Form {
  /** The call that it interrupted. */
  key: string;
  report: RunReport;
  question: Question;
}

/**
 * Asks the person through the client, which then repeats the call with their answer. The question stays here, and the
 * client holds only a token for one use, so an answer counts for nothing but what was shown.
 */
export class Forms {
  readonly #open = new Map<string, Form>();

  ask(call: Call, key: string, report: RunReport, question: Question): InputRequiredResult {
    const token = randomUUID();
    this.#open.set(token, { key, report, question });
    for (const old of [...this.#open.keys()].slice(0, -MAX_OPEN)) this.#open.delete(old);
    const needs = question.choices.flatMap(({ label, needs }) => (needs ? `${label}: ${needs}.` : []));
    const form = inputRequired.elicit({
      message: `planrelay needs your decision in ${call.cwd}\n\n${question.message}`,
      requestedSchema: {
        type: 'object',
        properties: {
          decision: { type: 'string', title: 'Decision', enum: question.choices.map(({ label }) => label) },
          ...(needs.length > 0 && {
            text: { type: 'string', title: 'Result or reason', description: needs.join(' ') },
          }),
        },
        required: ['decision'],
      },
    });
    return inputRequired({ inputRequests: { [FIELD]: form }, requestState: token });
  }

  /** If this call brings the answer to a question: how to carry it out. */
  answerIn({ mcpReq }: ServerContext, key: string): ((call: Call) => Promise<CallResult>) | undefined {
    const token = mcpReq.requestState<string>() ?? '';
    const form = this.#open.get(token);
    if (form?.key !== key) return undefined;
    this.#open.delete(token);
    const answer = acceptedContent(mcpReq.inputResponses, FIELD, answerSchema);
    return (call) => carryOut(call, form, answer);
  }
}

async function carryOut(
  call: Call,
  { report, question }: Form,
  answer?: z.infer<typeof answerSchema>,
): Promise<CallResult> {
  const choice = question.choices.find(({ label }) => label === answer?.decision);
  if (!answer || !choice?.act) return noting({ kind: 'person-declined' }, report);
  const status = await readStatus(call);
  if (!isDeepStrictEqual(standingOf(status), standingOf(report))) {
    return noting({ kind: 'answer-outdated' }, status);
  }
  if (choice.needs && answer.text === '') {
    return {
      report,
      question: { ...question, message: `${question.message}\n\n"${choice.label}" needs ${choice.needs}.` },
    };
  }
  return noting({ kind: 'person-decided', choice: choice.label }, await choice.act(call, answer.text));
}

/** What a decision rests on. */
function standingOf({ phase, round, reviewId, work }: RunReport): unknown {
  return { phase, round, reviewId, work };
}

function noting(notice: Notice, report: RunReport): CallResult {
  return { report: { ...report, ...noticesOf([withText(notice), ...report.noticeData]) } };
}
