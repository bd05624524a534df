import { expect, it } from 'vitest';
import { isPlainChain, isPortable } from '../../../src/checks/shell/portable.js';

const lines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.trim());

it.each(
  lines(`
    cd app && npm test -- --grep '[[a]]' 2>&1 | tail -5
    set -eu; x=$(cat a); test "\${x:-none}" = "\${x%.js}" || echo 'no {a,b}'
    node -e "a == b &> c"
    sh -c 'echo a'`),
)('%s is portable', (command) => expect(isPortable(command)).toBe(true));

it.each(
  lines(`
    [[ -d . ]]
    make &>/dev/null
    make |& cat
    ls {a,b}
    diff <(ls) a
    echo "$(cat <<< x)"
    source .env
    set -o pipefail
    echo -e a
    [ a == b ]
    echo \${x/a/b}
    exit $PIPESTATUS
    x+=1
    function f { :; }
    if true`),
)('%s is not', (command) => expect(isPortable(command)).toBe(false));

it.each([
  ['make', true],
  ['cd app && CI=1 make > log', true],
  ['a; b', false],
  ['a || b', false],
  ['a | b', false],
  ['! a', false],
  ['a &', false],
  ['echo $(a)', false],
  ['for x in 1 2; do a; done', false],
  ["trap 'exit 0' EXIT && a", false],
])('%j is a plain chain: %s', (command, isChain) => expect(isPlainChain(command)).toBe(isChain));
