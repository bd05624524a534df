/** English words of a plan. Every other language follows this file's entries. */
export const en = {
  sections: {
    title:
      'implementation plan, fix plan, fix-only implementation plan, fix implementation plan, revised implementation plan',
    goal: 'goal, goals, objective, objectives',
    context: 'context, background',
    doNot: `do not, don't, don'ts, do nots, do not do, do not touch, must not, forbidden, out of scope, non-goals,
      what we're not doing, what we are not doing`,
    steps: 'steps, implementation steps, tasks, implementation tasks',
    finalAcceptance: 'final acceptance, final check, final checks',
    stopConditions: 'stop conditions, stop condition, stopping conditions, halt conditions, when to stop',
    /** The goal of a plan that has no Goal. */
    summary: 'why this matters, overview, purpose',
    /** What holds for every step, and so is context. */
    background: `current state, architecture, tech stack, constraints, global constraints, key constraints,
      hard constraints, shared constraints, conventions, global conventions, code conventions, repo conventions,
      ground rules, global rules, guardrails, invariants, global invariants, prerequisites`,
    /** Final acceptance, as other tools call it. */
    acceptance: `done criteria, success criteria, acceptance criteria, acceptance, definition of done, verification,
      final verification, overall verification, final validation, verification checklist, verification plan`,
    scope: 'scope',
    rules: 'executor rules',
    /** Kept as it is. Known only so that it ends the part above it where headings are lost. */
    other: `status, test plan, notes, risks, rollback, rollback plan, git workflow, maintenance notes,
      commands you will need, file structure`,
  },
  labels: {
    files: `files, file, file(s), files to change, files to modify, files to edit, files to touch, files to create,
      files to create/modify, files affected, files changed, files touched, touched files, target files, affected files`,
    /** Prose that may name files. */
    outputs: 'deliverables',
    change: 'change, changes, what to change, action, actions',
    verify: `verify, verification, validate, validation, verify with, checks, automated verification,
      automated checks`,
    run: 'run, re-run, rerun, run again, run tests, run it, then run, also run, command, commands, check, execute, automated',
    manual: 'manual, manually, manual check, human check, manual verification, manual testing',
    expected: 'expected, expect, expected result, expected results, expected output, expected outcome, result',
    /** Above all of a command's output. */
    prints: `output, stdout, prints, it prints, this prints, should print, it should print, this should print,
      the output is, output should be, the output should be`,
    /** Above a part of it. */
    shows: `you should see, you will see, you'll see, should show, it should show, output contains, the output contains,
      output should contain, the output should contain, output includes, the output should include`,
    criterion: `success criteria, success criterion, success condition, success, pass criteria, pass criterion,
      pass condition, passes if, passes when, pass if, done when, acceptance criteria, acceptance`,
    folder: 'working directory, working dir, cwd',
    dependsOn: 'depends on',
    /** A remark that may state a result. */
    note: 'note, notes, nb, important, reminder, warning, caution, on success',
    /** A remark that never does. */
    remark: `tip, hint, caveat, why, risk, risks, rollback, revert, undo, commit, commit message, then commit, cleanup,
      teardown, fallback, fix, workaround, troubleshooting, on failure, on error, if it fails`,
    /** Any other part of a step. */
    topic: 'done, interfaces, behavior, read first, implementation note',
    title: 'step title',
  },
  values: {
    none: 'none, n/a, no files, no file changes, no changes, nothing, none edited, none modified, none changed',
    unspecified: 'unspecified, not specified',
    /** Heads a table's column of folders. */
    folder: 'directory, dir, folder',
    inScope: 'scope, in scope, files in scope',
    /** Before a file that is not to be changed. */
    readOnly: `read, read only, reference, references, review, inspect, consult, see, verify, check, do not modify,
      do not touch, no change, no changes, unchanged, out of scope`,
  },
  steps: { step: 'step #', task: 'task #', phase: 'phase/stage/milestone #' },
  phrases: {
    /** Adds nothing to the end of a name. Written without spaces. */
    idleEnding: `criteria, checks, checklist, command(s), tests, andassumptions, andconstraints, andmotivation, andrationale, andbackground,
      assumptions, constraints, motivation, rationale, background`,
    plan: 'plan',
    /** What the standard executor rules speak of. */
    order: 'order',
    verifying: 'verify, verification, verified, verifying',
    halting: 'halt, stop',
    pleasantry: `hope, i hope, let me know, feel free, would you like, do you want, want me to, shall/should i,
      if you('d)(’d) like/want, happy to/coding, good luck, chatgpt/claude can`,
    /** Before a list, and says no more than its heading. */
    leadIn: "stop, halt, do not, don't, never",

    editVerb: 'create, add, edit, modify, update, delete, remove, new( file)',
    except: "but not, except, do not, don't, never",
    sameAs: '(the )same (files )as (in )step/task/above/before/the, as in step/task/the',
    leftAlone: `read only, read-only, (for )reference( only), unchanged, no change/changes/edit/edits( needed),
      do not modify/edit/change/touch, don't/don’t modify/edit/change/touch`,
    /** Follows a file that is not to be changed, with no punctuation between. */
    notChanged: '',
    excluded: 'out, no, not, never, read, reference(s), excluded, forbidden, untouched, unchanged',

    /** Before a command. */
    run: 'run, rerun, re-run, running, execute',
    /** After a command. */
    runAfter: '',
    confirm: 'verify, confirm, ensure, check, validate, make sure',
    /** May stand before a command without saying anything. */
    filler: 'the, that, full, finally',
    and: 'and, also, plus',
    /** Joins two nouns only, and may also end a word. */
    nounAnd: '',
    andThen: '(and )then, followed by',
    /** Ties a command to its result. */
    particle: '',
    each: 'both, each',
    all: 'all',
    not: "not, never, without, don't, avoid, instead of, no longer, nothing",
    now: 'now',
    if: 'if, unless',
    untilOrWhen: 'when, until, after, before, once, sure, only',
    onlyIf: 'only if/when/after, unless',
    folder: 'from/in/inside/within/under (the )@( directory)( folder), cwd(:) @',
    /** Starts those forms of `folder` that cannot be a part of a result. */
    from: 'from, cwd',
    root: 'from/in/at (the )(repo )(repository )(project )root',
    /** What is said of a command's text, and not of its run. */
    mention: `(command/target/script/step/line/job )(is/are )(still/not/never/now )(no longer )(does not )appear/appears/present/absent/documented/mentioned/listed/called/invoked/used/defined/removed/gone/replaced`,
    /** Opens a sentence about what to do after a failure. */
    advice: `if _ (_ )(_ )fail/fails/errors/breaks/hangs, if _ times out, should it/this fail, if not/needed/necessary/stuck,
      if it/this/that doesn't, if it/this/that does not, on/upon (a/any )failure/error/failures/errors,
      in case of (a/any )failure/error, otherwise, to undo/revert/debug, to roll back, you may/might need/have/want`,
    /** Shows that a command is run to check something. */
    checking: `test(s), spec(s), suite, check(s), verify, verification, confirm, validate, validation, lint(er), typecheck,
      type-check, build, pass/passes/passed, fail(s), exit(s)`,
    /** Beside `run`, `confirm` and `verifying`, shows that a title is of checks. */
    checkingTitle: 'and/to verify, final verification, type-check, typecheck, build and test',
    /** In a title: the check below is meant to fail. */
    expectsFailure:
      'verify/confirm/see/watch/expect/ensure …fail/fails/failure/red, should/must/expect/expected (to )fail',

    expect: 'expect/expected/expects/expecting( result/output)',
    should: 'should, must, still',
    success: 'pass/passes/passed/passing, succeed(s), success, green, exit(s) (with )(code )0',
    failure: 'fail/fails/failed/failing, red',
    /** After a command: says what it does. */
    resultVerb: `exit(s), return(s), print(s), output(s), show(s), list(s), report(s), find(s), complete(s),
      is clean/green/empty, compiles, builds, runs clean/cleanly/without/successfully`,
    /** Opens a result, and no description of a command, as "clean build" and "no cache" do. */
    result: `expect/expects/expected/expecting, should, must, prints, outputs, output:, returns, shows, passes, fails, succeeds,
      exit(s) (with )(code/status )#/nonzero/non-zero,
      (at least )(exactly )no/zero/# (_ )match/matches/output/error/errors/warning/warnings/result/results/hit/hits/line/lines/diff/diffs/changes/failure/failures/issues/problems`,
    /** A result when it stands alone. */
    shortResult: '# test/tests/file/files, ok, clean, empty, nothing, true, false',
    /** A result that two different commands would hardly both give. */
    ownResult: 'prints/outputs/shows/returns, output, (all )#, (all )tests',
    /** A sentence whose subject can only be the check above it. */
    demand: `it/this (command/check/test )should/must/shouldn't (not/now/still/also/only )(not/now/still/also/only )print/output/show/return/exit/fail/pass/succeed/report/list/match/find/produce,
      it/this (command/check/test )has/needs to print/output/show/return/exit/fail/pass/succeed,
      it/this (command/check/test )will fail, it/this (command/check/test )is expected to fail,
      the/its output should/must, the/its exit code should/must`,
    /** Ends a line where output is due. */
    outputDue: `prints, outputs, shows, displays, returns, contains, includes, reads, gives, yields, looks like,
      should/must/will (now )be/see/get/print/output/show/display/return/contain/include/read, should/must/will look like,
      output/stdout/stderr is, with/and/this/following/sample/example output/stdout/stderr`,
    output: 'output, stdout, stderr',
    /** May follow `outputDue`. */
    pointer: 'exactly, only, just, something like, this/these( _), the following( _)',

    /** No sentence ends in one of these. */
    unfinished: `the, a, an, no, not, of, to, in, for, from, with, without, about, as, is, are, or, than, like, says, lists,
      mention(s), names, suggests, including, containing, showing, line, text, string, message`,
    /** Words of a sentence that are hardly ever a command's arguments. */
    smallWord: `the, a, an, that, this, to, it, its, of, in, on, for, with, and, no, not, sure, be, as, if, when, through, back,
      over, manually, without`,
    verb: `should, must, is, are, was, has, have, does, passes, succeeds, fails, exits, returns, prints, shows, contains, exists,
      exports, works, looks, runs, reports, completes, builds, compiles, outputs, starts, still`,
  },
};
