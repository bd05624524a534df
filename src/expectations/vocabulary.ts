/**
 * The words of expected results, as regular expression source in lower case. A phrase is built from them in phrases.ts.
 * To add a language, add its words to each row.
 */
const anyOf = (...languages: string[]) => `(?:${languages.join('|')})`;

const KOREAN_ENDING = '(?:함|됨|한다|된다|합니다|됩니다|해야 ?(?:함|한다|합니다)| ?확인)?';
const JAPANESE_ENDING = '(?:する(?:こと)?|します|した|しました|している(?:こと)?)?';
const SHOULD = '(?:[应應][该該当當]?|[预預]期)?';

export const PASSES = anyOf(
  'pass(?:es|ed|ing)?|succeed(?:s|ed)?|success(?:ful)?|green|ok',
  `(?:통과|성공(?:적으로 (?:완료|종료))?|정상(?:적으로)? ?(?:종료|완료))${KOREAN_ENDING}`,
  `(?:成功|合格|通過|パス|正常に?(?:終了|完了))${JAPANESE_ENDING}|通る(?:こと)?`,
  `${SHOULD}(?:通[过過]|成功)`,
);

export const FAILS = anyOf(
  "fail(?:s|ed|ing|ures?)?|red|(?:(?:does|do|did) not|doesn't|don't|not) (?:pass|succeed|compile|build)",
  `(?:예상대로 )?실패${KOREAN_ENDING}`,
  `(?:失敗|不合格|異常終了)${JAPANESE_ENDING}`,
  `${SHOULD}失[败敗]|[不未]通[过過]`,
);

export const ALL = anyOf(
  'all(?: of)?|both|every(?:thing)?|each',
  '모두|모든|전부|전체',
  '(?:すべて|全て)の?|全件?',
  '全部|所有|均|都',
);

/** What a test summary counts. */
export const TEST_CASES = anyOf('(?:test )?(?:tests?|specs?|cases?)', '테스트[가는]?', 'テスト[がはに]?', '测试|測試');

export const TESTS = anyOf(TEST_CASES, '(?:test )?suites?');

/** What else can be said to pass or fail, when it is simply what the command does. */
export const WORK = anyOf(
  '(?:commands?|scripts?|builds?|compil(?:e|ation)|lint(?:er|ing)?|type[ -]?check(?:s|ing)?|tsc|checks?|validation|install(?:ation)?|run)',
  '(?:빌드|컴파일|린트|검사|명령어?)[이가은는]?',
  '(?:ビルド|コンパイル|型チェック|コマンド)[がはに]?',
  '构建|構建|建置|编译|編譯|检查|檢查|命令|执行|執行',
);

/** Words before "tests" that mean no more than the tests that the command runs. */
export const WHICHEVER_TESTS = anyOf(
  'the|these|those|(?:pre-)?existing|current|selected|targeted|focused|relevant|full|whole|entire|unit',
  '기존|단위',
  '既存の?',
  '现有|現有|单元|單元',
);

export const EXIT_CODE = anyOf(
  '(?:(?:returns )?exit(?:s|ed)?(?: with)?(?: an?)?(?:[ -]?(?:exit )?(?:code|status))?|return ?code|rc)(?: is| of)?',
  '종료 ?코드[는가]?',
  '終了コード[はが]?',
  '(?:退出|返回|結束)代?[码碼][为為是]?|退出',
);

/** What may follow the number of an exit code. */
export const ENDS = anyOf(`으?로 ?(?:종료${KOREAN_ENDING}|끝남)`, `で終了${JAPANESE_ENDING}`);

export const PRINTS = anyOf(
  'prints?|printed|outputs?|echo(?:es)?|(?:output|stdout|stderr)(?: is| equals| reads| be)?',
  '출력',
  '出力',
  '输出|輸出|打印',
);

/** The same, after what is printed. */
export const IS_PRINTED = anyOf(
  '(?:is )?printed',
  `[이가을를]? ?출력${KOREAN_ENDING}`,
  '[がをと]?(?:出力|表示)(?:される|する)?(?:こと)?',
);

export const CONTAINS = anyOf(
  'contain(?:s|ing)?|includes?|mention(?:s|ing)?|show(?:s|ing)?|reports?|says?|lists?',
  '包含',
);

export const MATCHES = anyOf(
  'match(?:es|ing lines?)?|hits?|occurrences?|results?',
  '(?:일치|매치|매칭)(?: ?항목)?|(?:검색 ?)?결과',
  '一致|マッチ|該当|ヒット|(?:検索)?結果',
  '匹配项?|结果',
);

export const OUTPUT = anyOf('output', '출력', '出力', '输出|輸出');
export const ERRORS = anyOf(
  '(?:(?:type|typescript|tsc|lint|eslint|clippy|compiler?|compilation|build|syntax|import) )?errors?',
  '에러|오류',
  'エラー',
  '错误|錯誤|报错',
);
export const WARNINGS = anyOf('(?:(?:lint|eslint|clippy|compiler|build) )?warnings?', '경고', '警告');

/** "None", before its noun and after it. */
export const NO = anyOf('no|zero|0|without(?: any)?', '无|無|没有|沒有');
export const NONE = anyOf(
  `[이가]? ?(?:없음|없다|없어야 ?(?:함|한다)|0[개건]|없이 ?(?:종료|완료|통과|성공)${KOREAN_ENDING})`,
  `[がは]?(?:なし|無し|(?:出)?ない(?:こと)?|0件|なく(?:終了|完了)${JAPANESE_ENDING})`,
);

export const NON_ZERO = anyOf(
  'non-?zero|!= ?0|≠ ?0|not 0',
  '0이 아닌|0이 아님',
  '0 ?以外[ので]?|非ゼロの?',
  '非 ?[0零]',
);

/** What follows a number when things are counted. */
export const COUNTER = anyOf(' ?[개건][의이가]?', ' ?件[のが]?', ' ?[个個项項]');

export const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Words at either end of a clause that add nothing to it. */
export const LEADING_FILLER = anyOf(
  'and|then|also|it|they|this|the command|command|expect(?:ed|s)?(?: result)?:?|result:|to|should|must|will|still|now',
);
export const INNER_FILLER = anyOf('should|must|will|still|now|are|is(?= (?:green|red|ok|successful|clean)\\b)');
export const TRAILING_FILLER = anyOf('again|now|overall|as before|as expected|at this point|for now');

/** Words that change how many tests, or whether, and so cannot be the topic of "… tests pass". */
export const QUALIFIERS = anyOf(
  "no|not|none|never|neither|nor|zero|some|most|many|few|fewer|several|only|half|more|less|any|other|remaining|same|almost|nearly|hardly|if|when|unless|until|after|before|once|except|but|or|and|with|without|may|might|maybe|all|\\w+n't|\\d+",
);
