import { expect, test } from 'vitest';
import { validateDocument } from '../../../src/documents/lint/validate.js';
import { parsePlan } from '../../../src/documents/plan/parse.js';
import { planOf } from './support.js';

const outline = (headings) => `# Shelf Plan\n\n${headings.replaceAll(' | ', '\n\nText.\n\n')}\n\nText.\n`;

test.each([
  ['phases that each hold tasks', '## Phase 1: P | ### Task 1: A | ## Phase 2: Q | ### Task 2: B'],
  ['a count that starts again in each phase', '## Phase 1: P | ### Task 1: A | ## Phase 2: Q | ### Task 1: B'],
  ['a remark between two steps', '## Task 1: A | ## Checkpoint | ## Task 2: B'],
  ['later headings that refer to the steps', '## Phase 1: A | ## Phase 2: B | ## Order | ### Phase 1: First'],
  ['a list of steps inside a phase', '## Phase 1: A | **Steps:**\n1. x\n2. y\n3. z | ## Phase 2: B'],
  ['steps in only some of the phases', '## Phase 1: A | ### Step 1: x | ### Step 2: y | ## Phase 2: B'],
  ['a heading that is only about a step', '## Design | ### Phase 1 rules | ## Work | ### Phase 1: A | ### Phase 2: B'],
  ['a later list of the phases', '## Phase 1: A | ## Phase 2: B | ## Time | ### Phase 1: A day | ### Phase 2: A week'],
  ['steps under a heading that names the work', '## Design | ## TDD steps | ### Step 1: A | ### Step 2: B'],
  ['bullets of which only one lists files', '## Tasks | - [ ] A\n- [ ] B\n  - Files: `b.ts`'],
  ['Roman numbers', '## Phase I: A | ## Phase II: B'],
  ['a spelled number and a final phase', '## Phase One: A | ## Final Phase: B'],
  ['two ways to number a phase', '## 第一阶段：A | ## Phase 2: B'],
])('%s is one series', (_name, headings) => {
  expect(planOf(outline(headings)).steps.map(({ title }) => title)).toEqual(['A', 'B']);
});

test('a heading between two steps stays with the one above', () => {
  expect(planOf(outline('## Task 1: A | ## Checkpoint | ## Task 2: B')).steps[0].change).toContain('## Checkpoint');
});

test.each([
  ['two series', '## Work | ### Phase 1: P | ## Start | ### Step 1: A', 'Phase 1: P', 'Step 1: A'],
  ['a phase without tasks', '## Phase 1: P | ### Task 1: A | ## Phase 2: Q', 'Phase 2: Q', 'Task 1: A'],
  ['the same series twice', '## Design | ### Phase 1: A | ## Work | ### Phase 1: B', 'Phase 1: B', 'Phase 1: A'],
  ['steps in one of several weeks', '## Week 1: P | ## Week 2: Q | ### Step 1: A', 'Week 1: P', 'Step 1: A'],
  [
    'two series of bold lines',
    '## Work | **Phase 1: P** | **Phase 2: Q** | ## Start | **Step 1: A**',
    'Phase 1: P',
    'Step 1: A',
  ],
  ['two lists of steps', '## Server | ### Steps | 1. Model | ## Client | ### Tasks | 1. Page', 'Tasks', 'Model'],
  ['a heading in place of a step', '## Task 1: A | ## Second part | ## Task 3: C', 'Second part', 'Task 1: A'],
  ['a heading in place of the first step', '## First part | ## Task 2: B', 'First part', 'Task 2: B'],
  ['a last task with no number', '## Task 1: A | ## Final Task: B', 'Final Task: B', 'Task 1: A'],
  ['a list that goes on', '## Steps | 1. Model | ## Additional Steps | 1. Page', 'Additional Steps', 'Model'],
  ['priorities beside a list', '## Priority 1: P | ## Priority 2: Q | ## Steps | 1. Review', 'Priority 1: P', 'Review'],
  ['next steps beside the work', '## Fixes | ## Next steps | ### Step 1: A', 'Fixes', 'Step 1: A'],
  ['steps that only undo the work', '## Changes | ## Rollback plan | **Step 1: A**', 'Changes', 'Step 1: A'],
  ['steps for one of two topics', '## Backend | ### Step 1: A | ## Frontend', 'Frontend', 'Step 1: A'],
  ['a lettered part without tasks', '## PR A: P | ### Task 1: One | ## PR B: Q', 'PR B: Q', 'Task 1: One'],
  [
    'a list for each topic',
    '## Server | **Tasks:** | 1. Model\n2. Route | ## Client | **Tasks:** | 1. Page',
    'Page',
    'Model',
  ],
  [
    'the files of one topic',
    '## 1.1 Rules | **Tasks:**\n- Lock\n\n**Files:** `a.sql` | ## 1.2 Keys',
    '1.2 Keys',
    'Lock',
  ],
  ['steps under one numbered heading', '## 1. Page | ## 2. Dialog | **Step 1: A**', '1. Page', 'Step 1: A'],
])('%s is refused, and both places are named', (_name, headings, rival, first) => {
  const text = outline(headings);
  const lineOf = (title) => text.split('\n').findIndex((line) => line.includes(title)) + 1;
  expect(parsePlan(text).diagnostics.filter(({ severity }) => severity === 'error')).toMatchObject([
    {
      ruleId: 'unclear-steps',
      line: lineOf(rival),
      message: expect.stringContaining(`"${first}" on line ${lineOf(first)}`),
    },
  ]);
});

test.each([
  ['# Roadmap\n\n## Phase 1: A\n\nText.\n\n## Phase 2: B\n\nText.\n', true],
  ['# Set-up\n\n## Step 1: Install\n\nText.\n\n## Step 2: Start\n\nText.\n', false],
  ['# Shelf Plan\n\nWe will see.\n', false],
])('parsePlan and validate agree on %j', (text, isPlan) => {
  expect([parsePlan(text).ok, validateDocument(text).ok]).toEqual([isPlan, isPlan]);
});
