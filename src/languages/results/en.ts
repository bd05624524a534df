import type { ResultWords } from './index.js';

export const en: ResultWords = {
  numbers: ['zero', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten', 'eleven', 'twelve'],

  terms: {
    the: ['the'],
    all: ['all [of]', 'both/every/everything/each'],
    no: ['no/zero/0', 'without [any]'],
    doesNot: ['does/do/did not', "doesn't/don't/not"],
    contractedNot: ["doesn't/don't/didn't/isn't/aren't/wasn't/won't/can't/couldn't/shouldn't/mustn't/hasn't/haven't"],
    passes: ['pass/passes/passed/passing/succeed/succeeds/succeeded/success', '[is] successful/green/ok'],
    fails: ['fail/fails/failed/failing/failure/failures', '[is] red', '{doesNot} pass/succeed/compile/build'],
    completes: [
      'runs/compile/compiles/build/builds/typecheck/typechecks/type-check/type-checks [successfully]',
      'complete/completes/finish/finishes/install/installs [successfully]',
      'exits/runs/completed successfully/cleanly/normally',
    ],
    isClean: ['[is] clean', 'pass/passes/compiles/builds clean/cleanly'],

    // What can be said to pass or fail, when it is simply what the command does.
    work: [
      'command/commands/script/scripts/build/builds/compile/compilation/lint/linter/linting/tsc',
      'typecheck/typechecks/typechecking/type-check/type-checks/type-checking',
      '[type] check/checks',
      'type checking',
      'validation/install/installation/run',
    ],
    theWork: ['[{all}] [{the}] {work} [{all}]', '{all} [{the}]'],

    // What a test summary counts.
    cases: ['[test] test/tests/spec/specs/case/cases'],
    tests: ['{cases}', '[test] suite/suites'],
    existing: ['existing/pre-existing'],
    // Words before "tests" that mean no more than the tests that the command runs.
    whichever: ['{the}', '{existing}', 'these/those/current/selected/targeted/focused/relevant/full/whole/entire/unit'],
    whicheverTests: ['[{whichever}] [{whichever}] [{whichever}] {tests}'],
    theTests: ['[{all}] {whicheverTests} [{all}]'],
    topics: ['{topic} [and {topic}]'],
    including: ['including'],
    inFile: ['in {literal}'],

    atLeast: ['at least', '≥/>='],
    moreThan: ['more than', '>'],
    atMost: ['at most', '≤/<='],
    orMore: ['+', 'or more'],
    about: ['approximately/about/roughly'],
    count: ['[{atLeast}|{moreThan}|{atMost}|exactly|all [the]] {number} [{counter}] [{orMore}]'],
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
    contains: [
      'contain/contains/containing/include/includes/mention/mentions/mentioning',
      'show/shows/showing/report/reports/say/says/list/lists',
    ],
    fits: ['match/matches/matching'],
    yields: ['returns/finds/reports/prints/shows/produces'],
    found: ['found/present/reported/remain/remaining/left'],
    matches: ['match/matches/hit/hits/occurrence/occurrences/result/results', 'matching line/lines'],
    lines: ['line/lines'],

    errors: ['[type/typescript/tsc/lint/eslint/clippy/compile/compiler/compilation/build/syntax/import] error/errors'],
    warnings: ['[lint/eslint/clippy/compiler/build] warning/warnings'],
    failures: ['[test] fail/failure/failures/failed/failing [{tests}]'],
    changes: ['diff/diffs/difference/differences/change/changes'],
    // "None" before its noun, and after it.
    hasNo: ['[{yields}|with] {no}'],
    none: [],
    throws: ['(throws|raises|{fails} with) [:] [a/an/the] [error/message]'],
    orSimilar: ['or {fewWords}'],
    file: ['file/folder/directory'],
    changed: ['changed/modified/touched'],
    isAbsent: [
      "(does not|do not|doesn't|don't) exist",
      'is/are [still] missing/undefined/absent',
      "(is not|are not|isn't|aren't|not) [yet] implemented/defined/created/exported/written/found",
    ],
    lacks: ["(does not|do not|doesn't|don't) implement/accept/export/define/have", 'is not part of'],
  },

  phrases: {
    exitCode: ['[{theWork}] {exit} [:/=] {number}'],
    success: [
      '[{theWork}] {passes} [successfully]',
      '[{theWork}] {completes}',
      '[{theWork}] {doesNot} fail',
      'returns success',
      'successful {work}',
    ],
    failure: [
      '[{the}] [{work}] {fails}',
      '{exit} [:] {nonZero} [[exit] code/status]',
      '[a/an] {nonZero} [{exit}]',
      'errors out',
    ],
    clean: ['[{theWork}] {isClean}', 'cleanly', 'clean {work}'],

    testsPass: ['{theTests} {passes}', '{passes} {theTests}'],
    noFailures: [
      '{hasNo} {failures} [{found}]',
      '{failures} {none}',
      'no regression/regressions [from the/this {fewWords}]',
    ],
    testsFail: ['{whicheverTests} {fails}', '[a/an] failing/red {tests}'],
    namedTestsPass: [
      '[all] [the] {topic} {tests} {passes}',
      '{including} [the] {topics} {tests}',
      '[all] tests pass across {topics}',
    ],
    namedTestsFail: ['[all] [the] {topic} {tests} {fails}'],
    newTests: [
      '[{including}|exactly] [all] [the] [{count}] new [{topics}] ({cases}|ones) [{inFile}|for {literal}] [exist/exists|{passes}|{fails}]',
      '[{all}] [the] (new and {existing}|{existing} and new) [[unit] {tests} [{all}] {passes}]',
    ],
    noneSkipped: ['no [{tests}] skips/skipped [{tests}]'],
    passedCount: [
      '[{cases} [:]] {count} [[{existing}] {cases}] [{all}] {passes} [{cases}] [in {duration}]',
      '[#/i] pass/passed [:] {number}',
    ],
    allOfCount: ['[reports] {number} ( / |of|out of) {number} [{cases}] [{passes}] [{cases}]'],
    failedCount: [
      '[{cases} [:]] {count} [{cases}] {fails} [{cases}]',
      '{number} error/errors',
      '[#/i] fail/failed [:] {number}',
    ],
    skippedCount: ['{count} [{cases}] skipped/ignored/pending'],
    totalCount: ['{count} ({cases} [run|ran|in total]|total)', 'ran {number} {cases}', 'total [{cases}] [:] {number}'],

    bareCount: ['[prints/returns] {count}'],
    matchCount: ['[returns/finds/shows/prints] {count} ({matches}|{lines}) [{found}]'],
    someMatch: ['[returns/finds/shows] [a/an] {matches} [{found}]', 'found/present'],
    lineRange: ['[{about}] {number} - {number} {lines}'],
    equalLines: ['{count} {literal} lines'],

    noOutput: [
      '({hasNo} {output} [{found}]|{output} {none}) [{onStream}]',
      '[prints/outputs/returns] nothing [[is] printed] [{onStream}]',
      'no/empty {stream}',
      '[{theOutput}] [is/be] empty [output]',
      'silent/silently',
    ],
    noMatches: [
      '{hasNo} {matches} [{found}]',
      '{matches} {none}',
      'finds nothing',
      'nothing found/matches',
      'not found',
      'none [{found}]',
    ],
    noErrors: [
      '{hasNo} ({errors}|problems/issues/violations) [{found}]',
      '{errors} {none}',
      // Where there is no error at all, there is none of a special sort.
      '{hasNo} {fewWords} type/lint/clippy/eslint errors/failures [{found}]',
    ],
    noWarnings: ['{hasNo} {warnings} [{found}]', '{warnings} {none}'],
    noErrorsOrWarnings: [
      '{hasNo} {errors} (or/and/nor| / ) {warnings} [{found}]',
      '{hasNo} {warnings} or/and/nor {errors} [{found}]',
    ],

    noChanges: ['{hasNo} {changes} [{found}]', '{changes} {none}', '[the] files identical'],
    cleanTree: [
      '{hasNo} (uncommitted changes|staged/unstaged or staged/unstaged files/changes) [{found}]',
      'nothing to commit',
      'clean working tree/directory',
      'working tree/directory [is] clean',
    ],
    inScope: [
      '[shows/lists|[the] (worktree|working tree|diff) contains/has/shows] only [the] in-scope files/changes/modifications [{changed}]',
      '[{literal}] [is] clean outside [the] scope',
      'no files/changes outside [the] (scope|in-scope list) [{changed}]',
    ],
    pathUnchanged: ['{literal} [is/remains/stays] unchanged/unmodified/untouched'],
    pathExists: ['[the] [{file}] [{literal}] exists'],

    pattern: ['[{theOutput}] [{doesNot}] ({fits}|{prints}|{contains}) [:] [the] [regex/regexp/pattern] {literal}'],
    line: ['{prints} [:] [the line] {literal} [{onStream}]', '{literal} {isPrinted}'],
    wholeOutput: ['{prints} [:] exactly/only/just [:] {literal} [{onStream}]'],
    outputStart: ['[{theOutput}] starts/begins with {literal}'],
    outputEnd: ['[{theOutput}] ends with {literal}'],
    everyLine: ['every/each line/entry [is|says|starts with] {literal}'],
    inOutput: ['[{theOutput}] {contains} [:] {literal} [{onStream}]', '{literal} [appears] in the output'],
    notInOutput: [
      '[{theOutput}] ({doesNot} ({contains}|print)|contains no) {literal}',
      'no {literal} in [the] output',
      'any {literal} [output] means {anything}',
    ],
    unquotedLine: ['(print/prints/outputs|output [is/:]) {word}', '{signed} {isPrinted}', '{output} [:] {signed}'],

    namedError: ['{throws} {literal} [error] [{orSimilar}]', '[{throws}|a/an] {errorName} [error] [{orSimilar}]'],
    failedImport: ['(error/errors|{fails}) importing {literal}'],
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
    closingFiller: ['(again/now/overall|as before/expected|at this point|for now) [{closingFiller}]'],
    saysNothing: ['-', '[as] expected'],

    // Words between two clauses. Those of `opensClause` belong to the second.
    and: ['and/&/+'],
    or: ['or'],
    with: ['with/:'],
    because: ['because/since/—/–'],
    opensClause: ['without/because/since/until/once', 'due to'],

    // The lines under these words are the whole output.
    opensOutputBlock: ['(this|the following) output :'],
    // What follows may be a line of the output, though it is not in quotes.
    mayQuoteLine: ['(print/prints/outputs/return/returns/show/shows|output [is/:]) {anything}'],
    // One word after "prints" that describes the output more likely than it quotes it.
    describesOutput: [
      'usage/help/version/json/yaml/something/anything/it/empty/unchanged/identical/correct/valid/success',
      'error/errors/warning/warnings/result/results/matches',
      'correctly/successfully/cleanly/normally/properly/only/exactly/quickly/immediately/nicely',
      '< {anything} >',
    ],
    // Words that change how many tests, or whether, and so cannot be the topic of "… tests pass".
    qualifier: [
      'no/not/none/never/neither/nor/zero/some/most/many/few/fewer/several/only/half/more/less/any/all',
      'other/remaining/same/almost/nearly/hardly/may/might/maybe',
      'if/when/unless/until/after/before/once/except/but/or/and/with/without',
      '{contractedNot}',
    ],
    // Which tests these are is in the diff, and not in their names.
    recent: ['new/added/updated'],

    // The cause of a failure is that something does not exist yet. `{anything}` holds its names.
    missingThing: [
      '{anything} {isAbsent} [yet]',
      'no {anything} exist/exists [yet]',
      '{anything} {lacks} {anything} [yet]',
    ],
    // With one of these, a subject is more than a list of things.
    secondStatement: ['is/are/do/does/not/has/have/but/while/so/which/that', '{contractedNot}'],
    commonWord: ['the/and/those/these/this/new/file/files/yet'],

    // A sentence or a bracket that starts so says nothing about the result.
    opensRemark: [
      // What to do on a miss.
      'if not/missing',
      'if the output is {literal} ,',
      'if (this/it/they|any/anything [{word}]) [still|was already] fail/fails/failed/failing/failure/failures',
      'if a/the/any test unexpectedly',
      // Why the check is there.
      'this proves/confirms/verifies',
      // An order that is not to look at something.
      '(do not|never) commit/push',
      'note the line number/numbers {end}',
      // How long it takes.
      '[the] (first run|this|it) will/may/can (be slow|take)',
    ],
    // One that starts so allows more than the rest says, and demands nothing.
    opensLeeway: ['or similar/equivalent/warnings', '[{fewWords}] tests may need updating', 'note [the] pre-existing'],
    // The check runs when the step's work is done, so this holds by then.
    whenDone: [
      'once/until/after {fewWords} is/are implemented/wired/added/written/done/complete {end}',
      'if task/step {number} {fewWords} correctly {end}',
    ],
    // In brackets, as in "5 passed (2 old + 3 new)" and "no matches (the old name is gone)".
    sum: ['{fewWords} +/plus ({sum}|{fewWords})'],
    whatSilenceMeans: ['[{fewWords}] identical/removed/deleted/gone [{anything}]'],
    endsInSilence: ['no output/match/matches {end}'],

    // Unread words that may excuse a failing command.
    opensException: ['or/except/unless/but/apart/otherwise/if', 'other than'],
    hintsAtException: ['except/unless/may/might'],
    hintsAtFailing: ['fail/fails/failed/failing/failure/failures'],
    hintsAtError: [
      'error/errors/throw/throws/raise/raises/crash/crashes/crashed/crashing/non-zero/nonzero',
      'reject/rejects/rejected/rejecting/rejection/refuse/refuses/refused/refusal',
      'exit/exits/exited/code/status/return/returns {positive}',
      '{errorName}',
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
