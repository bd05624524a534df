import type { Step } from '../../documents/plan/schema.js';

const WHITE_SPACE = /\s+/g;

/**
 * The step of a later plan that repeats `old`, which is one of `oldSteps`. It lists the same files, and has the same
 * title or holds the same change. Where that fits several old steps, it must also have the commands of this one.
 */
export function findRepeat(old: Step, oldSteps: Step[], newSteps: Step[]): Step | undefined {
  return newSteps.find((step) => {
    if (!isLike(step, old)) return false;
    const isAmbiguous = oldSteps.some((other) => other !== old && isLike(step, other));
    return !isAmbiguous || (holdsChange(step, old) && old.verify.every(({ command }) => hasCommand(step, command)));
  });
}

export function hasCommand({ verify }: Step, command: string | null): boolean {
  return verify.some((check) => check.command === command);
}

function isLike(step: Step, old: Step): boolean {
  const listsFiles = step.files === null || (old.files ?? []).every((file) => step.files?.includes(file));
  const hasTitle = old.title !== '' && plain(step.title).toLowerCase() === plain(old.title).toLowerCase();
  return listsFiles && (hasTitle || holdsChange(step, old));
}

function holdsChange(step: Step, old: Step): boolean {
  return old.change !== '' && plain(step.change).includes(plain(old.change));
}

function plain(text: string): string {
  return text.replace(WHITE_SPACE, ' ').trim();
}
