import { run } from './measure.js';

/** Makes `root` a git repository whose first commit holds all its files. */
export function commitAll(root) {
  const settings = ['user.name=Bench', 'user.email=bench@example.invalid', 'commit.gpgsign=false', 'gc.auto=0'];
  const git = (...args) => run('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], root);
  git('init', '--quiet');
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Start');
}
