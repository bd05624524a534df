import { grammarOf } from '../../text/syntax/grammars.js';

const TEST_FOLDER =
  /^(?:tests?|e2e|cypress|testdata|test[_-](?:data|fixtures|utils|helpers)|integration[_-]tests?|testFixtures|__(?:tests?|snapshots|image_snapshots|mocks|fixtures)__|.+-snapshots)$/i;
/** Gradle's source sets, and the test projects of .NET and Swift. */
const TEST_PROJECT = /^(?:(?:android|common|jvm|unit|integration|functional)Test|[A-Z].*(?:Tests|\.Test|\.Specs))$/;
const TEST_NAMES = [
  /[._-](?:tests?|spec|unittest)(?:-d)?\.\w+$/,
  /\.cy\.[jt]sx?$/,
  /^(?:test[_-].+|tests?|conftest|(?:spec|rails)_helper)\.\w+$/,
  /^(?:Test[A-Z]\w*|\w+(?:Tests?|TestCase|Spec|[a-z]IT))\.(?:java|kt|scala|groovy|cs|fs|swift|php|cpp|cc|m)$/,
  /\.(?:bats|feature|t|snap|ambr|golden)$/,
];
/** These hold what tests need, or else a part of the product: a league has fixtures, and a parser specs. */
const AMBIGUOUS_FOLDER = /^(?:fixtures|specs?|snapshots|expected|golden)$/i;
const EXPECTED_OUTPUT = /(?:^|[/._-])(?:expected|golden)(?:$|[._-][^/]*$)/;
const DOCUMENT = /\.(?:md|mdx|rst|adoc)$/;
/** `api-spec.yaml` and `test-plan.md` only have such a name. */
const NOT_CODE = /\.(?:md|mdx|rst|adoc|ya?ml|json|toml)$/;

/** Whether a path is a test, or a fixture or snapshot of one, by the conventions of its ecosystem. */
export function isTestFile(path: string): boolean {
  if (isSurelyTest(path) || (EXPECTED_OUTPUT.test(path) && !grammarOf(path))) return true;
  const depth = path
    .split('/')
    .slice(0, -1)
    .findIndex((folder) => AMBIGUOUS_FOLDER.test(folder));
  // Code in such a folder among other code, as in `src/fixtures/`, is the product's.
  return depth >= 0 && !DOCUMENT.test(path) && (depth === 0 || !grammarOf(path));
}

/** The same, by those conventions that no product follows. */
export function isSurelyTest(path: string): boolean {
  const folders = path.split('/');
  const name = folders.pop() ?? '';
  const holdsTests = (folder: string) => TEST_FOLDER.test(folder) || TEST_PROJECT.test(folder);
  return folders.some(holdsTests) || (!NOT_CODE.test(name) && TEST_NAMES.some((pattern) => pattern.test(name)));
}
