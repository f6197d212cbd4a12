import { randomUUID } from 'node:crypto';
import { expect, it } from '@jest/globals';
import { runUpheld } from '@upheld/infra/client';
import { installation, sql } from './support/installation.ts';
import { School } from './support/school.ts';

async function parked(...args: string[]) {
  const { code, stdout } = await runUpheld(installation.home, ['parked', ...args, '--json']);
  return { code, ...JSON.parse(stdout) };
}

it('lists parked messages, replays one, and keeps one that fails again', async () => {
  await new School().staff('Pat');
  const [{ type, envelope }] = await sql(
    'identity',
    "SELECT type, envelope FROM outbox WHERE type LIKE '%.User%' ORDER BY position DESC LIMIT 1",
  );
  const [good, bad] = [randomUUID(), randomUUID()];
  const park = "INSERT INTO parked_messages VALUES ($1, $2, $3, 'Failed', now())";
  await sql('notification', park, [good, type, envelope]);
  await sql('notification', park, [bad, type, Buffer.from('no message')]);
  try {
    expect(await parked('list')).toMatchObject({
      code: 0,
      messages: [{ id: good, service: 'notification', consumer: type }, { id: bad }],
    });
    expect(await parked('replay', '--all')).toEqual({
      code: 1,
      replayed: [good],
      failures: [expect.stringContaining(bad)],
    });
    expect((await parked('list', '--service=notification')).messages).toMatchObject([{ id: bad }]);
  } finally {
    await sql('notification', 'DELETE FROM parked_messages WHERE id = ANY($1)', [[good, bad]]);
  }
});
