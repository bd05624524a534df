import type { CheckRecord } from '../../run/events.js';
import type { Halt } from '../../run/progress/halt.js';
import type { Work } from '../../run/progress/stage-work.js';

export type Mask = (text: string) => Promise<string>;

/** The secret scanner is slow to load, and a call whose checks pass has no output to mask. */
export function maskerFor(root: string): Mask {
  let masker: Promise<{ text: Mask }> | undefined;
  return async (text) => {
    masker ??= import('../../workspace/secrets/masker.js').then(({ createMasker }) => createMasker({ root }));
    return (await masker).text(text);
  };
}

export async function maskCheck(check: CheckRecord, mask: Mask): Promise<CheckRecord> {
  if (check.status === 'PASS' || check.status === 'NOT RUN') return { ...check, output: '' };
  return { ...check, reason: await mask(check.reason), output: await mask(check.output) };
}

export async function maskWork(work: Work, mask: Mask): Promise<Work> {
  const { obstacle, halted } = work;
  return {
    ...work,
    obstacle: obstacle?.kind === 'failure' ? { ...obstacle, check: await maskCheck(obstacle.check, mask) } : obstacle,
    halted: halted && (await mask(halted)),
  };
}

export async function maskHalt(halt: Halt, mask: Mask): Promise<Halt> {
  const { message, question } = halt;
  return { ...halt, message: await mask(message), ...(question && { question: await mask(question) }) };
}
