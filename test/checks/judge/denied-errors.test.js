import { judges } from './judges.js';

const CRASH = { exitCode: 1, stderr: 'Traceback (most recent call last):\nKeyError: 1' };
const DENIALS = [
  ...['no longer raises KeyError', 'no longer raises `KeyError`', 'does not throw a TypeError', 'no more KeyError'],
  ...["doesn't crash anymore", 'no longer fails with "KeyError"', 'stops throwing TypeError', 'the KeyError is gone'],
  ...['prints 3 instead of raising KeyError', 'no longer exits 1', 'wirft keinen KeyError mehr', '不再抛出 KeyError'],
  ...['더 이상 KeyError가 발생하지 않음', 'KeyErrorが発生しない', 'ya no lanza KeyError', 'ne lève plus de KeyError'],
];
const MAY_CALL_FOR_IT = ['no longer raises KeyError but ValueError', 'a call without a token is rejected'];

judges('python3 app.py', [
  ...DENIALS.map((expected) => [expected, CRASH, 'FAIL']),
  ...MAY_CALL_FOR_IT.map((expected) => [expected, CRASH, 'UNJUDGED']),
]);
