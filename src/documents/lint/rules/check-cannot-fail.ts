import { claimsSuccess } from '../../../checks/expectations/claim.js';
import { expectsFailure, readExpectation } from '../../../checks/expectations/expectation.js';
import { hasRole, isDeliberateFailure } from '../../../checks/programs/roles.js';
import { hasOption, operandsOf } from '../../../checks/shell/invocation.js';
import type { Call, Hit, PlanCheck, Subject } from '../rule.js';

const GIT_REPORTS = ['status', 'diff', 'log'];
const EXPANSION = /[$`*]/;

export function findChecksThatCannotFail({ checks, native }: Subject): Hit[] {
  // Other formats also list commands that are only for looking.
  const causes = [findConstantCommand, findSwallowedFailure, ...(native ? [findMereReport] : [])];
  return checks
    .filter(({ calls }) => calls.length > 0)
    .flatMap((check) => causes.map((find) => find(check)).find(Boolean) ?? []);
}

function findConstantCommand({ command, calls, expected, at }: PlanCheck): Hit | undefined {
  if (!calls.every(isConstant) || EXPANSION.test(command ?? '') || expectsFailure(readExpectation(expected))) return;
  return {
    at: [...at, 'command'],
    needle: command ?? '',
    message: 'This check gives the same result whatever the step did.',
    hint: 'Run something that depends on the change: `grep -c "export function parse" src/id.ts` → prints 1',
  };
}

function findSwallowedFailure({ calls, expected, at }: PlanCheck): Hit | undefined {
  const last = calls.findLast(({ substituted }) => !substituted);
  if (last?.after !== ';' || !isConstant(last)) return;
  const swallows =
    last.before === '||' || (last.before === ';' && !EXPANSION.test(last.text) && !stopsAtFailure(calls));
  if (!swallows || !expectsOnlySuccess(expected)) return;
  return {
    at: [...at, 'command'],
    needle: `${last.before} ${last.text}`,
    message: `"${last.before} ${last.program}" makes this command succeed whatever came before.`,
    hint: 'Remove it. To expect a failure, say so: `grep -n old src/a.ts` → no matches',
  };
}

function findMereReport({ command, calls, expected, at }: PlanCheck): Hit | undefined {
  if (!calls.every(onlyReports) || !expectsOnlySuccess(expected)) return;
  return {
    at: [...at, 'command'],
    needle: command ?? '',
    message: 'This command succeeds whatever it finds, and nothing is expected of its output.',
    hint: 'Say what it should print: `git status --short` → no output',
  };
}

/** With `set -e` or an `exit 1` on the way, a final `echo` is only reached when all went well. */
function stopsAtFailure(calls: Call[]): boolean {
  return calls.some((call) => call.program === 'set' || call.program === 'exec' || isDeliberateFailure(call));
}

function isConstant(call: Call): boolean {
  return hasRole(call, 'constant');
}

function onlyReports({ program, args }: Call): boolean {
  if (program === 'ls') return operandsOf(args).length === 0;
  const setsStatus = hasOption(args, '--exit-code', '--quiet', '--check');
  return program === 'git' && GIT_REPORTS.includes(args[0] ?? '') && !setsStatus;
}

function expectsOnlySuccess(expected: string): boolean {
  return readExpectation(expected).every(claimsSuccess);
}
