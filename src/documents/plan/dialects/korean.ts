import { BORROWED, type Dialect, hasName } from './dialect.js';

const isOwnSection = hasName('의존 관계 및 구현 순서', '이 파일을 읽는 구현 에이전트에게');

/** Items such as `[REFACTOR-1]`, each with a checklist that names its files, and a 중간 검증. */
export const korean: Dialect = {
  ...BORROWED,
  recognises: (lines) => lines.some(isOwnSection),
  requires: ['finalAcceptance'],
};
