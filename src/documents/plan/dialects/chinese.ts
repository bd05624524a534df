import { splitAtFields } from '../lines.js';
import { BORROWED, type Dialect, hasName } from './dialect.js';

const isOwnSection = hasName('需求總結', '需求总结');
const BETWEEN_FIELDS = /[；;。｜|] ?/g;

/** 需求總結, then steps of 動作, 產出, 驗收 and 風險, which may all stand on one line. */
export const chinese: Dialect = {
  ...BORROWED,
  recognises: (lines) => lines.some(isOwnSection),
  mark: (lines) =>
    lines.flatMap((line) =>
      line.label === 'change' ? splitAtFields(line, BETWEEN_FIELDS, ['outputs', 'verify', 'remark']) : line,
    ),
  requires: ['goal', 'finalAcceptance', 'verify'],
};
