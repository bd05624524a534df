import type { Verification } from '../../documents/review-request/schema.js';
import { printableLine } from '../../text/printable.js';
import type { Observation } from '../observations/wordings.js';
import type { OldTests, Proof, ProofResults } from './proof.js';

/** What the reviewer must not overlook. Steps with the same check share one observation. */
export function describeProofResults({ proof, failedBefore, oldTests, brokenLines }: ProofResults): Observation[] {
  const blind = new Map<string, Set<number>>();
  for (const { step, command, without } of proof)
    if (without === 'passes') blind.set(command, (blind.get(command) ?? new Set<number>()).add(step));
  return [
    ...failedBefore.map((command): Observation => ({ kind: 'failed-before', command })),
    ...describeOldTests(oldTests),
    ...[...blind].map(
      ([command, steps]): Observation => ({ kind: 'passes-without-change', steps: [...steps], command }),
    ),
    ...(brokenLines?.unnoticed.length ? [{ kind: 'unnoticed-lines', ...brokenLines } as const] : []),
  ];
}

/** Of a file that could not be run in any of its forms, one observation is enough. */
function describeOldTests(oldTests: OldTests[]): Observation[] {
  const untried = new Map<string, Set<string>>();
  for (const { paths, reason } of oldTests.filter(({ result }) => result === 'unknown')) {
    untried.set(reason, new Set([...(untried.get(reason) ?? []), ...paths]));
  }
  const failed = oldTests.filter(({ result }) => result === 'fail');
  return [
    ...failed.map(
      ({ paths, when, tests, reason }): Observation => ({ kind: 'old-tests-fail', paths, when, tests, reason }),
    ),
    ...[...untried].map(([reason, paths]): Observation => ({ kind: 'old-tests-not-run', paths: [...paths], reason })),
  ];
}

/** Puts each proof under its check. A step may run one command twice, first to see it fail, so they pair from the end. */
export function withProof(rows: Verification[], proof: Proof[]): Verification[] {
  const open = [...proof];
  const attach = (row: Verification): Verification => {
    const at = open.findLastIndex(({ step, command }) => step === (row.step ?? 0) && command === row.command);
    const [own] = at >= 0 && row.round === undefined && row.status === 'PASS' ? open.splice(at, 1) : [];
    return own ? { ...row, withoutChange: printableLine(describeProof(own)) } : row;
  };
  return rows.toReversed().map(attach).reverse();
}

function describeProof({ without, reason }: Proof): string {
  if (without === 'passes') return 'it passes too';
  return without === 'fails' ? `it fails: ${reason}` : `unknown, since ${reason}`;
}
