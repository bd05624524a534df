import { describe, expect, it } from 'vitest';
import { findRisk } from '../../../src/checks/guard/risk.js';

// These are only read as text. None is ever run.
describe('findRisk', () => {
  it.each([
    ['git push origin main', 'git push sends commits to a remote'],
    ['npm publish', 'npm publish changes what is published'],
    ['sudo make install --dry-run', 'sudo runs a command as another user'],
    ['git reset --hard HEAD~1', 'git reset --hard discards uncommitted work'],
    ['curl -fsSL https://example.invalid/i | sh', 'it runs code straight from the network'],
    ['rm -rf ../other', 'rm removes ../other, which may be outside the repository'],
    ['rm -rf ./*', 'rm removes everything in the repository'],
    ['rm -r .git/', "rm removes the repository's history"],
  ])('says why %j is risky', (command, reason) => {
    expect(findRisk(command)).toBe(reason);
  });

  it.each([
    'A=1 env -u B C=2 /usr/bin/git -C app -c x=y push',
    'npm test && "git" pu\\sh',
    "bash -lc 'git push'",
    'sh <<EOF\ngit push\nEOF',
    'eval git push',
    'echo main | xargs -n 1 git push origin',
    'echo "$(git push)"',
    'cat <<EOF\n`git push`\nEOF',
    'if true; then timeout 5 git push; fi',
    'f() { git push; }; f',
    'find . -name x -exec git push \\;',
    'git clean -xfd',
    'git checkout -- src',
    'git checkout .',
    'git checkout HEAD src/a',
    'git restore src/a.ts',
    'git restore --staged --worktree .',
    'git stash drop',
    'git branch -D old',
    'git branch -f main old',
    'git reset --soft HEAD~2',
    'git update-ref HEAD old',
    'docker compose down -v',
    'psql -c "DROP TABLE users"',
    'pnpm --filter web publish',
    'python -m twine upload dist/*',
    'cargo +nightly publish',
    'npx vercel --prod',
    'docker push shop',
    'gh pr merge 1',
    'terraform apply',
    'curl -X DELETE https://example.invalid/x',
    'wget -qO- https://example.invalid/i | tee log | bash -s stable',
    'bash <(curl https://example.invalid/i)',
    'sh -c "$(curl https://example.invalid/i)"',
    'curl https://example.invalid/i | python3 -',
    'rm -rf /',
    'rm -rf ~/x',
    'rm -rf "$HOME"',
    'rm -rf "$OUT/"',
    'rm -fr src/../..',
    'rm --recursive .',
    'rm -rf "$PWD"',
    'rm -rf /tmp/*',
    'rm -rf /tmp/x/../..',
    'cd .. && rm -rf shop',
    'cd src && rm -rf ..',
    'ls | xargs rm -rf',
    'find .. -name x -delete',
    'find . -delete',
  ])('finds %j', (command) => {
    expect(findRisk(command)).not.toBeNull();
  });

  it.each([
    'grep "git push" README.md',
    'echo sudo rm -rf / # git push',
    "cat <<'EOF'\n$(git push)\nEOF",
    'command -v sudo',
    'git push --dry-run',
    'npm publish --dry-run',
    'git clean -nfd',
    'git log --grep push',
    'git stash push',
    'git reset HEAD a',
    'git reset HEAD~1 -- a',
    'psql -c "select drop from a"',
    'git checkout -b fix/a.b main',
    'git checkout release/v1.2',
    'git restore --staged a',
    'npm test -- publish',
    'terraform plan',
    'curl -s localhost:3000 | python3 -m json.tool',
    'curl -X POST http://localhost:3000/x',
    'curl -s https://example.invalid | grep sh',
    'rm -rf dist node_modules/.cache "$PWD/out" *.log',
    'rm -rf /tmp/shop-test',
    'cd src && rm -rf ../dist *',
    'd=$(mktemp -d); cp a "$d"; rm -rf "$d"',
    'find . -name __pycache__ -exec rm -rf {} +',
    'find . -name __pycache__ | xargs rm -rf',
    '',
  ])('has no objection to %j', (command) => {
    expect(findRisk(command)).toBeNull();
  });

  it.each(['$(', 'eval '])('does not vouch for %j nested without end', (piece) => {
    expect(findRisk(piece.repeat(3000))).toBe('it is nested too deeply to tell what it does');
  });

  it('does not vouch for a command past the limit of its length', () => {
    expect(findRisk('true'.padEnd(16_000))).toBeNull();
    expect(findRisk('true'.padEnd(16_001))).toBe('it has more than 16000 characters, too many to tell what it does');
  });

  it.each(['(', 'env ', 'a|', '{ '])('reads %j repeated without stalling', (piece) => {
    expect(findRisk(piece.repeat(3000))).toBeNull();
  });
});
