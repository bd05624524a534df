import { findInProse } from '../prose.js';
import type { Hit, Subject } from '../rule.js';

/** Each hands the executor a decision that is the architect's to make. */
const ENGLISH = [
  '(?:as|if|where) (?:appropriate|needed|necessary|applicable)(?! (?:by|for|to)\\b)',
  'when (?:appropriate|needed|necessary)(?= *(?:[.,;)]|$))',
  '(?:add|use|with) (?:appropriate|proper|suitable) (?:error handling|validation|logging|tests|checks)',
  'as (?:you see fit|desired)',
  // Before an adjective, as in "appropriately broad", it only qualifies what is then spelt out.
  'appropriately(?= *(?:[.,;:)]|$)| (?:and|in|for|when|with)\\b)',
  'use your (?:best )?judge?ment',
  'somehow',
  'and so (?:on|forth)',
];
const KOREAN = [
  '적절(?:하게|히)',
  '적당(?:하게|히)',
  '알아서',
  '필요(?:하면|하다면|에 따라| ?시(?![가-힣]))',
  '상황에 맞게',
];
const JAPANESE = ['適宜', '適[切当]に', '必要に応じて', '必要(?:なら|であれば|があれば)', 'いい感じに', 'よしなに'];
const CHINESE = [
  '酌情',
  '(?<!不)[适適][当當](?!的)地?',
  '[视視]情[况況]',
  '必要[时時]',
  '如有(?:需要|必要)',
  '根[据據]需要',
];

const VAGUE_PHRASE = new RegExp(
  [`\\b(?:${ENGLISH.join('|')})\\b`, ...KOREAN, ...JAPANESE, ...CHINESE].join('|'),
  'gim',
);

export function findVagueWording({ plan }: Subject): Hit[] {
  return plan.steps.flatMap((step, index) =>
    (['title', 'change'] as const).flatMap((field) =>
      findInProse(step[field], VAGUE_PHRASE).map(({ phrase, needle }) => ({
        at: ['steps', index, field],
        needle,
        length: phrase.length,
        message: `"${phrase}" leaves a decision to the executor.`,
        hint: 'Say exactly what to do, or name the condition: "Return 404 when the id is unknown."',
      })),
    ),
  );
}
