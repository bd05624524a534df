import { codeSpan } from '../../documents/markdown/write.js';
import type { Verification } from '../../documents/review-request/schema.js';
import { printableLine } from '../../text/printable.js';
import type { Proof, ProofResults } from './proof.js';

/** What the reviewer must not overlook, as sentences. Steps with the same check share one. */
export function describeProofResults({ proof, failedBefore }: ProofResults): string[] {
  const blind = new Map<string, Set<string>>();
  for (const { step, command, without } of proof)
    if (without === 'passes') blind.set(command, (blind.get(command) ?? new Set<string>()).add(`Step ${step}`));
  return [
    ...failedBefore.map(
      (command) =>
        `Final acceptance: ${show(command)} failed before the work too, in the same way, on the starting files.`,
    ),
    ...[...blind].map(
      ([command, steps]) =>
        `${[...steps].join(', ')}: ${show(command)} passes without the change too, so it does not show that the change works.`,
    ),
  ];
}

/** Puts each proof under its check. A step may run one command twice, first to see it fail, so they pair from the end. */
export function withProof(rows: Verification[], proof: Proof[]): Verification[] {
  const open = [...proof];
  const attach = (row: Verification): Verification => {
    const at = open.findLastIndex(({ step, command }) => step === row.step && command === row.command);
    const [own] = at >= 0 && row.status === 'PASS' ? open.splice(at, 1) : [];
    return own ? { ...row, withoutChange: printableLine(describeProof(own)) } : row;
  };
  return rows.toReversed().map(attach).reverse();
}

function describeProof({ without, reason }: Proof): string {
  if (without === 'passes') return 'it passes too';
  return without === 'fails' ? `it fails: ${reason}` : `unknown, since ${reason}`;
}

function show(command: string): string {
  return codeSpan(printableLine(command));
}
