import { createVocabulary } from '../../markdown/vocabulary.js';
import { words } from '../parts/words.js';

export const FILES_HEADING = 'Files to see';

export const SEARCHES_HEADING = 'Searches';

export const QUESTION_MARK = /[?？]/;

export const sectionOf = createVocabulary({
  files: words(`${FILES_HEADING}, files, files needed, files i need, files i need to see, files i want to see,
    files requested, requested files, files to attach, 파일, 필요한 파일, 확인할 파일, ファイル, 必要なファイル, 確認したいファイル,
    文件, 需要的文件, 需要查看的文件, 檔案, 需要的檔案`),
  searches:
    words(`${SEARCHES_HEADING}, search, search for, search terms, searches to run, searches needed, searches i need,
    검색, 검색어, 検索, 検索語, 搜索, 搜尋, búsquedas, suchen, suchanfragen, recherches, buscas, pesquisas, поиск`),
});

const RECOMMENDED = ['recommended', 'recommendation', 'recommend', '추천', '권장', '推奨', 'おすすめ', '推荐', '推薦'];

export const recommendationOf = createVocabulary({ recommended: RECOMMENDED });

const WORD = `(?:${RECOMMENDED.join('|')})`;

/** `(recommended)` anywhere in an option, `— recommended` at its end, or a star. */
export const RECOMMENDED_MARK = new RegExp(
  ` ?[*_]{0,2}[(（[【][*_]{0,2}${WORD}[*_]{0,2}(?:(?:[,:]| [—–-]) [^()]{1,200})?[)）\\]】][*_]{0,2}| (?:[—–←-] |✅ ?|⭐ ?|(?=\\*))[*_]{0,2}${WORD}[*_.]{0,3}$| ?[⭐★]\\ufe0f?`,
  'gi',
);
