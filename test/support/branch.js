import { repository } from './repository.js';

/** A repository whose branch `work` commits `work` on top of `start`. Since then, `main` has gained `later.txt`. */
export function branchWith(start, work, message = 'Do the work') {
  const repo = repository(start);
  repo.git('branch', 'work');
  repo.write('later.txt', 'later\n');
  repo.commitAll('Add a later file');
  repo.git('switch', '-q', 'work');
  for (const [file, text] of Object.entries(work)) repo.write(file, text);
  repo.commitAll(message);
  return repo;
}
