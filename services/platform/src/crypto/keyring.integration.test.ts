import { randomBytes, randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, it } from '@jest/globals';
import { Database } from '../database/database.ts';
import { createTestDatabase } from '../testing/test-database.ts';
import { Keyring } from './keyring.ts';
import { masterKeys } from './master-keys.ts';
import { Rotation } from './rotation.ts';

const [one, two] = [1, 2].map((version) => `${version}:${randomBytes(32).toString('base64')}`);
const opened = [];
let database;

function replica(keys) {
  const config = {
    settings: {
      DATABASE_URL: database.url,
      DATABASE_POOL_SIZE: 2,
      UPHELD_MASTER_KEYS: masterKeys.parse(keys),
    },
  };
  const [keyring, sql] = [new Keyring(config), new Database(config)];
  opened.push(keyring, sql);
  return { keyring, rotation: new Rotation(sql, config) };
}

beforeAll(async () => void (database = await createTestDatabase()));
afterAll(async () => {
  await Promise.all(opened.map((each) => each.onApplicationShutdown()));
  await database.drop();
});

it.each(['', 'blob/'])(
  'once a key of %j is destroyed, another replica neither has it nor makes it anew',
  async (kind) => {
    const [first, second, subject] = [replica(one).keyring, replica(one).keyring, kind + randomUUID()];
    await second.ensure([subject]);
    await first.destroy(subject);
    expect((await second.find([subject])).size).toBe(0);
    await expect(second.ensure([subject])).rejects.toMatchObject({ code: 'CONFLICT' });
  },
);

it('rewraps every key unchanged, so that the old master key opens none', async () => {
  const subjects = Array.from({ length: 1200 }, () => randomUUID());
  const keys = await replica(one).keyring.ensure(subjects);
  await expect(replica(two).rotation.rewrap()).rejects.toThrow('lacks version 1');

  const { rotation } = replica(`${one},${two}`);
  expect([await rotation.rewrap(), await rotation.rewrap()]).toEqual([{ rewrapped: 1200 }, { rewrapped: 0 }]);
  expect((await rotation.use()).versions).toMatchObject([{ wraps: 0 }, { wraps: 1200 }]);
  expect(await replica(two).keyring.find(subjects)).toEqual(keys);
  await expect(replica(one).keyring.find(subjects)).rejects.toThrow('lacks version 2');
});
