import type { ResultWords } from './index.js';

export const en: ResultWords = {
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
    wherever: ['in the/this file/suite/module/package', 'across all [test] files/packages'],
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
    including: ['including'],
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
    inEach: ['each', '(in/for/from each/every/both|per) [file/files]'],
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
    contains: [
      'contain/contains/containing/include/includes/mention/mentions/mentioning',
      'show/shows/showing/report/reports/say/says/list/lists',
    ],
    fits: ['match/matches/matching'],
    yields: ['return/returns/find/finds/report/reports/print/prints/show/shows/produce/produces'],
    found: ['found/present/reported/remain/remaining/left'],
    matches: ['match/matches/hit/hits/result/results/reference/references', 'matching line/lines', '{occurrences}'],
    occurrences: ['occurrence/occurrences/instance/instances'],
    lines: ['line/lines'],

    errors: ['[{diagnosticSort} [(or/and| / ) {diagnosticSort}]] error/errors'],
    diagnosticSort: [
      'type/typescript/ts/tsc/lint/eslint/clippy/compile/compiler/compilation/build/syntax/import/eval/evaluation/whitespace',
    ],
    warnings: ['[{diagnosticSort}] warning/warnings [lines]'],
    failures: ['[test] fail/failure/failures/failed/failing [{tests}]'],
    changes: ['diff/diffs/difference/differences/change/changes'],
    // "None" before its noun, and after it.
    hasNo: ['[{yields}|with] {no}'],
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
    lacks: ["(does not|do not|doesn't|don't) implement/accept/export/define/have", 'is not part of', 'has/have no'],
  },

  phrases: {
    exitCode: ['[{theWork}] {exit} [:/=] {number}'],
    success: [
      '[{theWork}] {passes} [successfully]',
      '[{theWork}] {completes}',
      '[{theWork}] {doesNot} fail',
      'returns success',
      'successful {work}',
      'green {work}',
      '{passes} {work}',
    ],
    failure: [
      '[{the}] [{work}] {fails}',
      '{exit} [:] {nonZero} [[exit] code/status]',
      '[a/an] {nonZero} [{exit}]',
      'errors out',
    ],
    allFail: ['{all} [{whicheverTests}] {fails}'],
    clean: ['[{theWork}] {isClean}', 'cleanly', 'clean {work}'],

    testsPass: ['{theTests} {passes}', '{passes} {theTests}', 'runs {theTests}'],
    noFailures: [
      '{hasNo} {failures} [{found}]',
      '{failures} {none}',
      'no regression/regressions [from the/this {fewWords}|in {whicheverTests}]',
      'no {tests} fail/fails/failed',
    ],
    testsFail: ['{whicheverTests} {fails}', '[a/an] failing/red {tests}'],
    namedTestsPass: [
      '[{all}] [{whichever}] [{number}] ({topics}|{names}) {tests} [{all}] {passes}',
      '[{all}] [{number}] {whicheverTests} in/for/from/of {names} {passes}',
      '{including} [{all}] [{whichever}] [{whichever}] ({topics}|{names}) {tests}',
      '{including} [{all}] [{whichever}] [{whichever}] {names}',
      '[all] tests pass across ({topics}|{names})',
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
      '[{throws}] [a/an] import/collection error/errors/failure/failures',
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
    opensClause: ['without/because/since/until/once', 'due to'],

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
    opensCause: ['{because}', 'with/:'],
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
    commonWord: ['the/and/those/these/this/new/file/files/yet'],
    module: ['module/modules/import/imports/package'],

    // A sentence or a bracket that starts so says nothing about the result.
    opensRemark: [
      'if the output is {literal} ,',
      'this proves/confirms/verifies',
      '(do not|never) commit/push',
      'note the line number/numbers {end}',
      '[the] (first run|this|it) will/may/can (be slow|take)',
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
    excuses: [
      "(is/are/that's/it's|also) fine/ok/okay/acceptable/expected/normal/harmless",
      'ignore it/them/that/those',
    ],
    foretells: ['it/they print/prints/show/shows/exit/exits/return/returns', 'should/must/will'],
    // A later sentence that starts so may be a remark. Any other states more of the result.
    opensAdvice: ['this/that/these/note/fix/debug/adapt/adjust/record/paste/commit/otherwise', "(do not|don't|never)"],
    // After a clear result, these are remarks whatever else they hold.
    opensReason: ['[this/which] proves/proving/confirms/confirming/verifies/means', 'sanity'],
    restatesResult: [
      '{all} [of them]',
      '{theTests}',
      '[{all}] {existing} {tests} (unaffected/unchanged/unbroken/untouched|produce/give equivalent/identical results)',
      '{checks}',
      'unit {and} integration [tests]',
    ],
    // With one of these, an aside may ask something of the output, of a file or of the reader.
    // How the author came by a count that is stated in full.
    partOfCount: ['[+] {number} new/old/existing [{and} [{number}] new/old/existing]', 'was/previously {number}'],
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
      'exception/panic/panics/abort/aborts/denied/invalid',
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
