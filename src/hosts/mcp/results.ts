import type { CallToolResult } from '@modelcontextprotocol/server';
import { readStatus } from '../../engine/commands/read-status.js';
import { withoutTexts } from '../../engine/report/action.js';
import { describeReport, describeStanding } from '../../engine/report/describe.js';
import { noticesOf } from '../../engine/report/notices.js';
import { explainError } from '../../errors.js';
import { WHILE_WORKING } from '../../run/decide/actions.js';
import { AFTER_AN_ERROR } from '../../run/decide/decide.js';
import { placeOf } from '../../run/wording/describe-work.js';
import { forThePerson } from '../../run/wording/instructions.js';
import { printableLine, quoteLaterLines } from '../../text/printable.js';
import type { Call, CallResult } from './call.js';
import { addressNotice, instructionAfter } from './instructions.js';

const WHOLE = { diagnostics: 'mend these first', notices: 'the structured result has it all' };

/**
 * Some hosts show the model only the text, and others only the structured content, so each says it all. A question
 * that is still open here is one that the client cannot ask.
 */
export async function resultOf(call: Call, { report: whole, question }: CallResult): Promise<CallToolResult> {
  const { review: _review, markdown: written, ...rest } = whole;
  const markdown = written ?? rest.action.markdown;
  // A check that the host cuts short needs a terminal, and no decision.
  const instruction =
    question && rest.action.reason !== 'interrupted'
      ? forThePerson(
          `this is theirs to decide. In a terminal in ${printableLine(call.cwd)}, ${await question.atTerminal(call)}. When they have, call \`status\``,
        )
      : rest.action.instruction;
  const report = {
    ...rest,
    ...noticesOf(rest.noticeData.map(addressNotice)),
    action: { ...rest.action, command: null, instruction },
  };
  const action = withoutTexts(report.action);
  const text = describeReport(report, {
    // What is too long comes in pages.
    maxCharacters: Number.POSITIVE_INFINITY,
    whole: WHOLE,
    closing: [...describeStanding(report), `NEXT: ${instruction}`],
  });
  return {
    content: textsOf(markdown, text),
    structuredContent: { ...report, action, ...(markdown && { markdown }) },
    isError: !report.ok && report.action.type === 'report_error',
  };
}

/** A call that could not be done. `cwd` is absent when no repository was found. */
export async function errorResultOf(error: unknown, invocation: string, cwd?: string): Promise<CallToolResult> {
  const explanation = explainError(error);
  const { code, message } = explanation;
  const instruction = instructionAfter(explanation, invocation);
  const status = cwd === undefined ? undefined : await readStatus({ cwd }).catch(() => undefined);
  return {
    content: textsOf(`error: ${quoteLaterLines(message)}\nNEXT: ${printableLine(instruction)}`),
    structuredContent: {
      contractVersion: 1,
      ok: false,
      phase: status?.phase ?? 'idle',
      round: status?.round ?? 0,
      verified: false,
      checks: [],
      error: { code, message },
      action: { ...AFTER_AN_ERROR, command: null, instruction },
    },
    isError: true,
  };
}

/** The answer to a call whose work goes on. */
export async function stillWorking(call: Call): Promise<CallToolResult> {
  const { contractVersion, phase, round, steps, work } = await readStatus(call);
  const place = work ? ` at ${placeOf(work.step, steps.length)}` : '';
  const instruction = 'call `wait` for the result, and change no file until it comes';
  const action = { ...WHILE_WORKING, command: null, instruction };
  return {
    content: textsOf(`planrelay is still working${place}.\nNEXT: ${instruction}`),
    structuredContent: { contractVersion, ok: true, phase, round, verified: false, checks: [], action },
  };
}

export function refusal(message: string, next: string): CallToolResult {
  return { content: textsOf(`error: ${message}\nNEXT: ${next}`), isError: true };
}

export function textsOf(...texts: (string | undefined)[]): CallToolResult['content'] {
  return texts.flatMap((text) => (text ? { type: 'text', text } : []));
}
