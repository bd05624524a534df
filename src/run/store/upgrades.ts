/** An event as some version wrote it, before any schema has seen it. */
type StoredEvent = Record<string, unknown>;

/** By the version that it reads: what makes an event of that version into one of the next. */
const UPGRADES: Record<number, (event: StoredEvent) => StoredEvent> = {
  1: (event) => {
    if (event.type === 'round-started') return { ...event, unreadChecks: 0 };
    // A note was then the only thing that a step could wait for.
    if (event.type === 'claimed') return { ...event, excusesUnchanged: true };
    if (event.type === 'halted') return { ...event, ...haltOfVersion1(String(event.reason)) };
    return event;
  },
};

/** Brings an event of format `version` up to the current one. The stored line is never rewritten. */
export function upgradeEvent(event: StoredEvent, version: number): StoredEvent {
  const upgrade = UPGRADES[version];
  return upgrade ? upgradeEvent(upgrade(event), version + 1) : event;
}

/** Version 1 kept only the sentence. */
function haltOfVersion1(reason: string): { cause: string; question?: string } {
  const asked = { needs_decision: 'the agent needs a decision: ', blocked: 'the agent is blocked: ' };
  for (const [cause, opening] of Object.entries(asked)) {
    if (reason.startsWith(opening)) return { cause, question: reason.slice(opening.length) };
  }
  return { cause: reason.includes(' work packets did not finish it') ? 'no_progress' : 'agent_failed' };
}
