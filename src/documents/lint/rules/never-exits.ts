import { neverExits } from '../../../checks/programs/never-exits.js';
import type { Hit, Subject } from '../rule.js';

export function findEndlessCommands({ checks }: Subject): Hit[] {
  return checks.flatMap(({ calls, at }) => {
    const endless = calls.find(neverExits);
    if (!endless) return [];
    return {
      at: [...at, 'command'],
      needle: endless.text,
      message: 'This starts a server or a watch mode, which runs until the timeout fails the check.',
      hint: 'Use a command that ends by itself, such as `npm run build` or `npx vitest run`.',
    };
  });
}
