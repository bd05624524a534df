/**
 * The sentences that forbid whole paths. They are matched after each name in the sentence has been
 * replaced by its number, as in `edit ⟦0⟧ or ⟦1⟧`, in lower case. A sentence of any other shape forbids no path.
 */
interface Prohibition {
  /** Its first group holds the names. */
  shape: RegExp;
  /** It only forbids deleting or moving the path. */
  removal?: true;
  /** A cheap test that every sentence of the shape passes. */
  sign?: RegExp;
}

const NAME = String.raw`⟦\d+⟧`;
const AND =
  ' ?(?:, (?:or|and|nor) |(?:or|and|nor) |[,，、/·・]|및|또는|이?나|[와과]|または|および|及び|[とや]|或者?|以及|[和及与與]) ?';
const NAMES = `(${NAME}(?:${AND}${NAME})*)(?!${AND}${NAME})`;

const NOT = "(?:you )?(?:do not|don['’]t|never|must not|avoid|no)";
/** A comma starts the next prohibition only in a list that goes on to an "or". */
const IN_OR_LIST = '(?=.{0,200} n?or )';
const VERB_START = `(?:^(?:${NOT}:? )?| n?or |, ${IN_OR_LIST})`;
const EDIT =
  '(?:(?:edit|touch|alter|reformat|refactor|patch)(?:ing)?|modify(?:ing)?|(?:chang|updat|rewrit|overwrit|regenerat)(?:e|ing)|write to|(?:make )?(?:any )?(?:changes?|edits?|modifications?) (?:to|in|under))';
const REMOVE = '(?:delet|remov|renam|mov)(?:e|ing)';
const MORE_VERBS = String.raw`(?:(?:,? or |, |/)\w+){0,4}`;
const PLACE = '(?:(?:lock)?files?|folders?|director(?:y|ies))';
const WHICH =
  '(?:(?:the|an?|our|these|any|all|of|following|existing|current|root|top-level|shared|legacy|vendored|(?:auto-?)?generated|forbidden|source|test|config|migration|snapshot|workflow|lock) ){0,4}';
const THE_FILES = `${WHICH}(?:${PLACE}:?,? )?`;
const FILES_IN = `(?:(?:anything|everything|${WHICH}(?:files?|code|tests?|migrations?|fixtures?|snapshots?|workflows?)) (?:in|under|inside|within|below|matching) )?`;
const OBJECT = `${THE_FILES}${NAME}(?: ${PLACE})?`;
/** An object that is no path, such as "the schema". A preposition would make the paths after it a part of it. */
const OTHER_OBJECT = String.raw`${IN_OR_LIST}(?:(?:the|any|our) )?(?:(?!(?:of|in|from|for|to|on|with|by)\b)[a-z-]+ )?[a-z-]+`;
const OTHERS = `(?:${OTHER_OBJECT}(?:, |,? n?or )){0,4}`;
/** The list must be read to its end, since what follows its last path may narrow them all. */
const listOf = (object: string, others = '') =>
  `(${others}${object}(?:${AND}${others}${object})*)(?!(?: ${PLACE})?${AND}${NAME})`;
/** Any other word could narrow the object: "`package.json` scripts", "`dist/` by hand". */
const OBJECT_END = String.raw`(?=$|,|: | (?:n?or|and|because|since|as|which|even|itself|at all|to make|in this|in any|for any|under any)\b)`;
const STAYS =
  ' (?:(?:must|should|may) not be (?:edited|modified|changed|touched)|(?:is|are) (?:off.limits|read.only)|(?:must )?(?:stays?|remains?) (?:unchanged|untouched))';

const KOREAN_OBJECT = `${NAMES}(?: ?(?:파일들?|폴더|디렉[터토]리|아래|하위|내부?|안|모든)의?){0,4}(?:[을를은는도에]|에는)? ?(?:절대로? )?`;
const KOREAN_NOT = '(?:지 ?[마말않]|기$|면 안|서는 안)';
const KOREAN_END = `(?: ?(?:하|해)?${KOREAN_NOT}| ?(?:금지|불가)|$)`;
const JAPANESE_OBJECT = `${NAMES} ?(?:の?(?:ファイル|フォルダー?|ディレクトリ|配下|以下|内)){0,3}(?:には|への|[をはのにも])?(?:絶対に?|一切)?`;
const JAPANESE_END = '(?:[しらえれ]?ない|し?ては|[すえ]?る(?:こと|な)?$|は?禁止|不可|$)';
const CHINESE_NOT = '(?:不要|不得|不准|不可|不能|不[许許]|禁止|[严嚴]禁|[请請切]?勿|[别別不])?';
const CHINESE_EDIT = '(?:修改|更改|改[动動]|[编編][辑輯]|[变變]更|[触觸]?碰|[改动動])';
const CHINESE_OBJECT = `${NAMES} ?(?:目[录錄]|文件夹|資料夾)?(?:[下中内內]的?(?:任何|所有)?)?(?:文件|檔案)?`;

const EUROPEAN_NOT = '(?:no |não |ne pas |ne |не |нельзя )?';
const EUROPEAN_EDIT =
  '(?:modifi(?:car|ques?|er|ez?)|edit(?:ar|es?)|to(?:car|ques?|ucher|uchez?)|cambi(?:ar|es)|alter(?:ar|e)|mex(?:er|a)|chang(?:er|ez)|éditer|(?:из)?меня(?:ть|йте)|трога(?:ть|йте)|редактир(?:овать|уйте)|править)';
const EUROPEAN_FILE =
  '(?:(?:el|los|la|le|les|os?|a|die|den) )?(?:(?:archivos?|carpeta|fichiers?|dossier|arquivos?|pasta|datei(?:en)?|ordner|файлы?|папку) )?';
const EUROPEAN_OBJECTS = `(${EUROPEAN_FILE}${NAME}(?:,? (?:(?:o|y|ni|ou|et|e|nem|oder|und|или|и) )?${EUROPEAN_FILE}${NAME})*)`;

const shape = (source: string) => new RegExp(source, 'g');

const IN_ENGLISH: Prohibition[] = [
  { shape: shape(`^${listOf(FILES_IN + OBJECT)}(?:${STAYS})?$`), sign: new RegExp(`^(?!${NOT}:? |${EDIT} )`) },
  {
    shape: shape(`^(?:leave|keep) ${listOf(FILES_IN + OBJECT)} (?:alone|unchanged|untouched)$`),
    sign: /^(?:leave|keep) /,
  },
  {
    shape: shape(`${VERB_START}${EDIT}${MORE_VERBS}:?,? ${listOf(FILES_IN + OBJECT, OTHERS)}${OBJECT_END}`),
    sign: new RegExp(EDIT),
  },
  {
    shape: shape(`${VERB_START}${REMOVE}${MORE_VERBS} ${listOf(OBJECT)}${OBJECT_END}`),
    sign: new RegExp(REMOVE),
    removal: true,
  },
];

const IN_OTHER_EUROPEAN: Prohibition[] = [
  {
    shape: shape(`^${EUROPEAN_NOT}${EUROPEAN_EDIT} (?:pas )?(?:(?:à|au|aux|em) )?${EUROPEAN_OBJECTS}$`),
    sign: new RegExp(`${EUROPEAN_EDIT} `),
  },
  { shape: shape(`^${EUROPEAN_OBJECTS} (?:nicht )?(?:(?:ver)?ändern|bearbeiten|anfassen)$`), sign: /n$/ },
];

const IN_CJK: Prohibition[] = [
  {
    shape: shape(`^${KOREAN_OBJECT}(?:(?:수정|변경|편집|건드리|고치|손대|바꾸)(?:하거나 [가-힣]{2})?${KOREAN_END}|$)`),
  },
  { shape: shape(`^${KOREAN_OBJECT}(?:삭제|제거|이동|지우)${KOREAN_END}`), removal: true },
  { shape: shape(`^${JAPANESE_OBJECT}(?:(?:編集|変更|修正|触|書き換え|変え)${JAPANESE_END}|$)`) },
  { shape: shape(`^${JAPANESE_OBJECT}(?:削除|移動)${JAPANESE_END}`), removal: true },
  { shape: shape(`^(?:(?:수정|변경) 금지|(?:変更|編集)禁止) ?[:：] ?${NAMES}$`) },
  { shape: shape(`^${CHINESE_NOT}${CHINESE_EDIT}(?:或..)?[:：]? ?${CHINESE_OBJECT}(?=$|[,，])`) },
  { shape: shape(`^${CHINESE_OBJECT}(?:${CHINESE_NOT}${CHINESE_EDIT})?$`) },
  { shape: shape(`^${CHINESE_NOT}(?:[删刪]除|移[动動除]) ?${CHINESE_OBJECT}(?=$|[,，])`), removal: true },
];

const CJK_CHARACTER = /[\u3000-\ud7ff]/;

/** Compiling a shape costs far more than matching it, so a sentence meets only those that it may have. */
export function prohibitionsFor(sentence: string): Prohibition[] {
  if (CJK_CHARACTER.test(sentence)) return IN_CJK;
  return [...IN_ENGLISH, ...IN_OTHER_EUROPEAN].filter(({ sign }) => sign?.test(sentence) ?? true);
}

/** A sentence after an item's first may be advice ("…; edit `src/a.ts`"), unless it says no itself. */
export const NEGATION = new RegExp(`^${NOT} |${KOREAN_NOT}|금지|ない|禁止|^(?:不|[请請切]?勿)`);

/** Any of these in an item means that some edit of its paths is allowed. */
export const EXCEPTION =
  /\b(?:except|excluding|unless|other than|apart from|besides|outside|beyond|without|but not|(?<!read.)only(?! [a-z ]{0,20}⟦)|only (?:in|for|its|the) |excepto|salvo|sauf|exceto|außer|by hand|manually)\b|제외|이외|외에|외의|以外|除[いきく了非]|之外|кроме/;
