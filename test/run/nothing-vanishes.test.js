// Seeded runs of several rounds, with failures, fix plans, corrections and drops. The real decisions take each message.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decide } from '../../src/run/decide/decide.js';
import { withText } from '../../src/run/notices/notice.js';
import { dueChecks } from '../../src/run/owed/earlier-checks.js';
import { isVerified } from '../../src/run/progress/reasons-against.js';
import { viewOf } from '../../src/run/view.js';
import { seeded } from '../support/effort.js';
import { factsOf, planOf, resultOf, roundOf, stateOf, stepOf } from './log.js';

const WORK = ['a', 'b', 'c', 'd', 'e', 'f'];
const FINALS = ['lint', 'suite', 'types'];
const often = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 3 }, { arbitrary: rare, weight: 1 });

const rounds = fc.array(
  fc.record({
    steps: fc.shuffledSubarray(WORK, { minLength: 1, maxLength: 3 }),
    final: fc.constantFrom(...FINALS),
    failing: fc.subarray([...WORK, ...FINALS], { maxLength: 2 }),
    /** What happens at the step in each place, if the round gets there. */
    moves: fc.array(often(fc.constant('check'), fc.constantFrom('stop', 'skip')), { minLength: 6, maxLength: 6 }),
    isCorrected: often(fc.constant(false), fc.constant(true)),
    /** These two answer the review of the round before. */
    verdict: often(fc.constant('REVISE'), fc.constant('REJECT')),
    drops: fc.array(fc.nat(), { maxLength: 1 }),
  }),
  { minLength: 2, maxLength: 5 },
);

const checkOf = (command) => ({ command, expected: '' });
const planFor = ({ steps, final }) =>
  planOf(
    steps.map((name) => stepOf([name], { title: `Do ${name}`, change: `Write ${name}.`, verify: [checkOf(name)] })),
    { finalAcceptance: [checkOf(final)] },
  );

/** A run as a log, beside an account of its own of what has been asked for and not been seen to hold. */
class Model {
  events = [];
  steps = new Set();
  failedFinals = new Set();

  constructor(first) {
    this.first = roundOf(planFor(first));
    for (const name of first.steps) this.steps.add(name);
  }

  get state() {
    return stateOf(this.events, this.first);
  }

  load(document) {
    const message = { kind: document.kind, document, diagnostics: [], digest: 'new', risks: [], settingsRisks: [] };
    const { type, plan, carried, owed, kept, drops } = decide(this.state, factsOf(), { type: 'load', message });
    const taken = { carried, owed, message: `${this.events.length}` };
    const started = roundOf(plan, { ...taken, verdict: document.value.verdict });
    const event = { 'start-round': started, 'correct-plan': { ...started, type: 'plan-corrected', kept } }[type];
    this.events.push({ type: 'steps-dropped', steps: drops }, event);
  }

  answer(round) {
    const { owed } = viewOf(this.state);
    const drops = owed.length === 0 ? [] : round.drops.map((pick) => owed[pick % owed.length]);
    const given = round.verdict === 'REJECT' ? [...this.steps] : drops.map(({ title }) => title.at(-1));
    this.load({ kind: 'review-reply', value: { verdict: round.verdict, drops, plan: planFor(round) } });
    const warnings = viewOf(this.state).warnings.map((warning) => withText(warning).text);
    for (const name of given) {
      expect(warnings).toContainEqual(expect.stringMatching(`dropped .*Do ${name}`));
      this.steps.delete(name);
    }
    for (const name of round.steps) this.steps.add(name);
    if (!round.isCorrected) return;
    this.events.push({ type: 'edits-refused', steps: [1] });
    this.load({ kind: 'plan', value: planFor(round) });
  }

  work({ failing, moves }) {
    for (const [index, { step }] of this.state.round.stages.entries()) {
      const move = step === null ? 'check' : moves[index];
      if (move === 'stop' || (move === 'check' && !this.check(step, failing))) break;
      this.events.push({ type: 'step-closed', step, how: move === 'skip' ? 'skipped' : 'done', end: { tree: 'now' } });
    }
    this.events.push({ type: 'reviewed', tree: 'now', attachments: [] });
  }

  check(step, failing) {
    const { state } = this;
    const due = dueChecks(state, state.round.stages.at(step === null ? -1 : step - 1));
    const isFailing = ({ command }) => failing.includes(command);
    const hasPassed = !isFailing(due[0]);
    this.events.push({ type: 'checks-started', step, recheck: false });
    for (const [index, check] of due.slice(0, hasPassed ? undefined : 1).entries()) {
      const result = { ...resultOf(step, isFailing(check) ? 'FAIL' : 'PASS'), ...check };
      this.events.push({ type: 'check-finished', step, index, result, masked: [] });
      if (!isFailing(check)) for (const open of [this.steps, this.failedFinals]) open.delete(check.command);
      else if (step === null && index === 0) this.failedFinals.add(check.command);
    }
    this.events.push({ type: 'checks-ended', step, recheck: false, before: 'now', after: 'now', wrote: [] });
    return hasPassed;
  }
}

test('no step and no failed check vanishes unnamed, and nothing is verified while one is open', () => {
  const seen = { verified: 0, carried: 0, owed: 0 };
  const play = (script) => {
    const model = new Model(script[0]);
    for (const [index, round] of script.entries()) {
      if (index > 0) model.answer(round);
      model.work(round);
      const { state, steps, failedFinals } = model;
      const view = viewOf(state);
      const unpassed = view.round.checks.filter(({ status }) => status !== 'PASS').map(({ command }) => command);
      for (const name of steps) expect(view.owed.map(({ title }) => title)).toContain(`Do ${name}`);
      for (const command of failedFinals) expect(unpassed).toContain(command);
      if (isVerified(state)) expect([...steps, ...failedFinals]).toEqual([]);
      seen.verified += Number(index > 0 && isVerified(state));
      seen.carried += state.round.carried.length;
      seen.owed += state.round.owed.length;
    }
  };
  fc.assert(fc.property(rounds, play), seeded(1, 200));
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
});
