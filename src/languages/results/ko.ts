import type { ResultWords } from './index.js';

export const ko: ResultWords = {
  numbers: [],
  terms: {
    koEnding: ['함/됨/한다/된다/합니다/됩니다/확인', '해야 함/한다/합니다'],
    all: ['모두/모든/전부/전체'],
    passes: ['(통과|성공 [적으로 완료/종료]|정상 [적으로] 종료/완료) [{koEnding}]'],
    fails: ['[예상대로] 실패 [{koEnding}]'],
    work: ['빌드/컴파일/린트/검사/명령/명령어 [이/가/은/는]'],
    cases: ['테스트 [가/는]'],
    whichever: ['기존/단위'],
    atLeast: ['최소'],
    orMore: ['이상'],
    counter: ['개/건 [의/이/가]'],
    exit: ['종료 코드 [는/가]'],
    nonZero: ['0이 아닌/아님'],
    output: ['출력'],
    prints: ['출력'],
    isPrinted: ['[이/가/을/를] 출력 [{koEnding}]'],
    matches: ['일치/매치/매칭 [항목]', '[검색] 결과'],
    errors: ['에러/오류'],
    warnings: ['경고'],
    none: ['[이/가] (없음/없다|없어야 함/한다|0 개/건|없이 종료/완료/통과/성공 [{koEnding}])'],
  },
  phrases: {
    exitCode: ['[{theWork}] {exit} [:/=] {number} 으로/로 (종료 [{koEnding}]|끝남)'],
    unquotedLine: ['출력 [:] {word}'],
    namedError: ['{errorName} 로/으로 {fails}'],
  },
  signals: {
    hintsAtFailing: ['실패'],
    hintsAtError: ['0이 아', '예외/거부'],
    hintsAtAbsence: ['없/않'],
    hintsAtNoFile: ['없'],
  },
};
