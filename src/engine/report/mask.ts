import type { CheckRecord } from '../../run/events.js';
import type { Halt } from '../../run/progress/halt.js';
import type { Work } from '../../run/progress/stage-work.js';
import { createMasker } from '../../workspace/secrets/masker.js';

type Mask = (text: string) => Promise<string>;

export function maskerFor(root: string): Mask {
  const masker = createMasker({ root });
  return (text) => masker.text(text);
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
