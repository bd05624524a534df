import { failed, judges } from '../judge/judges.js';

const SUMMARY = '======= 2 failed in 0.02s =======';
const LISTED = `SUBFAILED(i=1) test_s.py::test_sub - assert 1 != 1\nFAILED test_s.py::test_sub\n${SUMMARY}`;

judges('pytest', [
  ['1 failed', failed(LISTED), 'UNJUDGED'],
  ['1 failed', failed(`test_s.py uF      [100%]\n${SUMMARY}`), 'UNJUDGED'],
  ['1 failed', failed(`test_s.py FF      [100%]\n${SUMMARY}`), 'FAIL'],
  ['all tests pass', failed(LISTED), 'FAIL'],
]);
