import type { StatusReport } from '../../../engine/commands/read-status.js';
import { describeHalt, describeReport, describeStanding, showsHalt } from '../../../engine/report/describe.js';
import type { RunReport } from '../../../engine/report/report.js';
import type { Notice } from '../../../run/notices/notice.js';
import { wordNotice } from '../../../run/notices/notice.js';
import { describeOverview } from './overview.js';

/** Agents cut a command's output at about 10,000 characters. */
const MAX_CHARACTERS = 7_800;
const WHOLE = { diagnostics: '`validate` lists them all', notices: '--json has it all' };
const WRONG_CHECK = '  If the check itself is wrong: `next --expect "<result>"`, or `next --waive "<why>"`.';
const HALTED =
  'The person may instead try again with `next --retry`, go on with `next --skip`, or end the run with `abort`.';

type Copying = { copied?: boolean };

/** `attended` is true when a person reads the report, who is also told of the choices that are theirs alone. */
export function formatReport(report: StatusReport & Copying, attended: boolean): string {
  const choices = [...describeChoices(report, attended), ...describeCopying(report).map(wordNotice)];
  return formatAbove(report, [...describeStanding(report), ...choices, describeNext(report, attended)]);
}

/** What became of the action's message, if the command tried the clipboard. */
export function describeCopying({ action, copied }: RunReport & Copying): Notice[] {
  return action.message === undefined || copied === undefined ? [] : [{ kind: 'copied', file: action.message, copied }];
}

/** What a person must know to choose the way on from a halt or a failed check. */
export function formatHalt(report: RunReport): string {
  return formatAbove(report, [...describeHalt(report), ...describeWrongCheck(report)]);
}

function formatAbove(report: StatusReport, closing: string[]): string {
  const opening = describeOverview(report, new Date());
  return describeReport(report, { maxCharacters: MAX_CHARACTERS, whole: WHOLE, opening, closing });
}

function describeChoices(report: RunReport, attended: boolean): string[] {
  const wrongCheck = attended ? describeWrongCheck(report) : [];
  if (showsHalt(report)) return [HALTED, ...wrongCheck];
  const isBlocked = attended && report.work?.obstacle?.kind === 'scope';
  return isBlocked ? ['  If it is your own edit: `next --adopt <paths>`.'] : wrongCheck;
}

function describeWrongCheck({ work, reasonsAgainst, phase }: RunReport): string[] {
  const isOwed = phase !== 'accepted' && reasonsAgainst.some(({ kind }) => kind === 'check-owed');
  return isOwed || work?.obstacle?.kind === 'failure' ? [WRONG_CHECK] : [];
}

export function describeNext({ action }: RunReport, attended: boolean): string {
  return `NEXT: ${action.actor === 'person' && !attended ? 'STOP. Tell the person: ' : ''}${action.instruction}`;
}
