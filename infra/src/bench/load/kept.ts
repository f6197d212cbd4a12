import { createHash, randomUUID } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { instantAt } from '@upheld/platform/core';
import pMap from 'p-map';
import { parseMasterKeys } from '../../backup/manifest.ts';
import { runUpheld } from '../../client/command.ts';
import { GatewayClient } from '../../client/gateway-client.ts';
import { importFiles } from '../../client/imports.ts';
import { type Launch, launch, type LaunchOptions } from '../../client/launch.ts';
import { caughtUp, until } from '../../client/quiet.ts';
import { addUser } from '../../client/users.ts';
import { keysOf } from '../../installation/keys.ts';
import { readProfile } from '../../installation/profile.ts';
import { Secrets } from '../../installation/secrets.ts';
import { databaseAddresses } from '../../launcher/databases.ts';
import { cachePrefix, fill, isFilled } from '../../programs/cache.ts';
import { step } from '../../setup/progress.ts';
import { run } from '../../setup/run.ts';
import { workspaceRoot } from '../../setup/workspace.ts';
import { addSchools } from '../import/schools.ts';
import { count, query } from '../stored.ts';
import { writeHistory } from './history.ts';
import { FIRST_DAY, LAST_BELL, referenceDistrict, TIME_ZONE } from './reference.ts';

export const POOL_SIZE = 10;
// A change to one of these makes another district. A new migration is simply run on the kept one.
const RECIPE = 'infra/src/bench/{load/{reference,logged-day,history}.ts,import/district.ts}';

async function running<T>(
  home: string,
  at: Date,
  options: LaunchOptions,
  work: (launched: Launch) => Promise<T>,
): Promise<T> {
  const env = {
    UPHELD_START_AT: at.toISOString(),
    UPHELD_TIME_ZONE: TIME_ZONE,
    DATABASE_POOL_SIZE: String(POOL_SIZE),
  };
  const launched = await launch(home, { ...options, env });
  return work(launched).finally(() => launched.stop());
}

/** Until the rollups are counted, each school has been swept, and every message is handled. */
async function settle(launched: Launch): Promise<void> {
  const { logging, notification } = launched.databases;
  if (!logging || !notification) throw new Error('The installation lacks a service.');
  await until(1_800_000, async () => {
    const unswept = await count(notification, 'sweeps WHERE swept_at IS NULL OR swept_at < $1', [LAST_BELL]);
    return (
      (unswept > 0 || (await count(logging, 'stale_days')) > 0) && 'The sweeps and rollups have not ended.'
    );
  });
  await caughtUp(launched);
}

async function build(home: string, schools: number): Promise<void> {
  const { files, schoolNames, caseManagers, counts } = referenceDistrict(schools);
  await step(`Importing ${counts.students} students`, () =>
    running(home, instantAt(TIME_ZONE, FIRST_DAY, '07:00'), {}, async (launched) => {
      const operator = GatewayClient.operator(launched);
      const staff = [
        ...caseManagers.map((email) => [email, 'CASE_MANAGER'] as const),
        ['officer@district.example', 'COMPLIANCE_OFFICER'] as const,
      ];
      await pMap(
        staff,
        ([email, role], index) =>
          addUser(operator, {
            email,
            firstName: 'Staff',
            lastName: `Member${index}`,
            roles: [role],
            password: randomUUID(),
          }),
        { concurrency: 2 },
      );
      await addSchools(operator, schoolNames, TIME_ZONE);
      await importFiles(operator, files, { asOf: FIRST_DAY });
      await caughtUp(launched);
    }),
  );

  await step('Writing 90 school days', () =>
    running(home, LAST_BELL, { serversOnly: true, without: ['clamd'] }, ({ servers }) => {
      const { ownerUrl } = databaseAddresses(
        servers.DATABASE_URL ?? '',
        `${readProfile(home)?.namespace}_logging`,
        '',
      );
      return writeHistory(ownerUrl, parseMasterKeys(keysOf(new Secrets(home), {}).master));
    }),
  );

  await step('Verifying them', () =>
    running(home, LAST_BELL, {}, async (launched) => {
      const { code, stdout } = await runUpheld(home, ['verify']);
      if (code !== 0) throw new Error(`The district does not verify.\n${stdout.slice(0, 2000)}`);
      await settle(launched);
      for (const { ownerUrl } of Object.values(launched.databases)) await query(ownerUrl, 'VACUUM ANALYZE');
    }),
  );
}

/** Runs a copy of the district, which is built the first time and kept in the cache. */
export async function withDistrict<T>(schools: number, work: (district: Launch) => Promise<T>): Promise<T> {
  const hash = createHash('sha256');
  for (const path of globSync(RECIPE, { cwd: workspaceRoot }).sort())
    hash.update(readFileSync(join(workspaceRoot, path)));
  const kept = cachePrefix(`bench-${schools}-schools-${hash.digest('hex').slice(0, 8)}`);
  if (!isFilled(kept)) await fill(kept, () => build(join(kept, 'home'), schools));

  const home = await mkdtemp(join(tmpdir(), 'upheld-'));
  try {
    await step(`Copying the district from ${kept}`, async () => {
      await run('cp', ['-a', `${join(kept, 'home')}/.`, home]);
      // Or the copy would still be going to the disk while saves are timed.
      await run('sync', []);
    });
    return await running(home, LAST_BELL, {}, async (launched) => {
      await step('Waiting for its background work', () => settle(launched));
      return work(launched);
    });
  } finally {
    await rm(home, { recursive: true, force: true });
  }
}
