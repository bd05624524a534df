import { decide } from '../run/decide/decide.js';
import type { Effect, Ending, Performed, Result } from '../run/decide/decision.js';
import type { Request } from '../run/decide/request.js';
import type { RunState } from '../run/state.js';
import type { Observer } from './observer.js';

/** What the loop works on: the state of a run, an observer of its workspace, and the means to perform effects. */
export interface Engine {
  readonly state: RunState | null;
  readonly observer: Observer;
  perform(effect: Exclude<Effect, { type: 'serve' }>): Promise<Result>;
}

/** An ending, with all that was performed on the way to it. */
export interface Served extends Ending {
  performed: Performed[];
  /** The notices of those effects alone. */
  told: string[];
}

/** The one loop: observe, decide, perform and record, until the decision is to end. */
export async function serve(engine: Engine, request: Request): Promise<Served> {
  const performed: Performed[] = [];
  const notices: string[] = [];
  for (;;) {
    const decision = decide(engine.state, await engine.observer.observe(performed), request);
    if (decision.type === 'end')
      return { ...decision, notices: [...notices, ...decision.notices], performed, told: notices };
    if (decision.type === 'look') {
      await engine.observer.look();
      continue;
    }
    const result =
      decision.type === 'serve' ? await servePart(engine, decision.request) : await engine.perform(decision);
    // Following HEAD can come between any two effects, and is no part of the request.
    if (decision.type !== 'follow-head') performed.push({ ...decision, ...result });
    notices.push(...(decision.notices ?? []), ...(result.notices ?? []));
  }
}

/** Of a request within another, what its effects have to say is passed on. Its ending is not the last word. */
async function servePart(engine: Engine, request: Request): Promise<Result> {
  const { performed, told } = await serve(engine, request);
  return {
    checks: performed.flatMap(({ checks = [] }) => checks),
    notices: told,
  };
}
