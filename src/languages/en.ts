import type { BanWords } from './entries/bans.js';
import type { ReplyWords } from './entries/replies.js';
import type { ResultWords } from './entries/results.js';

const plan = {
  sections: {
    title:
      'implementation plan, fix plan, fix-only implementation plan, fix implementation plan, revised implementation plan',
    goal: 'goal, goals, objective, objectives',
    context: 'context, background',
    doNot: `do not, don't, don'ts, do nots, do not do, do not touch, must not, forbidden, out of scope, non-goals,
      what we're not doing, what we are not doing`,
    steps: 'steps, implementation steps, tasks, implementation tasks, task list',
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
  steps: { step: 'step #', task: 'task (group )#', phase: 'phase/stage/milestone #' },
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
    runAfter: 'again, in that order',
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

const bans: BanWords = {
  not: ["[you] (do not|don't|never|must not|avoid|no)"],
  edit: [
    'edit/editing/touch/touching/alter/altering/reformat/reformatting/refactor/refactoring/patch/patching',
    'modify/modifying/change/changing/update/updating/rewrite/rewriting/overwrite/overwriting',
    'regenerate/regenerating',
    'write to',
    '[make] [any] change/changes/edit/edits/modification/modifications to/in/under',
  ],
  remove: ['delete/deleting/remove/removing/rename/renaming/move/moving'],
  and: ['and'],
  or: ['or/nor'],
  filler: [
    'the/a/an/our/these/following/existing/current/root/top-level/shared/legacy/vendored/forbidden',
    'generated/auto-generated/autogenerated/source/config',
    'any/all [of]',
  ],
  place: ['file/files/folder/folders/directory/directories'],
  except: [
    'except/excluding/unless/besides/outside/beyond/without/manually',
    'other than',
    'apart from',
    'but not',
    'by hand',
    'only in/for/its/the',
  ],
  only: ['only'],
  contents: [
    'anything/everything/code/test/tests/migration/migrations/fixture/fixtures/snapshot/snapshots/workflow/workflows',
  ],
  inside: ['in/under/inside/within/below/matching'],
  preposition: ['of/from/for/to/on/with/by'],
  lockfile: ['lockfile/lockfiles', 'lock file/files'],
  keep: ['leave/keep'],
  unchanged: [
    'alone',
    '[[must] stay/stays/remain/remains] unchanged/untouched',
    'must/should/may not be edited/modified/changed/touched',
    'is/are (off-limits|off limits|read-only|read only)',
  ],
  closing: ['because/since/as/which/even/itself', 'at all', 'to make', 'in this', 'in/for/under any'],
};

const replies: ReplyWords = {
  verdicts: {
    ACCEPT: 'accept, accepted, approve, approved',
    REVISE: `revise, changes (requested|required|needed), request(|ing|ed) changes,
      needs (revision*|changes|work|rework|fixes), revision* (required|needed|requested)`,
    REJECT: 'reject, rejected',
  },
  labels: {
    verdict: 'verdict',
    conclusion: `conclusion, decision, recommendation, assessment, overall, review, code review, review result,
      review outcome, review status, bottom line, tl;dr, final call`,
    status: `i recommend, i, result, outcome, status, answer, therefore, this is an, this is a, it's an, it's a,
      i'm marking this, i'm marking this as, i'm going with, i'd say, happy to, i'm happy to`,
  },
  reviewLabels: 'review, review id, id, code review, code review id, review of, reply to review, re review',
  severities: {
    BLOCKER: 'blocker, blockers, critical, p0',
    HIGH: 'high, major, p1',
    MEDIUM: 'medium, med, moderate, p2',
    LOW: 'low, minor, nit, nits, nitpick, trivial, info, p3',
  },
  fields: {
    severity: 'severity, sev, priority, severity level',
    location: 'location, locations, file, file:line, file and line, where',
    evidence: 'evidence, problem, issue, finding, description, details, why',
    fix: `fix, minimal fix, minimum fix, suggested fix, recommended fix, proposed fix, required fix, optional fix,
      suggestion, remediation`,
  },
  fixColumns: 'recommendation, action',
  sections: {
    findings: 'findings, review findings, new findings, remaining findings, no findings, issues found',
    other: 'summary, notes, fix plan',
    files: `files to see, files, files needed, files i need, files i need to see, files i want to see,
      files requested, requested files, files to attach`,
    searches: 'searches, search, search for, search terms, searches to run, searches needed, searches i need',
    options: 'options',
  },
  cues: {
    review: 'review*, finding*, verdict',
    qualifier: `my, our, the, final, overall, updated, corrected, revised, amended, new, current, code, review,
      reviewer, round`,
    copula: 'is, is now, remains, stays',
    therefore: 'so, therefore',
    praise: `lgtm, looks (good|great|right|correct), all good, checks out, no (findings|issues|problems|concerns),
      nothing to fix, matches the plan`,
    reason: 'because, since, due to',
    afterVerdict: `as(-| )is, as it stands, required, needed,
      (this|the) (change|changes|diff|patch|work|implementation),
      with (|minor |optional |non-blocking |one |two |a few |no )(|minor |optional |non-blocking |low |further )(nit*|note*|comment*|suggestion*|finding*|observation*),
      with no (changes|reservations|concerns), from me, this, it, and (merge|commit|ship)`,
    changeRequest: 'request(|ing) (|some |a few )changes, changes (|are )requested, sending (this|it) back',
    rejection: "(I|I'm|I am|I have to|I must|I'll|I'd) reject(|ing) (this|it|the)",
    steps: 'plan, step, steps',
    correction: `wait, hold on, hang on, actually, correction, edit:, update:, scratch that, strike that, sorry,
      apologies, my mistake, oops, on (second|a second|closer|further) (thought*|look|inspection|reading|review),
      on reflection, looking (|at … )again,
      (I|I have|I've) (spoke too soon|misread|was wrong|take that back|retract|withdraw|changed my mind),
      let me (correct|take that back), (|I'm |I am )(changing|correcting|revising) (my|the) verdict,
      (corrected|revised|updated|amended) verdict`,
    summingUp: 'overall, final, my final, my overall',
    past: 'previous*, earlier, prior, last (round*|time|review), led to, first round, round 1, original',
    forecast: 'if, once, after, would, will (be|answer|reply|respond|end), expected',
    reporting: 'wrote, writes, said, says, reads, prints, printed, contains, shows, claim, claims, claimed, example',
    negation: `no, not, none, nothing, never, neither, nor, cannot, (ca|do|does|did|is|are|wo|would|should|could)n't,
      rather than, instead of, without, short of`,
    closingNegation: '',
    condition: `if, unless, provided, providing, once, until, assum(e|es|ing), subject to, (as|so) long as, except,
      contingen*, provisional*, tentative*, partial*, almost, nearly, mostly, probably, I (think|guess), in principle,
      only (after|when|with|for|step*), (could not|couldn't|cannot|can't) (open|see|read|verify),
      required (change*|fix*),
      with (|one |two |minor |small |some |a |a few |the following )(change|changes|fix|fixes|reservation*|caveat*),
      (after|when) (you|fixing|adding), on the (understanding|assumption|basis|proviso|premise),
      with the (understanding|proviso|expectation), given that you, on trust, modulo, apart from, aside from, barring`,
    obligation: 'must, need, needs, ha(s|ve) to, pending, condition*',
    harmless: 'even if, if you (like|want|wish|prefer), if desired, after (the merge|merging|you merge|you commit)',
    proviso: `(|but )only (if|after|once|when), provided, assuming, (this|that) assumes, unless, subject to,
      on (|the |one )condition, condition*, one condition, (as|so) long as, pending, contingent`,
    contrast: 'but, however, though, although, that said',
    otherwise: 'otherwise, or else, if not',
    refusal: `(do not|don't|should not|shouldn't|must not|cannot|can't|wouldn't|would not) (|be )(merge|merged|ship|shipped),
      not (|yet )(ready|safe) (to|for) (|be )(merg*|ship*|commit*), (do not|don't) commit (this|it|yet|until),
      hold (|off on |off |the )merg*, I (cannot|can't|do not|don't|won't) (accept|approve),
      (verdict|acceptance|approval|accept|this) (is|stands|holds) (conditional|contingent|provisional|subject to|only if),
      (verdict|acceptance|approval|accept) (assumes|depends on),
      (could not|couldn't|cannot|can't|have not|haven't|did not|didn't) (|actually )(see|seen|open|opened|read|review|reviewed) (the|your) (|full |whole |attached )(diff|patch),
      (merge|commit|ship) (|it |this )only (after|once|if|when),
      only (merge|commit|ship) (|it |this )(after|once|if|when),
      I (|have |can |could )only (saw|see|seen|read|reviewed) (part|half|the first|the notes|the summary),
      (diff|patch) (is|was|got|seems|appears) (|to be )(cut off|truncated|missing|incomplete),
      (do not|don't) (push|deploy|release|land)`,
    gate: `(before|prior to|ahead of) (|you |we |the |this |it |a )(|can |is |gets |can be |go ahead and )(merg*|commit*|ship*|accept*|land|lands|landing|releas*|deploy*|push*|goes in),
      pre-merge, blocks (|the )merg*, then (|you can |you may |it's good to |it is good to )(merge|commit|ship|go),
      (fix|add|address|remove) … and (merge|commit|ship)`,
    readiness: `good to (go|merge|commit|ship), (ready|safe|fine|ok|free) to (merge|commit|ship),
      (can|may) (|be )(merge*|commit*|ship*), merge (it|this|away),
      (I'll|I will|I can) (accept|approve), (I'm|I am) happy`,
    sequence: 'once, after, first, with (that|this|those|these) (fixed|done|addressed|in place|change*|fix*)',
    demand: `please (|also )(fix|add|correct|address|remove|revert|restore|change|handle),
      (you|you'll|you will) (|still |also |really )(must|need to|have to) (fix|add|correct|address|remove|revert|restore|change|handle),
      (must|needs to|need to|has to|have to) (|still |also )be (fixed|added|corrected|addressed|removed|reverted|restored|changed|redone),
      needs (fixing|a fix|rework), required (change*|fix*), must-fix`,
    directive: `(|just |also |please |then |do )(fix|remove|add|revert|restore|rotate|delete|drop|replace|correct|address|handle|rerun|re-run|guard|put),
      (|one |a |big |important )(caveat*|reservation*), important, warning,
      one (request|ask|condition|blocker|requirement|catch), must fix, required, action (items|required), blocking,
      to fix, (|just |please |do )(make sure|ensure|remember to|be sure|don't forget),
      (change|take|move|swap|undo) (that|this|it|the)`,
    lateDemand: `(must|needs to|need to|has to|have to) (|still |also )(be|go|come|get|change|happen),
      should (|really |still )be (fixed|added|removed|addressed|corrected|reverted),
      (I'd|I would|I|I do) (|still |really )(want|insist|require|like to see),
      you (|still |really )(must|need to|have to), you should (|really |still )(fix|add|remove), until,
      before (this|it|we|you), in (this|the) (|same )(pr|commit|pull request),
      (acceptance|approval|verdict|accept) (|only )(covers|applies), (not|isn't) (acceptable|ok|okay),
      (it|that|this|which|still|also) needs, (is|are) still (missing|wrong|broken|failing|unhandled),
      (will|would) (crash|break|fail|leak),
      (and|then) (we're|you're|it's|we are|you are|it is) (|all )(good|done|fine|set),
      (can't|cannot|mustn't|shouldn't) (go|stay|remain), you should (patch|change|correct|revert|address|handle),
      right away, immediately, urgent*, only thing (left|missing)`,
    waiver: `no need, need not, needn't, (do not|don't|does not|doesn't) (|really )(need|have to|require),
      not (|strictly )(required|needed|necessary),
      nothing (|else |here |more |further |left |that |I )(to|needs|need|must|has|blocks|blocking|is|required|needed|would),
      no (|further |other |more |code |required )(change*|fix*|action*|issue*|blocker*|finding*|work),
      (none|neither) (of|is|are|needs|need|blocks|block|has|must), commit* (the|a|its) transaction`,
    suggestion: `optional*, consider, feel free, if you (like|want|wish|prefer), you (may|might|could), nice to have,
      up to you, non-blocking, not blocking, nit, nits, nitpick*, nice-to-have*, nice to haves, no action`,
    postponement: `later, follow-up*, follow up, future, next time, at some point, eventually, separate*,
      after (the merge|merging), when you (|next )(touch|get)`,
    finding: 'finding, issue, problem',
    noFinding: `nothing (found|noted|worth|of note|to report|to flag),
      no (finding*|issue*|problem*|blocker*|concern*), no (new|other|further|major|blocking|significant|critical|real|remaining|such|high*|medium*|low*) (|severity |priority )(finding*|issue*|problem*|blocker*|concern*)`,
    resolved: 'resolved, fixed, addressed',
    stillOpen: `not (|yet )(|been )(|fully )(resolved|fixed|addressed), un(resolved|fixed|addressed), still, but,
      remain, remains, persists, partially, partly`,
    pastFindings: `(previous|prior|earlier|last round*|resolved) … (finding*|issue*),
      (finding*|issue*) from … (round|review)`,
    findingStatus: 'status',
    question: 'question, q',
    option: 'option',
    recommended: 'recommended, recommendation, recommend',
    advice: "(I|I'd|I would) (recommend|suggest)",
    file: 'file, files',
    asking: `before (I|planning|writing|drafting|we plan),
      I (|first |still )need to (know|understand|see|check|confirm),
      I need (|a few |some |one |two |three )(|more )(fact*|detail*|information|answer*|thing*),
      (a few|some|two|three|four|quick|one|clarifying|couple of) (|quick |more )question*, once I (have|know),
      then I (can|will), (please|could you|can you) (clarify|confirm|answer),
      I (cannot|can't) (|write the |write a )plan, files to see, need more (info*|context|detail*),
      things I need to know, clarification*`,
    offer: `(would you like|do you want|want) me to, (shall|should|can) I (|also )(draft|write|mark|help),
      any (|other |more )questions, anything else, (does that|does this) (help|make sense), sound good`,
  },
};

const results: ResultWords = {
  numbers: ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'],

  terms: {
    the: ['the'],
    all: ['all [of]', 'both/every/everything/each'],
    no: ['no/zero/0', 'without [any]'],
    doesNot: ['does/do/did not', "doesn't/don't/not"],
    contractedNot: ["doesn't/don't/didn't/isn't/aren't/wasn't/won't/can't/couldn't/shouldn't/mustn't/hasn't/haven't"],
    passes: [
      'pass/passes/passed/passing/succeed/succeeds/succeeded/success',
      '[is] successful/green/ok',
      'fully green',
      'stay/stays/remain/remains green',
    ],
    fails: ['fail/fails/failed/failing/failure/failures', '[is] red', '{doesNot} pass/succeed/compile/build'],
    completes: [
      'executes',
      'runs/compile/compiles/build/builds/typecheck/typechecks/type-check/type-checks [successfully]',
      'complete/completes/finish/finishes/install/installs [successfully]',
      'exits/runs/completed successfully/cleanly/normally',
      '(load/loads|imports|parses|built|compiled|completed) [successfully]',
      '{doesNot} throw/crash',
    ],
    isClean: [
      '[is] clean',
      'pass/passes/compiles/builds clean/cleanly',
      '(load/loads|import/imports|compile/build|run/runs|complete/completes) cleanly',
      'warning-free',
    ],

    // What can be said to pass or fail, when it is simply what the command does.
    work: [
      'command/commands/script/scripts/build/builds/compile/compilation/lint/linter/linting/tsc',
      'typecheck/typechecks/typechecking/type-check/type-checks/type-checking',
      '[type] check/checks',
      'type checking',
      'validation/install/installation/run',
      '[production] build',
      'syntax/format/static check/checks',
      'formatting/assertions/gates/steps',
      'clippy/fmt/rustfmt/eslint/prettier/biome/ruff/mypy/pyright/typescript/vet',
      'grep/rg',
      'vet/lint/formatting check/checks',
    ],
    theWork: ['[{all}] [{the}] {work} [{all}]', '{all} [{the}]', 'all {number} commands/checks/assertions/steps'],

    // What a test summary counts.
    cases: ['[test] test/tests/spec/specs/case/cases'],
    tests: ['{cases}', '[test] suite/suites', 'test file/files'],
    existing: ['existing/pre-existing'],
    // Words before "tests" that mean no more than the tests that the command runs.
    whichever: [
      '{the}',
      '{existing}',
      'these/those/current/selected/targeted/focused/relevant/full/whole/entire/unit/prior/previous',
    ],
    whicheverTests: ['[{whichever}] [{whichever}] [{whichever}] {tests}'],
    wherever: [
      'in the/this file/suite/module/package',
      'everywhere',
      'in all test files',
      'across all [test] files/packages',
    ],
    theTests: ['[{all}] {whicheverTests} [{wherever}] [{all}]'],
    topics: ['{topic} [{comma} {topics}]'],
    comma: [', [{and}]', '{and}'],
    name: ['{literal}', '{codeName}'],
    names: ['{name} [{comma} {names}]'],
    // One of the things that a command such as `make check` runs.
    part: [
      '[{all}] {whicheverTests}',
      '[{all}] [{the}] {work}',
      '[{all}] [{whichever}] ({literal}|{topic}) [{tests}|{work}]',
    ],
    parts: ['{part} [{comma} {parts}]'],
    checks: ['({work}|{theTests}) [{and} {checks}]'],
    including: ['including/incl/includes'],
    noise: ['warning/warnings/notices/deprecations/skips/noise'],
    inFile: ['in {literal}'],

    atLeast: ['at least', '≥/>=', 'no fewer/less than', 'minimum [of]'],
    moreThan: ['more/greater than', 'over/above/>'],
    atMost: ['at most', '≤/<=', 'no more than', 'up to', 'maximum [of]'],
    lessThan: ['fewer/less than', 'under/below/<'],
    orMore: ['+', 'or more/higher/greater'],
    orFewer: ['or fewer/less'],
    about: ['approximately/about/roughly/around/~'],
    span: ['{number} -/to {number}', 'between {number} and {number}'],
    count: [
      '[{atLeast}|{moreThan}|{atMost}|{lessThan}|{about}|exactly|{all} [{the}]] {number} [{counter}] [{orMore}|{orFewer}]',
      '[{about}] {span}',
    ],
    theCount: ['[a/the] count/number [is/be/of]'],
    inEach: ['each', '(in/for/from each/every/both|per) [file/files]', 'in all [the] [two/three/four/five/six] files'],
    eachFile: [
      'each/every/both/all [file/files/count/counts] [above] [is/has/have/shows/show/returns/return/prints/print]',
    ],
    // A word that follows a number whenever things are counted, as 개 does in Korean.
    counter: [],
    signed: ['[-] {decimal}'],

    exit: [
      '[returns] exit/exits/exited [with] [a/an] [[exit] code/status] [is/of]',
      '(exit-code|exit-status|return code|returncode|rc) [is/of]',
    ],
    nonZero: ['non-zero/nonzero', '!=/≠/not 0'],

    output: ['output'],
    stream: ['stdout/stderr'],
    theOutput: ['[{the}] ({output}|{stream})'],
    onStream: ['on/to/in (the output|{stream})'],
    prints: ['print/prints/printed/outputs/echo/echoes', '(output|{stream}) [is/equals/reads/be]'],
    isPrinted: ['[is] printed'],
    contains: ['contain/contains/containing/include/includes/mention/mentions/mentioning', '{shows}'],
    shows: ['show/shows/showing/report/reports/say/says/list/lists'],
    fits: ['match/matches/matching'],
    yields: ['return/returns/find/finds/report/reports/print/prints/show/shows/produce/produces'],
    found: ['found/present/reported/remain/remaining/left'],
    matches: ['match/matches/hit/hits/result/results/reference/references', 'matching line/lines', '{occurrences}'],
    occurrences: ['occurrence/occurrences/instance/instances/usages'],
    lines: ['line/lines'],

    errors: ['[{diagnosticSort} [(or/and| / ) {diagnosticSort}]] error/errors'],
    diagnosticSort: [
      'type/typescript/ts/tsc/lint/eslint/clippy/compile/compiler/compilation/build/syntax/import/eval/evaluation/whitespace',
    ],
    warnings: ['[{diagnosticSort}] warning/warnings [lines]'],
    failures: ['[test] fail/failure/failures/failed/failing [{tests}]'],
    changes: ['diff/diffs/difference/differences/change/changes'],
    // "None" before its noun, and after it.
    hasNo: ['[{yields}|with|has] {no}'],
    none: [],
    throws: ['(throw/throws/raise/raises|[{whicheverTests}|{work}] {fails} with) [:]'],
    orSimilar: ['or (similar/equivalent|the like|a similar error)'],
    anError: ['[a/an/the] [error/message] ({literal}|{errorName}) [error]'],
    file: ['file/folder/directory'],
    changed: ['changed/modified/touched'],
    showsChanges: ['shows/lists', '[the] (worktree|working tree|diff) contains/has/shows'],
    isAbsent: [
      "(does not|do not|doesn't|don't) exist",
      '[is/are] [still] missing/undefined/absent/unresolved',
      "(is not|are not|isn't|aren't|not) [yet] implemented/defined/created/exported/written/found/registered",
      'cannot be found/resolved/imported',
    ],
    lacks: [
      "(does not|do not|doesn't|don't) implement/accept/export/expose/define/provide/have",
      'is not part of',
      'has/have no',
    ],
  },

  phrases: {
    exitCode: ['[{theWork}] {exit} [:/=] {number}'],
    success: [
      '[{theWork}] {passes} [successfully]',
      '[{theWork}] {completes}',
      '[{theWork}] {doesNot} fail',
      'returns success',
      'works',
      '[{all}] [{the}] [whole/entire/full] workspace/project/crate/crates/package/packages/solution/code compile/compiles/build/builds [successfully]',
      '[to] verify/verifies/confirm/confirms/ensure/check [that] (it|{theWork}) ({passes}|compiles/builds/typechecks)',
      'successful {work}',
      'green {work}',
      '{passes} {work}',
    ],
    failure: [
      '[{the}] [{work}] {fails}',
      '{exit} [:] {nonZero} [[exit] code/status]',
      '[a/an] {nonZero} [{exit}]',
      'errors out',
      'runs but {fails}',
    ],
    allFail: ['{all} [{whicheverTests}] {fails}'],
    clean: ['[{theWork}] {isClean}', 'cleanly', 'clean {work}'],

    testsPass: [
      '{theTests} {passes}',
      '{passes} {theTests}',
      'runs {theTests}',
      '{including} [{all}] [{the}] {existing} ({tests}|ones)',
    ],
    noFailures: [
      '{hasNo} {failures} [{found}]',
      '{failures} {none}',
      'no regression/regressions [from the/this {fewWords}|in {whicheverTests}]',
      'no {tests} fail/fails/failed',
    ],
    noFailuresOrErrors: ['{hasNo} ({failures} or/and {errors}|({errors}|diagnostics) or/and {failures})'],
    testsFail: ['{whicheverTests} {fails}', '[a/an] failing/red {tests}'],
    namedTestsPass: [
      '[{all}] [{whichever}] [{number}] ({topics}|{names}) {tests} [{all}] {passes}',
      '[{all}] [{number}] {whicheverTests} in/for/from/of {names} {passes}',
      '{including} [{all}] [{whichever}] [{whichever}] ({topics}|{names}) {tests}',
      '{including} [{all}] [{whichever}] [{whichever}] {names}',
      '[all] tests pass across ({topics}|{names})',
      '{passes} [{all}] [{whichever}] ({topics}|{names}) {tests}',
      '{passes} across/for ({names}|{topics} {tests})',
    ],
    namedTestsFail: ['[all] [the] ({topic}|{names}) {tests} {fails}'],
    testFiles: [
      '[{all}] [{the}] {number} test files/suites {passes}',
      '[{passes}] {number} {cases} [{passes}] across/in {number} [test] files/suites',
    ],
    partsPass: ['{parts} [{all}] ({passes}|{isClean}|{exit} 0/zero|report/reports {no} {errors})'],
    newTests: [
      '[{including}|exactly] [{all}] [the] [{count}] new [{topics}] ({cases}|ones|test file) [{inFile}|for {literal}] [exist/exists|{passes}|{fails}]',
      '[{all}] [the] (new [{cases}] {and} [all] {existing}|{existing} [{cases}] {and} [the] new) [[unit] {tests}|ones] [{all}] [{passes}]',
    ],
    noneSkipped: ['no/zero [{tests}] skips/skipped [{tests}]'],
    passedCount: [
      '[{cases} [:]] {count} [[{existing}] {cases}] [{all}] {passes} [{cases}] [in {duration}]',
      '[#/i] pass/passed [:] {number}',
      '{passes} {count} {cases}',
      'report/reports/show/shows {count} [{cases}] {passes}',
    ],
    allOfCount: ['[reports] {number} ( / |of|out of) {number} [{cases}] [{passes}] [{cases}]'],
    failedCount: [
      '[{cases} [:]] {count} [{cases}] {fails} [{cases}]',
      '{number} error/errors',
      '[#/i] fail/failed [:] {number}',
    ],
    skippedCount: ['{count} [{cases}] skipped/ignored/pending'],
    totalCount: [
      '[{all}] {count} ({cases} [run|ran|in total|total]|total/collected/examples/runs)',
      'ran {number} {cases}',
      'collected {number} item/items/tests',
      'total [{cases}] [:] {number}',
    ],

    bareCount: ['[{eachFile}] [{yields}|be] [{theCount}] {count} [{inEach}]'],
    matchCount: ['[{eachFile}] [{yields}|be/has/have] {count} ({matches}|{lines}) [{found}] [{inEach}|in {name}]'],
    someMatch: ['[{eachFile}] [{yields}|has/have] [a/an] {matches} [{found}] [{inEach}|in {name}]', 'found/present'],
    noMatchesSomewhere: ['{hasNo} {matches} [{found}] (outside [of]|in) {topics}'],
    noMatchesIn: ['{hasNo} {matches} [{found}] in {name}'],
    equalLines: ['{count} {literal} lines'],
    repeats: ['{prints} {number} {literal} strings/values', '{prints} {literal} {number} times'],

    noOutput: [
      '({hasNo} {output} [{found}]|{output} {none}) [{onStream}]',
      '[print/prints/output/outputs/return/returns/show/shows] nothing [[is] printed] [{onStream}]',
      'no/empty {stream}',
      '[{theOutput}] [is/be] empty [output]',
      'silent/silently',
      'return/returns empty [output]',
    ],
    noMatches: [
      '{hasNo} {matches} [{found}]',
      '[{yields}] [an] empty result/results',
      '{matches} {none}',
      'find/finds nothing',
      'nothing found/matches',
      'not found',
      'none [{found}]',
    ],
    noErrors: [
      '{hasNo} ({errors}|problems/issues/violations) [{found}]',
      '{errors} {none}',
      // Where there is no error at all, there is none of a special sort.
      '{hasNo} {fewWords} type/lint/clippy/eslint errors/failures [{found}]',
      '{hasNo} diagnostics',
      '{hasNo} {diagnosticSort} issues/violations/problems',
    ],
    noWarnings: ['{hasNo} {warnings} [{found}]', '{warnings} {none}'],
    noErrorsOrWarnings: [
      '{hasNo} {errors} (or/and/nor| / ) {warnings} [{found}]',
      '{hasNo} {warnings} (or/and/nor| / ) {errors} [{found}]',
    ],
    noneOfSomeErrors: [
      '{hasNo} {topic} {errors}',
      '{hasNo} {errors} (introduced|in/from/across/for ({name}|[all] {topic}))',
    ],
    noneOfSomeWarnings: [
      '{hasNo} {topic} {warnings}',
      '{hasNo} {warnings} (introduced|in/from/across/for ({name}|[all] {topic}))',
    ],

    noChanges: [
      '{hasNo} {changes} [{found}]',
      '{changes} {none}',
      '[the] files identical',
      'empty diff',
      'diff is empty',
    ],
    cleanTree: [
      '{hasNo} (uncommitted changes|staged/unstaged or staged/unstaged files/changes) [{found}]',
      'nothing to commit',
      'clean working tree/directory',
      'working tree/directory [is] clean',
      'clean tree/worktree',
      '[the] (worktree|working tree) [is] clean',
    ],
    inScope: [
      '[{showsChanges}] [changes] only [to/in] [the] [{number}] in-scope/planned/listed files/changes/modifications [{changed}]',
      '[{literal}] [is] clean outside [the] scope',
      '[{showsChanges}] no files/changes [{changed}] outside [the] (scope|in-scope list/files) [{changed}]',
    ],
    onlyChanged: [
      '[{showsChanges}] only {names} [is|as] {changed}',
      '[{showsChanges}] (changes only|only changes) to/in {names}',
    ],
    pathUnchanged: ['{literal} [is/remains/stays] unchanged/unmodified/untouched'],
    pathAbsent: [
      '[the] [{file}] (does not exist|no longer exists|is gone/absent/deleted/removed)',
      'no such file [or directory]',
    ],
    pathExists: ['[the] [{file}] [{literal}] exists', '[{all}] [the] ({file}|files) (exist|[is] present)'],

    httpStatus: [
      '[{yields}|responds with] (http [status]|status [code]) {number} [ok]',
      '[{yields}|responds with] {number} ok',
    ],
    pattern: ['[{theOutput}] [{doesNot}] ({fits}|{prints}|{contains}) [:] [the] [regex/regexp/pattern] {literal}'],
    line: ['{prints} [:] [the line] {literal} [{onStream}]', '{literal} {isPrinted}'],
    wholeOutput: ['{prints} [:] exactly/only/just [:] {literal} [{onStream}]'],
    outputStart: ['[{theOutput}] starts/begins with {literal}'],
    outputEnd: ['[{theOutput}] ends with {literal}'],
    everyLine: ['every/each line/entry [is|says|starts with] {literal}'],
    inOutput: [
      '[{theOutput}] {contains} [:] {literal} [{onStream}]',
      '{literal} [appears] in [the] output',
      '{literal} appears',
    ],
    notInOutput: [
      '[{theOutput}] ({doesNot} ({contains}|print)|contains no) {literal}',
      'no {literal} in [the] output',
      'any {literal} [output] means {anything}',
      'no {literal} {lines}',
    ],
    namesInOutput: ['[{theOutput}] {contains} [:] {names}'],
    unquotedLine: ['(print/prints/outputs|output is/:) {word}', '{signed} {isPrinted}', '{output} [:] {signed}'],

    namedError: [
      '{throws} {anError} [{betweenAlternatives} {anError}] [{orSimilar}]',
      '[a/an] {errorName} [error] [{betweenAlternatives} {anError}] [{orSimilar}]',
    ],
    failedImport: [
      '(error/errors|{fails}) importing {name}',
      '[{throws}] {errorName} for ({name}|{topic})',
      '{fails} on/for [a/the] missing {name}',
    ],
    compileError: [
      '[a/an] compile/compiler/compilation/type error/errors/failure/failures [{anError}]',
      '[{whicheverTests}] {fails} to compile/build/typecheck',
      'compilation fail/fails',
      '{throws} [a/an] compile/compiler/compilation/type error/errors [{anError}]',
    ],
    importError: [
      '[{throws}|{fails} / ] [a/an] import/collection error/errors/failure/failures [for [a/the] missing module]',
      '[a] missing module',
      'import/collection fail/fails',
      '{fails} to import/collect',
      '{fails} at/on import/collection',
    ],
    assertionError: ['[{throws}] [a/an/multiple] assertion error/errors/failure/failures'],
  },

  signals: {
    // Words that add nothing to a clause.
    openingFiller: [
      'and/then/also/it/they/this/to/should/must/will/still/now',
      '[the] command',
      'expect/expected/expects [result] [:]',
      'result :',
    ],
    innerFiller: ['should/must/will/still/now/are'],
    closingFiller: [
      '(again/now/overall/immediately/too/anywhere|as before/expected/well|at this point|for now) [{closingFiller}]',
    ],
    saysNothing: ['-', '[as] expected'],

    // Words between two clauses. Those of `opensClause` belong to the second.
    and: ['and/&/+'],
    or: ['or'],
    with: ['with/:'],
    because: ['because/since', 'due to'],
    opensClause: ['without/because/since/until/once/including', 'due to'],

    // The lines under these words are the whole output.
    opensOutputBlock: ['(this|the following) output : {end}'],
    // What follows may be a line of the output, though it is not in quotes.
    mayQuoteLine: ['[should/must] (print/prints/outputs/return/returns/show/shows|output [is/:]) {anything}'],
    // One word after "prints" that describes the output more likely than it quotes it.
    describesOutput: [
      'usage/help/version/json/yaml/something/anything/it/empty/unchanged/identical/correct/valid/success',
      'error/errors/warning/warnings/result/results/matches',
      'correctly/successfully/cleanly/normally/properly/only/exactly/quickly/immediately/nicely',
      '< {anything} >',
      'silently/quietly/identically/similarly/accordingly/instantly/directly/fully/partially',
    ],
    // Words that change how many tests, or whether, and so cannot be the topic of "… tests pass".
    qualifier: [
      'no/not/none/never/neither/nor/zero/some/most/many/few/fewer/several/only/half/more/less/any/all',
      'other/remaining/same/almost/nearly/hardly/may/might/maybe',
      'if/when/unless/until/after/before/once/except/but/or/and/with/without',
      '{contractedNot}',
      'is/are/was/were/be/has/have/it/they/that/which/still/now/a/an/in/on/of/to/for/first/last/rest',
      '{passes}',
      '{fails}',
      '{cases}',
      '{existing}',
      'unchanged/unaffected/untouched/clean',
      'log/logs/output/tree/diff/status',
      'nothing/warning/warnings/error/errors/skips/skipped',
    ],
    // Which tests these are is in the diff, and not in their names.
    recent: ['new/added/updated/changed/modified/old'],
    // Words between a failure and its cause, and between two causes of which one is enough.
    opensCause: ['{because}', '[with/:] either', 'with/:'],
    betweenAlternatives: ['{or}', '/'],

    // The cause of a failure is that something does not exist yet. `{anything}` holds its names.
    missingThing: [
      '{anything} {isAbsent} [by/from/in/on {literal}] [yet]',
      'no {anything} exist/exists [yet]',
      '{anything} {lacks} {anything} [yet]',
      "(cannot|can't|could not|failed/unable to) find/resolve/import/load {anything}",
      '(missing/unresolved/undefined|no module named) {anything}',
      'no {name} [yet]',
    ],
    // With one of these, a subject is more than a list of things.
    secondStatement: [
      'is/are/do/does/not/has/have/but/while/so/which/that',
      '{contractedNot}',
      'still/returns/fails/fail/may/if/because',
    ],
    commonWord: ['the/and/those/these/this/new/file/files/yet/from/into/their/them/each/every/than/what/does'],
    module: ['module/modules/import/imports/package'],

    // A sentence or a bracket that starts so says nothing about the result.
    opensRemark: [
      'if the output is {literal} ,',
      'this proves/confirms/verifies',
      '(do not|never) commit/push',
      'note the line number/numbers {end}',
      '[the] (first run|this|it) will/may/can (be slow|take)',
      '[the] first run pulls/downloads',
      'run {literal} if not {end}',
      '(do not|never) proceed/continue/advance',
      '(may|can|will) take',
      'takes [{about}] {number}',
    ],
    // "If it fails, …" says what to do on a miss, unless it excuses the miss or says what else will happen.
    if: ['if'],
    goesWrong: [
      '{hintsAtFailing}',
      'error/errors/red/crashes/breaks/flaky/missing/unexpectedly/different/differs',
      'if not {end}',
    ],
    givesUp: [', stop/investigate/debug/fix/revert'],
    excuses: [
      "(is/are/that's/it's|also) fine/ok/okay/acceptable/expected/normal/harmless",
      'ignore it/them/that/those',
    ],
    foretells: ['it/they print/prints/show/shows/exit/exits/return/returns', 'should/must/will'],
    // A later sentence that starts so may be a remark. Any other states more of the result.
    opensAdvice: ['this/that/these/note', '[{fewWords}] unchanged/unaffected'],
    // One that starts so tells the executor what to do.
    opensOrder: ['fix/debug/adapt/adjust/record/paste/commit/otherwise/proceed/continue/use', "(do not|don't|never)"],
    // A remark with one of these is about the change or the code, which the reviewer reads in the diff. One without may
    // claim something of the product, as "the footer is blue" does.
    explains: [
      'because/since/already/yet/was/were/requires/needed',
      'unchanged/unaffected/untouched/unused/unreferenced/preserve/preserves/preserved/backward/backwards/back-compat/additive',
      'added/removed/deleted/gone/replaced/renamed/moved/touched/edited/implemented/wired/stubbed/mocked/referenced/imported/exported',
      'caller/callers/callsite/callsites/import/imports/export/exports/signature/signatures/stub/stubs/mock/mocks/fixture/fixtures',
      'implementation/refactor/refactoring/compile/compiles/compilation/compiler/type/types/type-checks/regression/regressions',
      'task/tasks/step/steps/phase {decimal}',
      'still {passes}',
    ],
    // With one of these, words after a named error may ask more of the failure.
    namesOtherOutput: [
      'all/every/each/other {tests}',
      'only/but/plus/also/others/rest/must/should',
      '{passes}',
      '{shows}',
      '{prints}',
      'in/at/on ({name}|line)',
    ],
    // Words that allow more than the result before them.
    opensAlternative: ['{or}', 'and / or', 'unless/modulo'],
    allows: [
      '[{anything}] may/might [still/also/already] (fail/warn/remain|be skipped/ignored) [{anything}]',
      '[{anything}] {noise} [{anything}] is/are [also] fine/ok/okay/acceptable/harmless/tolerated',
      '{noise} fine/ok/okay/acceptable/allowed',
    ],
    addsStatement: ['{and}', 'but/then/must/should'],
    negates: ['{doesNot}', '{contractedNot}', 'never/without'],
    // After a clear result, these are remarks whatever else they hold.
    opensReason: ['[this/which] proves/proving/confirms/confirming/verifies/means', 'sanity'],
    restatesResult: [
      '{all} [of them]',
      '{theTests}',
      '[{all}] {existing} {tests} (unaffected/unchanged/unbroken/untouched|produce/give equivalent/identical results)',
      '{checks}',
      'unit {and} integration [tests]',
      '[a/the] regression/compile/smoke check/guard/test',
      'guard',
    ],
    // With one of these, an aside may ask something of the output, of a file or of the reader.
    // How the author came by a count that is stated in full.
    partOfCount: [
      '[+] {number} new/old/existing [{and} [{number}] new/old/existing]',
      'was/previously {number}',
      'same as [the] baseline/before',
    ],
    demands: [
      'print/prints/printed/output/outputs/stdout/stderr/show/shows/shown/report/reports/reported/list/lists/listed/log/logs/logged',
      'contain/contains/include/includes/including/incl/mention/mentions/say/says/appear/appears/visible/display/displays/displayed/see/line/lines',
      'warn/warns/warning/warnings/error/errors/traceback/trace/skip/skips/skipped/ignored/pending/deprecation',
      'test/tests/case/cases/spec/specs/suite/suites/count/total/new/coverage/threshold/thresholds/baseline',
      'exist/exists/create/creates/created/generate/generates/generated/regenerated/write/writes/written/produce/produces/produced/emit/emits/emitted',
      'confirm/verify/ensure/check/inspect/read/compare/look/open/run/re-run/then/should/must/expect/expected/manually/visually',
      'only/but/plus/also/same/identical/more/fewer/less/faster/slower/smaller/larger/under/within/size/seconds/time',
      '+',
      'bundle/bundles/chunk/chunks/dist/artifact/artifacts/binary/file/files/page/pages/route/routes/version/shrinks/grows',
    ],
    denies: ['no/zero/without/nothing/none'],
    amount: ['{decimal}', '{number}', '{duration}'],
    endsInReference: ['task/tasks/step/steps/phase/plan/part/issue/# [{decimal} -/and/,] {end}'],
    // One that starts so allows more than the rest says, and demands nothing.
    opensLeeway: ['or similar/equivalent/warnings', '[{fewWords}] tests may need updating', 'note [the] pre-existing'],
    // The check runs when the step's work is done, so this holds by then.
    whenDone: [
      'once/until/after {fewWords} is/are implemented/wired/added/written/done/complete {end}',
      'if task/step {number} {fewWords} correctly {end}',
      'after [the] implementation/fix/change/changes {end}',
      'before ([starting|moving to] (task/step/phase {decimal}|[the] next task/step/phase)|moving on|proceeding/continuing/committing) {end}',
      'at (each/every|the final/last) milestone [boundary] {end}',
    ],
    // In brackets, as in "5 passed (2 old + 3 new)" and "no matches (the old name is gone)".
    sum: ['{fewWords} +/plus ({sum}|{fewWords})'],
    whatSilenceMeans: ['[{fewWords}] identical/removed/deleted/gone [{anything}]'],
    endsInSilence: ['no output/match/matches {end}'],

    // Unread words that may excuse a failing command.
    opensException: ['or/except/unless/but/apart/otherwise/if', 'other than'],
    hintsAtException: ['except/unless/may/might', 'acceptable/allowed/tolerated'],
    hintsAtFailing: ['fail/fails/failed/failing/failure/failures'],
    hintsAtError: [
      'error/errors/throw/throws/raise/raises/crash/crashes/crashed/crashing/non-zero/nonzero',
      'reject/rejects/rejected/rejecting/rejection/refuse/refuses/refused/refusal',
      'exit/exits/exited/code/status/return/returns {positive}',
      '{errorName}',
      'exception/panic/panics/abort/aborts/denied/invalid/traceback',
      'missing/undefined/unresolved {fewWords} {end}',
    ],
    hintsAtAbsence: ['no/not/none/nothing/only/gone/removed/absent/empty/zero/0'],
    hintsAtNoFile: [
      'no such/longer',
      '(not|{contractedNot}) [be] exist/found/present/there',
      'cannot access',
      'gone/removed/deleted/absent',
    ],
    endsInNegation: ['no/not/never/without/0/zero {end}'],
  },
};

/** English. It has every entry, and says what each is for. */
export const en = { plan, bans, replies, results };
