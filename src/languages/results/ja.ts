import type { ResultWords } from './index.js';

export const ja: ResultWords = {
  numbers: [],
  terms: {
    jaEnding: ['する/している [こと]', 'します/した/しました'],
    all: ['すべて/全て [の]', '全 [件]'],
    passes: ['(成功/合格/通過/パス|正常 [に] 終了/完了) [{jaEnding}]', '通る [こと]'],
    fails: ['失敗/不合格/異常終了 [{jaEnding}]'],
    work: ['ビルド/コンパイル/型チェック/コマンド [が/は/に]'],
    cases: ['テスト [が/は/に]'],
    whichever: ['既存 [の]'],
    orMore: ['以上'],
    counter: ['件 [の/が]'],
    exit: ['終了コード [は/が]'],
    nonZero: ['0 以外 [の/で]', '非ゼロ [の]'],
    output: ['出力'],
    prints: ['出力'],
    isPrinted: ['[が/を/と] 出力/表示 [される/する] [こと]'],
    matches: ['一致/マッチ/該当/ヒット', '[検索] 結果'],
    errors: ['エラー'],
    warnings: ['警告'],
    none: ['[が/は] (なし/無し/0件|[出] ない [こと]|なく 終了/完了 [{jaEnding}])'],
  },
  phrases: {
    exitCode: ['[{theWork}] {exit} [:/=] {number} で終了 [{jaEnding}]'],
    namedError: ['{errorName} で {fails}'],
  },
  signals: {
    hintsAtFailing: ['失敗'],
    hintsAtError: ['0 以外', '例外/異常/拒否'],
    hintsAtAbsence: ['ない/なし/無'],
    hintsAtNoFile: ['存在しない'],
  },
};
