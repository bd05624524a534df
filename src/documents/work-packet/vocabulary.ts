import { createVocabulary } from '../markdown/vocabulary.js';

/** The headings as they are written, in their order. */
export const HEADINGS = {
  assignment: 'Assignment',
  failure: 'What went wrong last time',
  objective: 'Objective',
  allowedScope: 'Allowed scope',
  excludedScope: 'Excluded scope',
  knownDecisions: 'Known decisions and interfaces',
  deliverable: 'Deliverable',
  validation: 'Required validation',
  stopConditions: 'Stop and escalation conditions',
  rules: 'Rules',
  answer: 'How to answer',
} as const;

export type SectionName = keyof typeof HEADINGS;

export const sectionOf = createVocabulary<SectionName>({
  assignment: [HEADINGS.assignment],
  failure: [HEADINGS.failure],
  objective: [HEADINGS.objective],
  allowedScope: [HEADINGS.allowedScope],
  excludedScope: [HEADINGS.excludedScope],
  knownDecisions: [HEADINGS.knownDecisions, 'known decisions'],
  deliverable: [HEADINGS.deliverable],
  validation: [HEADINGS.validation],
  stopConditions: [HEADINGS.stopConditions, 'stop conditions'],
  rules: [HEADINGS.rules],
  answer: [HEADINGS.answer],
});

export const assignmentFieldOf = createVocabulary({
  step: ['step'],
  title: ['title'],
  files: ['files you own', 'files'],
  time: ['time budget'],
});

/** The last line of a packet. In an agent's output, nothing up to this line is the agent's own. */
export const LAST_LINE = 'End of the work packet.';
