import { jestJson } from './formats/jest-json.js';
import { junitXml } from './formats/junit-xml.js';
import { plainCounts } from './formats/plain-counts.js';
import { tap } from './formats/tap.js';
import { ava } from './javascript/ava.js';
import { bun } from './javascript/bun.js';
import { deno } from './javascript/deno.js';
import { jasmine } from './javascript/jasmine.js';
import { jest } from './javascript/jest.js';
import { karma } from './javascript/karma.js';
import { lab } from './javascript/lab.js';
import { mocha } from './javascript/mocha.js';
import { nodeTest } from './javascript/node-test.js';
import { playwright } from './javascript/playwright.js';
import { uvu } from './javascript/uvu.js';
import { vitest } from './javascript/vitest.js';
import { gradle } from './jvm/gradle.js';
import { maven } from './jvm/maven.js';
import { sbt } from './jvm/sbt.js';
import { automake } from './native/automake.js';
import { cargo } from './native/cargo.js';
import { catch2 } from './native/catch2.js';
import { ctest } from './native/ctest.js';
import { doctest } from './native/doctest.js';
import { go } from './native/go.js';
import { googletest } from './native/googletest.js';
import { gotestsum } from './native/gotestsum.js';
import { meson } from './native/meson.js';
import { nextest } from './native/nextest.js';
import { swift } from './native/swift.js';
import { unity } from './native/unity.js';
import { busted } from './other/busted.js';
import { cucumber } from './other/cucumber.js';
import { dart } from './other/dart.js';
import { dotnet } from './other/dotnet.js';
import { exunit } from './other/exunit.js';
import { pest } from './other/pest.js';
import { phpunit } from './other/phpunit.js';
import { prove } from './other/prove.js';
import { behave } from './python/behave.js';
import { pythonDoctest } from './python/doctest.js';
import { pytest } from './python/pytest.js';
import { unittest } from './python/unittest.js';
import { minitest } from './ruby/minitest.js';
import { rspec } from './ruby/rspec.js';
import { testUnit } from './ruby/test-unit.js';
import type { Runner } from './runner.js';

export const KNOWN_RUNNERS: Runner[] = [
  ...[ava, bun, deno, jasmine, jest, karma, lab, mocha, nodeTest, playwright, uvu, vitest],
  ...[behave, pytest, pythonDoctest, unittest],
  ...[automake, cargo, catch2, ctest, doctest, go, googletest, gotestsum, meson, nextest, swift, unity],
  ...[gradle, maven, sbt],
  ...[minitest, rspec, testUnit],
  ...[busted, cucumber, dart, dotnet, exunit, pest, phpunit, prove],
  ...[jestJson, junitXml, plainCounts, tap],
];
