import { createVocabulary } from '../../markdown/vocabulary.js';
import { readEntry } from './entries.js';
import type { Field } from './fields.js';
import type { PartName } from './findings.js';
import { isOwnTitle } from './heads.js';
import type { Layout } from './sections.js';
import { ownSection } from './vocabulary.js';

/** A plan format. Only the absence of a part that it `requires` is an error. */
export interface Dialect {
  native: boolean;
  requires: PartName[];
}

const DIALECTS = {
  planrelay: { native: true, requires: ['goal', 'steps', 'finalAcceptance', 'files', 'change', 'verify'] },
  chinese: { native: false, requires: ['goal', 'steps', 'finalAcceptance', 'verify'] },
  korean: { native: false, requires: ['steps', 'finalAcceptance'] },
  other: { native: false, requires: ['steps'] },
} satisfies Record<string, Dialect>;

/** Sections that give a format away. */
const dialectOfSection = createVocabulary({
  chinese: ['需求總結', '需求总结'],
  korean: ['의존 관계 및 구현 순서', '이 파일을 읽는 구현 에이전트에게'],
  other: [
    'why this matters',
    'current state',
    'done criteria',
    'commands you will need',
    'tech stack',
    '整體驗收',
    '整体验收',
  ],
});

export function findDialect({ sections, steps }: Layout, fields: Field[], title = ''): Dialect {
  const hasOwnTitle = isOwnTitle(title);
  const has = (name: Field['name']) => fields.some((field) => field.name === name);
  const hasOwnEnding = sections.some(({ head }) => ownSection(head.text) === 'finalAcceptance');
  const statesResults = () => steps.some(({ body }) => body.some((block) => readEntry(block).kind === 'expected'));
  const isProcedure = !has('verify') && !hasOwnEnding && ownSection(title) !== 'title' && statesResults();
  if (isProcedure) return DIALECTS.other;
  if (has('files') && has('change') && (hasOwnTitle || hasOwnEnding)) return DIALECTS.planrelay;
  const given = sections.map(({ head }) => dialectOfSection(head.text)).find(Boolean);
  if (given) return DIALECTS[given];
  const numbersSteps = (steps[0]?.head.step.word ?? 'step') === 'step';
  const looksOwn = hasOwnTitle || hasOwnEnding || has('change') || steps.length === 0;
  return numbersSteps && looksOwn ? DIALECTS.planrelay : DIALECTS.other;
}
