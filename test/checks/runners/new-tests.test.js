import { expect, test } from 'vitest';
import { findNewTests } from '../../../src/checks/runners/new-tests.js';
import { parsePatch } from '../../../src/workspace/git/read-patch.js';
import { patchOf } from '../../support/patch.js';

const namesIn = (patch) => findNewTests(parsePatch(patch)).map(({ name }) => name);

test.each([
  ["+  it('rounds up', () => {", 'rounds up'],
  ['+test("says \'hi\'", async () => {\r', "says 'hi'"],
  ["+it(\n+  'doesn\\'t round',", "doesn't round"],
  ["+test.skip('later', f)", 'later'],
  ["-test.skip('now', f)\n+test('now', f)", 'now'],
  ['+#[test]\n+#[ignore]\n+fn later() {', 'later'],
  ['+    async def test_rounds(self):', 'test_rounds'],
  ['+func TestRounds(t *testing.T) {', 'TestRounds'],
  ['+    #[tokio::test]\n+    async fn rounds() {', 'rounds'],
  ['+    [Fact]\n+    public async Task Rounds()', 'Rounds'],
])('%j adds a test', (lines, name) => {
  expect(findNewTests(parsePatch(patchOf('dir/a', lines)))).toEqual([{ file: 'dir/a', name }]);
});

test.each([
  ['commented out', "+// test('a', f)"],
  ['context', " test('a', f)"],
  ['edited', "-test('a', f)\n+test('a', g)"],
  ['renamed', "-test('a', f)\n+test('b', f)"],
])('a test that is %s is not new', (_, lines) => {
  expect(namesIn(patchOf('a.js', lines))).toEqual([]);
});

test('a test that moved to another file is not new', () => {
  expect(namesIn(patchOf('a.js', "-test('a', f)") + patchOf('b.js', "+test('a', f)\n+test('b', f)"))).toEqual(['b']);
});

test.each([
  ["Deno.test('adds', () => {});", 'adds'],
  ["  it 'adds up' do", 'adds up'],
  ['  test "adds", %{cart: cart} do', 'adds'],
  ['@test "adds" {', 'adds'],
  ['  def test_adds', 'test_adds'],
  ['    public function testAdds(): void', 'testAdds'],
  ['    func testAdds() throws {', 'testAdds'],
  ['TEST_F(Cart, Adds) {', 'Adds'],
  ['func testCart() {', undefined],
  ['  test "$a" = b && {', undefined],
])('%j defines the test %j', (line, name) => {
  expect(namesIn(patchOf('a', `+${line}`))[0]).toBe(name);
});
