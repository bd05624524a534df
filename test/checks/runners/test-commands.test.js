import { expect, it } from 'vitest';
import { runsTests } from '../../../src/checks/runners/test-commands.js';
import { isTestFile } from '../../../src/checks/runners/test-files.js';

const lines = (text) => text.trim().split(/\s*\n\s*/);
const words = (text) => text.trim().split(/\s+/);

it.each(
  lines(`
    npm test
    npm t
    npm run test:unit -- cart
    npm -w web run test
    pnpm --filter web test
    pnpm -r --parallel run test
    pnpm vitest run
    yarn workspace web test
    bun run test
    deno task test
    npx turbo run test
    npx nx run-many -t lint test
    npx nx run web:test
    make -j4 clean test
    bundle exec rake spec
    tox -e py311
    cd app && CI=1 .venv/bin/python -m pytest -q | tail
    uv run --directory api pytest
    coverage run -m unittest
    python manage.py test
    python3 tests/test_cart.py
    ruby -Itest test/cart_test.rb
    bin/rails test:models
    node --import tsx --test
    node --experimental-vm-modules node_modules/jest/bin/jest.js
    docker compose exec -T web go test ./...
    bash -c 'cargo +nightly test'
    ./mvnw -pl web clean test
    ./gradlew :app:testDebugUnitTest
    php artisan test
    xcodebuild -scheme Cart test`),
)('%s runs tests', (command) => {
  expect(runsTests(command)).toBe(true);
});

it.each(
  lines(`
    test -f a
    mkdir test
    grep -r pytest test
    ruff check src test
    pnpm eslint src test
    npm run lint -- test
    npm run test:types
    npm install jest
    pnpm add -D vitest
    python -m pip install pytest
    pytest --version
    python -m py_compile tests/test_cart.py
    node --check test/a.test.js
    make -C test
    go vet ./test
    cargo build -p test
    docker build --target test .
    mvn -pl test package
    ./gradlew build -x test
    ./gradlew compileDebugUnitTestKotlin
    tox -e lint`),
)('%s runs none', (command) => {
  expect(runsTests(command)).toBe(false);
});

it.each(
  words(`
    test/cart.js src/cart.test.tsx src/cart.spec.ts src/cart.test-d.ts src/__tests__/a.js src/__snapshots__/a.snap
    cart.cy.ts test_cart.py cart_test.py conftest.py shop/tests.py cart_test.go pkg/testdata/in.json tests/it.rs
    src/cart/tests.rs src/test/java/Cart.java app/src/androidTest/A.kt CartIT.java Shop.Tests/Cart.cs CartTests.swift
    spec/factories/cart.rb cart_test.exs cart_unittest.cc src/fixtures/a.json out.expected t/cart.t cart.bats features/cart.feature`),
)('%s belongs to the tests', (path) => {
  expect(isTestFile(path)).toBe(true);
});

it.each(
  words(`
    src/fixtures/games.js lib/spec/parser.py src/expected.ts
    src/cart.js src/latest.js src/contest.py src/Latest.java src/AUDIT.java src/testing.go attestation/a.go
    specs/001-cart/spec.md docs/test-plan.md api-spec.yaml tsconfig.spec.json vitest.config.ts Requests/Cart.cs`),
)('%s does not', (path) => {
  expect(isTestFile(path)).toBe(false);
});
