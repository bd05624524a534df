// Holds reports, reviews and event logs to their recordings. After a change that is meant, read the diff of `vitest -u`.
import { expect, test } from 'vitest';
import * as library from '../../src/index.js';
import { repository } from '../support/repository.js';
import { play } from './play.js';
import { SCENARIOS } from './scenarios.js';
import { transcriptOf } from './transcript.js';

test.each(Object.keys(SCENARIOS))('%s', async (name) => {
  const transcript = transcriptOf(await play(library, repository(), SCENARIOS[name]));
  await expect(transcript).toMatchFileSnapshot(`../../fixtures/scenarios/${name}.txt`);
});
