import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { findRisks } from '../../../src/checks/guard/guard.js';
import { findRepository } from '../../../src/workspace/git/repository.js';

// The commands are only read as text. None is ever run.
const FILES =
  `home/.bashrc home/.gitconfig other/notes.txt app/a.txt app/src/a.js app/src/a.pyc app/data/app.db app/.env
  app/dist/a.js app/node_modules/x/data.db app/test.log app/scripts/check.sh app/tools/inner/.git/HEAD app/tools/inner/a.c
  app/packages/build/.env app/packages/build/a.js app/env/pyvenv.cfg app/.ai-review/log`.split(/\s+/);
const lines = (text) => text.trim().split(/\s*\n\s*/);
let top;
let place;

beforeAll(async () => {
  top = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'guard-')));
  for (const file of FILES) {
    fs.mkdirSync(path.dirname(path.join(top, file)), { recursive: true });
    fs.writeFileSync(path.join(top, file), 'x');
  }
  const root = path.join(top, 'app');
  execFileSync('git', ['init', '-q', root]);
  fs.writeFileSync(path.join(root, '.gitignore'), 'data/\n.env\ndist\nnode_modules\n*.log\n*.pyc\nenv/\nserver\n');
  const scripts = {
    prereset: 'npm run wipe',
    reset: 'npm run reset',
    wipe: 'cd data && rm *.db',
    build: 'rm -r dist "$OUT" ./$OUT',
  };
  fs.writeFileSync(path.join(root, 'package.json'), JSON.stringify({ scripts }));
  fs.writeFileSync(
    path.join(root, 'Makefile'),
    'fresh: wipe\nwipe:\n\tcd src\n\t@rm -r data\nclean:\n\trm -f *.o $(BIN)\n',
  );
  fs.writeFileSync(path.join(root, 'reset.sh'), '#!/bin/sh\nrm -r data\n');
  fs.writeFileSync(path.join(root, 'server'), '\x7fELF');
  fs.mkdirSync(path.join(root, '.ruff_cache'));
  fs.writeFileSync(path.join(root, '.ruff_cache/.gitignore'), '*\n');
  fs.symlinkSync('../other', path.join(root, 'link'));
  fs.mkdirSync(path.join(root, '.git/hooks'), { recursive: true });
  fs.symlinkSync('../../scripts/check.sh', path.join(root, '.git/hooks/pre-push'));
  place = { repository: await findRepository(root), workdir: '', env: { HOME: path.join(top, 'home') } };
});
afterAll(() => fs.rmSync(top, { recursive: true }));

const asked = async (commands, more) =>
  (await findRisks({ ...place, ...more }, commands)).map(({ command }) => command);

test('it asks before a command destroys what undo cannot bring back', async () => {
  const commands = lines(`
    rm -f ../other/notes.txt
    cd .. && unlink other/notes.txt
    rm ../other/*.txt
    rm link/notes.txt
    rm -r link/
    echo a >> ~/.bashrc
    { echo a; } > "$HOME/.bashrc"
    npm test | tee ../other/notes.txt
    cp src/notes.txt ../other
    cp -t ../other notes.txt
    mv ../other/notes.txt .
    rsync -a --delete src/ ../other
    sed -i.bak -e s/a/b/ .env
    perl -pi -e s/a/b/ .env
    cp .env.example .env
    : > data/app.db
    truncate -s 0 data/app.db
    dd if=a.txt of=data/app.db
    curl -so data/app.db localhost
    tar -czf data/app.db src
    sqlite3 data/app.db 'DROP TABLE users'
    rm -rf data
    rm -rf {dist,data}
    rm -rf packages
    rm -rf *
    d=data; rm -rf "$d"
    export D="../other" && rm $D/notes.txt
    for f in dist data; do rm -rf $f; done
    (cd src && ls); rm -rf data
    cd src; cd -; rm -rf data
    find . -name '*.db' -delete
    find data -type f -exec rm {} +
    find ../other -type f | xargs rm
    grep -rl x data | xargs sed -i s/x/y/
    cat list | xargs rm
    rm "$(cat list)"
    bash -c 'rm .env'
    node -e "fs.rmSync('data', { recursive: true })"
    python3 -c "open('.env', 'w')"
    rm tools/inner/a.c
    cp a.txt .git/hooks/pre-commit
    ln -s ../../a.txt .git/hooks/pre-commit
    echo a >> scripts/check.sh
    chmod -x .git/hooks/pre-push
    echo a >> .git/info/exclude
    git config core.hooksPath scripts
    git config --global user.name a
    npx husky init
    touch .ai-review/new
    npm run reset
    make fresh
    ./reset.sh
    bash reset.sh
    yarn rimraf data
    npx shx rm -rf data
    gzip data/app.db
    git stash --all
    tar xzf seed.tgz -C data
    unzip -o seed.zip -d ../other
    openssl rand -out .env -hex 16
    git diff --output=../other/notes.txt
    sqlite3 data/app.db < schema.sql
    python -c "pathlib.Path('.env').write_text('')"
    node -e "fs.copyFileSync('a.txt', '.env')"
    [ -f .env ] && cp a.txt .env
    npx prettier --write ../other
    ruff check --fix ~/.bashrc
    env -C ../other rm notes.txt
    env --chdir=data A=1 rm app.db
    git push`);
  expect(await asked(commands)).toEqual(commands);
});

test('it lets everyday commands run', async () => {
  const commands = lines(`
    npm test > /dev/null 2>/dev/stderr
    npm test 2>&1 | tee test.log /dev/tty
    npm test > ../other/new.txt
    rm -rf ../absent ~/absent
    rm -rf dist node_modules env src a.txt *.log
    rm -f node_modules/x/data.db
    rm link
    npx prettier --write . --config ../other/notes.txt
    black src/* $(git diff --name-only)
    prettier --check ../other
    eslint --fix .
    env -C src rm a.js
    rm -r .ruff_cache
    cp a.txt ../other
    cp -n .env.example .env
    cp .env data/new.env
    cat .env data/app.db ../other/notes.txt .git/HEAD
    touch ../other/notes.txt && mkdir -p data
    sed -n 1p .env
    sed -i '$d' a.txt
    sqlite3 data/app.db 'select 1'
    find . -name '*.pyc' -not -path './node_modules/*' -delete
    find . -name __pycache__ | xargs rm -rf
    git ls-files | xargs sed -i s/a/b/
    for f in src/*.js; do cp "$f" "$f.bak"; done
    d=$(mktemp -d); cp a.txt "$d"; cd "$d" && git init && git config user.name a; rm -rf "$d"
    echo a > ../other/$$.txt
    cd src && rm -rf data
    git config --get core.hooksPath; git config user.name
    npm run build && make clean && bash -n reset.sh
    test -f .env || cp .env.example .env
    if [ ! -f .env ]; then cp .env.example .env; fi
    go build -o server . && rm server
    grep -o .env a.txt; kubectl get pods -o "$FORMAT"
    gzip -c data/app.db | wc -c
    tar xzf seed.tgz -C /tmp
    git add -N . && git diff --check`);
  expect(await asked(commands)).toEqual([]);
});

test('it names the file that would be lost', async () => {
  expect(await findRisks(place, ['rm -rf data'])).toEqual([
    { command: 'rm -rf data', reason: 'rm removes data/app.db, which git ignores, so `undo` could not bring it back' },
  ]);
});

test('paths start at the working folder', async () => {
  expect(await asked(['rm -r data', 'rm -r ../data'], { workdir: 'src' })).toEqual(['rm -r ../data']);
});

test("a file that the run's commands made needs no question", async () => {
  const { birthtimeMs, mtimeMs } = fs.statSync(path.join(top, 'app/data/app.db'));
  expect(await asked(['rm -r data'], { periods: [[birthtimeMs - 1, mtimeMs + 1]] })).toEqual([]);
  expect(await asked(['rm -r data'], { periods: [[mtimeMs + 1, mtimeMs + 9]] })).toEqual(['rm -r data']);
});

test('with no undo, any file but build output counts', async () => {
  expect(await asked(['rm a.txt', 'rm -r dist'], { canUndo: false })).toEqual(['rm a.txt']);
});

test('an edit to a live hook waits', async () => {
  const edited = async () =>
    (await findRisks(place, [], ['a.txt', 'scripts/check.sh', '.husky/pre-commit'])).map(({ command }) => command);
  expect(await edited()).toEqual(['edit scripts/check.sh']);
  execFileSync('git', ['config', 'core.hooksPath', '.husky/_'], { cwd: place.repository.root });
  expect(await edited()).toEqual(['edit .husky/pre-commit']);
});
