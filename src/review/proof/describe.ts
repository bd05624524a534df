import type { Verification } from '../../documents/review-request/schema.js';
import { printableLine } from '../../text/printable.js';
import type { Observation } from '../observations/wordings.js';
import type { Proof, ProofResults } from './proof.js';

/** What the reviewer must not overlook. Steps with the same check share one observation. */
export function describeProofResults({ proof, failedBefore }: ProofResults): Observation[] {
  const blind = new Map<string, Set<number>>();
  for (const { step, command, without } of proof)
    if (without === 'passes') blind.set(command, (blind.get(command) ?? new Set<number>()).add(step));
  return [
    ...failedBefore.map((command): Observation => ({ kind: 'failed-before', command })),
    ...[...blind].map(
      ([command, steps]): Observation => ({ kind: 'passes-without-change', steps: [...steps], command }),
    ),
  ];
}

/** Puts each proof under its check. A step may run one command twice, first to see it fail, so they pair from the end. */
export function withProof(rows: Verification[], proof: Proof[]): Verification[] {
  const open = [...proof];
  const attach = (row: Verification): Verification => {
    const at = open.findLastIndex(({ step, command }) => step === row.step && command === row.command);
    const [own] = at >= 0 && row.round === undefined && row.status === 'PASS' ? open.splice(at, 1) : [];
    return own ? { ...row, withoutChange: printableLine(describeProof(own)) } : row;
  };
  return rows.toReversed().map(attach).reverse();
}

function describeProof({ without, reason }: Proof): string {
  if (without === 'passes') return 'it passes too';
  return without === 'fails' ? `it fails: ${reason}` : `unknown, since ${reason}`;
}
