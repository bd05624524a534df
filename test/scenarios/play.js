// Plays a scenario against a library, and writes down all that a caller can see of it.
import fs from 'node:fs';

const CALLS = { next: 'nextStep', review: 'buildReview', status: 'readStatus', undo: 'undoRun', abort: 'abortRun' };
const CALLS_WITH_TEXT = { load: 'loadMessage', run: 'runPlan', drive: 'drivePlan', apply: 'applyPlan' };

/** A move is `['write', files]`, `['git', ...args]`, `[call, options]` or `[call, text, options]`. */
export async function play(library, repo, moves) {
  const entries = [];
  let seen = readLog(repo);
  for (const [name, ...args] of moves) {
    if (name === 'write') writeFiles(repo, args[0]);
    else if (name === 'git') repo.git(...args);
    else {
      const report = await call(library, repo, name, args).catch(({ code, message }) => ({ error: code, message }));
      const log = readLog(repo);
      const events = log[0] === seen[0] ? log.slice(seen.length) : log;
      entries.push({ call: name, report, events: events.map((line) => JSON.parse(line)) });
      seen = log;
    }
  }
  return JSON.parse(withoutWhatVaries(JSON.stringify(entries), repo));
}

function call(library, repo, name, [first, second]) {
  if (name in CALLS) return library[CALLS[name]]({ cwd: repo.root, ...first });
  const { turns = [], ...options } = second ?? {};
  return library[CALLS_WITH_TEXT[name]](first, { cwd: repo.root, executor: executorOf(repo, turns), ...options });
}

/** Each turn is `[files to write, answer]`. An Error is thrown. */
function executorOf(repo, turns) {
  const left = [...turns];
  return async () => {
    const [files = {}, answer] = left.shift() ?? [];
    writeFiles(repo, files);
    if (answer instanceof Error) throw answer;
    return answer;
  };
}

function writeFiles(repo, files) {
  for (const [name, text] of Object.entries(files)) {
    if (text === null) fs.rmSync(repo.at(name), { force: true });
    else repo.write(name, text);
  }
}

function readLog(repo) {
  return repo.has('.ai-review/events.jsonl') ? repo.read('.ai-review/events.jsonl').trimEnd().split('\n') : [];
}

function withoutWhatVaries(json, repo) {
  return json
    .replaceAll(repo.root, '<root>')
    .replace(/\d{8}T\d{6}Z-\w{4}/g, '<run>')
    .replace(/\br-[\da-f]{6}\b/g, '<review>')
    .replace(/"(durationMs|at|movedAt|point|commit)":("[^"]+"|\d+)/g, '"$1":"<$1>"')
    .replace(/\b[\da-f]{10}(?= \()/g, '<commit>');
}
