import type { ProofResults } from '../review/proof/proof.js';
import { decide } from '../run/decide/decide.js';
import type { Effect, Ending, Result } from '../run/decide/decision.js';
import type { Request } from '../run/decide/request.js';
import type { CheckRecord } from '../run/events.js';
import type { Notice } from '../run/notices/notice.js';
import type { RunState } from '../run/state.js';
import type { Observer } from './observer.js';
import type { WrittenReview } from './report/report.js';

/** What came of an effect: what `decide` reads, and what only later effects and the report do. */
export interface EffectResult extends Result {
  proof?: ProofResults | undefined;
  written?: WrittenReview | undefined;
}

export type PerformedEffect = Effect & EffectResult;

/** What the loop works on: the state of a run, an observer of its workspace, and the means to perform effects. */
export interface Engine {
  readonly state: RunState | null;
  readonly observer: Observer;
  /** `earlier` are the effects of the same request so far. */
  perform(effect: Exclude<Effect, { type: 'serve' }>, earlier: PerformedEffect[]): Promise<EffectResult>;
}

/** What all the effects of a request have brought. */
interface Results extends Pick<EffectResult, 'proof' | 'written'> {
  checks: CheckRecord[];
  notices: Notice[];
}

/** An ending, with all that was performed on the way to it. */
export interface Served extends Ending {
  performed: PerformedEffect[];
  results: Results;
}

/** The one loop: observe, decide, perform and record, until the decision is to end. */
export async function serve(engine: Engine, request: Request): Promise<Served> {
  const performed: PerformedEffect[] = [];
  const notices: Notice[] = [];
  for (;;) {
    const decision = decide(engine.state, await engine.observer.observe(performed), request);
    if (decision.type === 'end') {
      const results = { ...resultsOf(performed), notices };
      return { ...decision, notices: [...notices, ...decision.notices], performed, results };
    }
    if (decision.type === 'look') {
      await engine.observer.look();
      continue;
    }
    // Of a request within another, the results are passed on. Its ending is not the last word.
    const result =
      decision.type === 'serve'
        ? (await serve(engine, decision.request)).results
        : await engine.perform(decision, performed);
    // Following HEAD can come between any two effects, and is no part of the request.
    if (decision.type !== 'follow-head') performed.push({ ...decision, ...result });
    notices.push(...(decision.notices ?? []), ...(result.notices ?? []));
  }
}

/** The checks of all these effects, and the latest proof and review. */
export function resultsOf(performed: PerformedEffect[]): Omit<Results, 'notices'> {
  return {
    checks: performed.flatMap(({ checks = [] }) => checks),
    proof: performed.findLast(({ proof }) => proof)?.proof,
    written: performed.findLast(({ written }) => written)?.written,
  };
}

/** The same ending, after the notices of what came before its request. */
export function withNoticesFirst(notices: Notice[], ending: Served): Served {
  return { ...ending, notices: [...notices, ...ending.notices] };
}
