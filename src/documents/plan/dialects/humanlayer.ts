import { BORROWED, type Dialect, hasName, markOutermost, phaseOf } from './dialect.js';

const isOwnHeading = hasName('automated verification', 'changes required');

/** `## Phase 1`, with Changes Required, and Success Criteria that are automated or manual. */
export const humanlayer: Dialect = {
  ...BORROWED,
  recognises: (lines) => lines.some(phaseOf) && lines.some(isOwnHeading),
  isAlwaysPlan: true,
  sections: { background: ['current state analysis', 'desired end state', 'implementation approach'] },
  labels: { verify: ['success criteria'] },
  mark: (lines) => markOutermost(lines, phaseOf),
};
