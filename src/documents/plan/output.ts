import type { Block } from '../../markdown/block.js';
import { ENDS_IN_COLON } from '../../markdown/label.js';
import { ARROW } from './arrow.js';
import { readPlanLabel } from './label.js';
import { outputVerb } from './vocabulary.js';

const SHELL_INFO = /^(?:bash|sh|shell|zsh|fish|console|terminal|shell-session|powershell|pwsh|ps1|cmd|bat)\b/i;
const OUTPUT_VERB =
  '\\b(?:prints|outputs|shows|displays|returns|contains|includes|reads|gives|yields|looks like|(?:should|must|will) (?:now )?(?:be|see|get|print|output|show|display|return|contain|include|read|look like)|(?:output|stdout|stderr) is)';
const OUTPUT_NOUN = '(?:^|[,;.] |\\b(?:with|and|this|following|sample|example) )(?:output|stdout|stderr)';
const POINTER = '(?: (?:exactly|only|just|something like|(?:this|these|the following)(?: \\w+)?)){0,2}';
const CJK_OUTPUT = '(?:출력|出力|表示|输出|輸出|显示|顯示|打印)[^\\s:：]{0,8}';
const ENDS_IN_OUTPUT_WORD = new RegExp(
  `(?:(?:${OUTPUT_VERB}|${OUTPUT_NOUN})${POINTER}|${CJK_OUTPUT})[:：*]{0,3}$`,
  'i',
);
const ENDS_IN_ARROW = new RegExp(`(?:${ARROW.source})$`);
/** "Confirm that it prints:" may also introduce the command that would. */
const ORDER = /^\**(?:run|check|confirm|verify|ensure|make sure)\b|確認|확인|确认|检查|檢查|[执執运運]行|実行|실행/i;
const NEARBY = 80;

/** Whether a fence is marked as a shell's. */
export function isShellBlock({ info }: Block): boolean {
  return SHELL_INFO.test(info);
}

/** Whether text breaks off where output is due, as "→ prints:" and a bare arrow do. */
export function announcesOutput(text: string): boolean {
  const end = text.slice(-NEARBY);
  return ENDS_IN_OUTPUT_WORD.test(end) || ENDS_IN_ARROW.test(end);
}

/** A line such as `Output:` or `You should see:`, as the expected result that it states or opens. */
export function readOutputLine({ kind, text }: Block, next: Block | undefined): string | undefined {
  if (kind !== 'text') return undefined;
  const label = readPlanLabel(text);
  const verb = label && outputVerb(label.name);
  if (verb) {
    const value = text.slice(label.length);
    return value === '' || value.startsWith('`') ? `${verb}: ${value}`.trim() : value;
  }
  if (next?.kind !== 'code' || !ENDS_IN_COLON.test(text) || text.includes('`')) return undefined;
  return announcesOutput(text) && !(isShellBlock(next) && ORDER.test(text)) ? text : undefined;
}

/** Literal output, as an expected result states it after the words in `lead`. */
export function quoteOutput(output: string, lead = ''): string {
  if (output === '') return '';
  if (!output.includes('\n') && !output.includes('`')) return `\`${output}\``;
  // "this output" is all of it, which "contains:" does not mean.
  return announcesOutput(lead) && !output.includes('```') ? `\`\`\`\n${output}\n\`\`\`` : `this output:\n${output}`;
}
