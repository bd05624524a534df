// The library's asynchronous calls. Each loads its code on first use, so that importing the library is quick.

export const abortRun: typeof import('./commands/abort-run.js').abortRun = async (...args) =>
  (await import('./commands/abort-run.js')).abortRun(...args);

export const applyPlan: typeof import('./commands/apply-plan.js').applyPlan = async (...args) =>
  (await import('./commands/apply-plan.js')).applyPlan(...args);

export const askArchitect: typeof import('./commands/ask-architect.js').askArchitect = async (...args) =>
  (await import('./commands/ask-architect.js')).askArchitect(...args);

export const buildReview: typeof import('./commands/build-review.js').buildReview = async (...args) =>
  (await import('./commands/build-review.js')).buildReview(...args);

export const drivePlan: typeof import('./commands/drive-plan.js').drivePlan = async (...args) =>
  (await import('./commands/drive-plan.js')).drivePlan(...args);

export const initProject: typeof import('./commands/init-project.js').initProject = async (...args) =>
  (await import('./commands/init-project.js')).initProject(...args);

export const loadMessage: typeof import('./commands/load-message.js').loadMessage = async (...args) =>
  (await import('./commands/load-message.js')).loadMessage(...args);

export const nextStep: typeof import('./commands/next-step.js').nextStep = async (...args) =>
  (await import('./commands/next-step.js')).nextStep(...args);

export const readConfig: typeof import('../run/config/config.js').readConfig = async (...args) =>
  (await import('../run/config/config.js')).readConfig(...args);

export const readDiff: typeof import('./commands/read-diff.js').readDiff = async (...args) =>
  (await import('./commands/read-diff.js')).readDiff(...args);

export const readStatus: typeof import('./commands/read-status.js').readStatus = async (...args) =>
  (await import('./commands/read-status.js')).readStatus(...args);

export const reviewBranch: typeof import('./commands/review-branch.js').reviewBranch = async (...args) =>
  (await import('./commands/review-branch.js')).reviewBranch(...args);

export const runCheck: typeof import('./checks/run-check.js').runCheck = async (...args) =>
  (await import('./checks/run-check.js')).runCheck(...args);

export const runLoop: typeof import('./commands/run-loop.js').runLoop = async (...args) =>
  (await import('./commands/run-loop.js')).runLoop(...args);

export const runPlan: typeof import('./commands/run-plan.js').runPlan = async (...args) =>
  (await import('./commands/run-plan.js')).runPlan(...args);

export const summarizeRun: typeof import('./commands/summarize-run.js').summarizeRun = async (...args) =>
  (await import('./commands/summarize-run.js')).summarizeRun(...args);

export const undoRun: typeof import('./commands/undo-run.js').undoRun = async (...args) =>
  (await import('./commands/undo-run.js')).undoRun(...args);
