import { BORROWED, type Dialect } from './dialect.js';

const NAMES_ITS_SKILL = /\bsuperpowers:[a-z-]+/;

/** `### Task 1`, with `**Files:**` and small steps of its own whose checks are `Run:` and `Expected:`. */
export const superpowers: Dialect = {
  ...BORROWED,
  recognises: (lines) => lines.some(({ quoted, text }) => quoted && NAMES_ITS_SKILL.test(text)),
  isAlwaysPlan: true,
  sections: { background: ['spec', 'design spec', 'design doc'] },
};
