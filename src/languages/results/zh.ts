import type { ResultWords } from './index.js';

/** Simplified and traditional characters alike. */
export const zh: ResultWords = {
  numbers: [],
  terms: {
    zhShould: ['应/應 [该/該/当/當]', '预期/預期'],
    all: ['全部/所有/均/都'],
    no: ['无/無/没有/沒有'],
    passes: ['[{zhShould}] 通过/通過/成功'],
    fails: ['[{zhShould}] 失败/失敗', '不/未 通过/通過'],
    work: ['构建/構建/建置/编译/編譯/检查/檢查/命令/执行/執行'],
    cases: ['测试/測試'],
    whichever: ['现有/現有/单元/單元'],
    atLeast: ['至少'],
    orMore: ['以上'],
    counter: ['个/個/项/項'],
    exit: ['退出/返回/結束 [代] 码/碼 [为/為/是]', '退出'],
    nonZero: ['非 0/零'],
    output: ['输出/輸出'],
    prints: ['输出/輸出/打印'],
    contains: ['包含'],
    matches: ['匹配 [项]', '结果'],
    errors: ['错误/錯誤/报错'],
    warnings: ['警告'],
  },
  phrases: {},
  signals: {
    hintsAtFailing: ['失败/失敗'],
    hintsAtError: ['非 0/零', '异常/異常/拒绝/拒絕'],
    hintsAtAbsence: ['无/無/没/沒/不'],
    hintsAtNoFile: ['不存在'],
  },
};
