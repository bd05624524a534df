import { codeSpan } from '../markdown/write.js';
import { printableLine } from '../text/printable.js';
import type { Findings, Proof } from './proof.js';

/** The findings as sentences for the reviewer. Checks with the same result and reason share one. */
export function describeFindings({ proof, failedBefore }: Findings): string[] {
  const groups = new Map<string, Proof[]>();
  for (const each of proof) {
    const key = `${each.without} ${each.without === 'unknown' ? '' : each.command} ${each.reason}`;
    groups.set(key, [...(groups.get(key) ?? []), each]);
  }
  return [
    ...failedBefore.map(
      (command) =>
        `Final acceptance: ${show(command)} failed before the work too, in the same way, on the starting files.`,
    ),
    ...[...groups.values()].flatMap(describeGroup),
  ];
}

function describeGroup(group: Proof[]): string[] {
  const [first] = group;
  if (!first) return [];
  const { command, without, reason } = first;
  const steps = [...new Set(group.map(({ step }) => `Step ${step}`))].join(', ');
  if (without === 'fails') return [`${steps}: ${show(command)} fails without the change: ${reason}.`];
  if (without === 'passes')
    return [`${steps}: ${show(command)} passes without the change too, so it does not show that the change works.`];
  const commands = [...new Set(group.map((each) => show(each.command)))].join(', ');
  return [`${steps}: it is unknown whether ${commands} can fail without the change, since ${reason}.`];
}

function show(command: string): string {
  return codeSpan(printableLine(command));
}
