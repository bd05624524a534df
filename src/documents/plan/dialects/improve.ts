import { BORROWED, type Dialect, hasName } from './dialect.js';

const isOwnSection = hasName('why this matters', 'done criteria', 'commands you will need');

/** shadcn/improve: `### Step 1` with a `**Verify**:`. The files are those of the plan's Scope. */
export const improve: Dialect = {
  ...BORROWED,
  recognises: (lines) => lines.some(isOwnSection),
};
