import { constants } from 'node:os';
import { STOP_SIGNALS } from '../../../checks/process/stop-signals.js';
import type { PlanOptions, ProofOptions, RunOptions } from '../../../engine/options.js';
import { withoutTexts } from '../../../engine/report/action.js';
import { addNotices } from '../../../engine/report/notices.js';
import type { RunReport } from '../../../engine/report/report.js';
import { findInvocation } from '../invocation.js';
import type { JsonFlag, PlanFlags, ProofFlag } from '../options.js';
import { atTerminal, print, printJson } from '../output.js';
import { defuseCommands } from '../workflow-commands.js';
import { describeCopying, formatReport } from './format-report.js';
import type { Onward } from './halt.js';

/** Calls the library as a terminal program should: Ctrl-C ends the check in flight, and a person sees progress. */
export async function perform<Result>(
  flags: JsonFlag,
  call: (options: RunOptions & ProofOptions) => Promise<Result>,
): Promise<Result> {
  const stop = new AbortController();
  const onSignal = (name: NodeJS.Signals): void => {
    process.exitCode = 128 + constants.signals[name];
    stop.abort();
  };
  const progress =
    process.stderr.isTTY && !flags.json ? (await import('./progress.js')).showProgress(process.stderr) : undefined;
  const ask = async (commands: string[]) => {
    progress?.clear();
    return (await import('./prompts.js')).approveUnconfined(commands);
  };
  const askUnconfined = isAttended(flags) ? ask : undefined;
  for (const name of STOP_SIGNALS) process.on(name, onSignal);
  try {
    return await call({ signal: stop.signal, onEvent: progress?.onEvent, invocation: findInvocation(), askUnconfined });
  } finally {
    progress?.clear();
    for (const name of STOP_SIGNALS) process.off(name, onSignal);
  }
}

/** The same for a call that may halt, where a person at the terminal chooses the way on. */
export function performAndSettle(
  flags: JsonFlag & ProofFlag,
  call: (options: RunOptions) => Promise<RunReport>,
  onward: Onward = {},
): Promise<RunReport> {
  return perform(flags, async (options) => {
    const report = await call(options);
    if (!report.halt || !isAttended(flags)) return report;
    return (await import('./halt.js')).settleHalt(report, { ...options, prove: flags.prove }, onward);
  });
}

/** Whether a person is there to answer a prompt. */
export function isAttended({ json }: JsonFlag): boolean {
  return !json && atTerminal();
}

export function planOptionsOf(flags: PlanFlags, file?: string): PlanOptions {
  const ask: PlanOptions['allowRisky'] = async (risks) => (await import('./prompts.js')).approveRisks(risks);
  return {
    // Standard input that is redirected from a file resolves to that file.
    file: file === '-' ? '/dev/stdin' : file,
    timeout: flags.timeout,
    workdir: flags.cwd,
    allowRisky: flags.allowRisky || (isAttended(flags) && ask),
  };
}

/** Prints the report and sets the exit code. A message for the chat is in its file, so the JSON leaves it out. */
export function present(
  { review: _review, markdown: _markdown, ...report }: RunReport & { review?: unknown; markdown?: string },
  flags: JsonFlag,
  stream: NodeJS.WriteStream = process.stdout,
): void {
  const whole = addNotices(report, describeCopying(report));
  const action = withoutTexts(report.action);
  if (flags.json) printJson({ ...whole, action, halt: report.halt && { ...report.halt, error: undefined } });
  else print(defuseCommands(formatReport(report, isAttended(flags))), stream);
  process.exitCode = report.ok ? 0 : 1;
}

/** The same, and a person gets the message for the chat on the clipboard. */
export async function deliver(report: RunReport, flags: JsonFlag): Promise<void> {
  if (!isAttended(flags) || report.action.message === undefined) return present(report, flags);
  const { copyMessage } = await import('../clipboard/deliver.js');
  present(await copyMessage(report), flags);
}
