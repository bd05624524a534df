import { describe, expect, it } from 'vitest';
import { isReadable, readExpectation } from '../../../src/checks/expectations/expectation.js';
import { TYPED_SLOTS } from '../../../src/checks/expectations/grammar/slots.js';
import { MEANINGS } from '../../../src/text/languages/entries/results.js';
import { ENGLISH_RESULTS, OTHER_RESULTS } from '../../../src/text/languages/index.js';

const SAME_AS_IN_ENGLISH = {
  'all tests pass': [
    'Todas las pruebas pasan',
    'todos los tests deben pasar',
    'Todos os testes passam',
    'Tous les tests passent',
    'Alle Tests bestehen',
    'alle Tests sind grün',
    'Все тесты проходят',
  ],
  'build succeeds': [
    'compilación exitosa',
    'build com sucesso',
    'build réussi',
    'Build erfolgreich',
    'сборка проходит',
    'зеленый build',
    '전부 PASS',
  ],
  fails: ['debe fallar', 'no pasa', 'não passa', 'échoue', 'ne passe pas', 'schlägt fehl', 'падает', 'не проходит'],
  'exit 2': [
    'código de salida 2',
    'codigo de saida 2',
    'code de sortie 2',
    'Exit-Code 2',
    'Rückgabewert 2',
    'код выхода 2',
  ],
  '4 passed': ['4 pruebas pasan', 'quatro testes passam', '4 tests réussis', '4 Tests bestanden', '4 теста прошли'],
  'no output': ['sin salida', 'sem saída', 'aucune sortie', 'keine Ausgabe', 'нет вывода'],
  'no errors': ['sin errores', 'sem erros', "pas d'erreur", 'keine Fehler', 'без ошибок', 'ошибок нет'],
  'no matches': ['sin coincidencias', 'nenhum resultado', 'aucun résultat', 'keine Treffer', 'совпадений нет'],
  'prints `ok`': ['imprime `ok`', 'affiche `ok`', 'gibt `ok` aus', 'выводит `ok`'],
  'contains `ok`': [
    'la salida contiene `ok`',
    'contém `ok`',
    'contient `ok`',
    'Ausgabe enthält `ok`',
    'содержит `ok`',
    '`ok` 포함',
    '`ok` を含む',
  ],
  'fails with TypeError': [
    'falla con TypeError',
    'falha com TypeError',
    'échoue avec TypeError',
    'schlägt mit TypeError fehl',
    'падает с TypeError',
    'TypeError 발생',
  ],
  'exit 0 and no warnings': [
    'exit 0 y sin advertencias',
    'exit 0 sem avisos',
    'exit 0 et aucun avertissement',
    'exit 0 ohne Warnungen',
    'exit 0 и без предупреждений',
    '退出码 0 且无警告',
  ],
  'including the new tests': ['신규 케이스 포함 PASS.'],
};

describe('other languages', () => {
  const rows = Object.entries(SAME_AS_IN_ENGLISH).flatMap(([english, texts]) => texts.map((text) => [text, english]));
  it.each(rows)('reads %j as %j', (text, english) => {
    const withoutWord = ({ word, ...claim }) => claim;
    expect(readExpectation(text).map(withoutWord)).toEqual(readExpectation(english).map(withoutWord));
  });

  it.each([
    'no todas las pruebas pasan',
    'algunos tests pasan',
    'ningún test pasa',
    'nem todos os testes passam',
    'aucun test ne passe',
    'certains tests passent',
    'nicht alle Tests bestehen',
    'keine Tests bestanden',
    'nur zwei Tests bestehen',
    'не все тесты проходят',
    'нет успешных тестов',
  ])('leaves %j to a reader', (text) => {
    expect(isReadable(readExpectation(text))).toBe(false);
  });
});

describe.each([ENGLISH_RESULTS, ...OTHER_RESULTS].map((language, index) => [index, language]))(
  'language %i',
  (_, language) => {
    const listsOf = ({ terms, phrases, signals }) => [terms, phrases, signals].flatMap(Object.entries);
    const templates = listsOf(language).flatMap(([, list]) => list);

    it('fills every slot that it uses', () => {
      const known = [...TYPED_SLOTS.keys(), ...[ENGLISH_RESULTS, language].flatMap(listsOf).map(([name]) => name)];
      const used = templates.flatMap((template) => template.match(/(?<=\{)\w+/g) ?? []);
      expect(used.filter((name) => !known.includes(name))).toEqual([]);
    });

    it('closes every bracket', () => {
      const count = (template, sign) => template.split(sign).length;
      const isClosed = (template) =>
        ['[]', '()', '{}'].every(([open, close]) => count(template, open) === count(template, close));
      expect(templates.filter((template) => !isClosed(template))).toEqual([]);
    });

    it('gives no name to two lists', () => {
      const names = [...TYPED_SLOTS.keys(), ...listsOf(language).map(([name]) => name)];
      expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
    });
  },
);

it('has English phrases for every meaning', () => {
  expect(Object.keys(ENGLISH_RESULTS.phrases).sort()).toEqual([...MEANINGS].sort());
});
