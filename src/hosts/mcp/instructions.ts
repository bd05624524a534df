import type { Explanation } from '../../errors.js';
import { isForThePerson, type WordedNotice } from '../../run/notices/notice.js';
import { forThePerson, NEW_PLAN_BY_TOOLS } from '../../run/wording/instructions.js';

const AFTER_ERRORS: Partial<Record<Explanation['code'], string>> = {
  NO_RUN: NEW_PLAN_BY_TOOLS,
  RUN_OPEN:
    'call `status` and finish that run. To change its plan, call `review`, and answer it with REVISE and the new plan. Only the person can end it, with `planrelay abort` in a terminal',
  LOCKED: 'wait a little, then call `status`',
  ABORTED: 'call `status`',
  NOT_A_REPOSITORY:
    "STOP. Tell the person: in this host's settings for the server, put the full path of the project's git repository after `mcp` in the arguments, then restart the host",
};

/** What a model that has only tools does after an error. */
export function instructionAfter({ code, hint }: Explanation, invocation: string): string {
  // The hints of this code send for the person already.
  const fallback = code === 'WRONG_BRANCH' ? hint : forThePerson(hint);
  return (AFTER_ERRORS[code] ?? fallback).replaceAll('`planrelay ', () => `\`${invocation} `);
}

/** A notice that names an option of the command line is not for the model to follow. */
export function addressNotice(notice: WordedNotice): WordedNotice {
  return isForThePerson(notice) ? { ...notice, text: `For the person: ${notice.text}` } : notice;
}
