import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from 'nats';
import type { Installation } from '../installation/installation.ts';
import { withPostgres } from '../servers/postgres.ts';

/** The messages that no relay has published, and those that no consumer has handled. */
export async function backlogOf({ databases, servers }: Installation): Promise<number> {
  let waiting = 0;
  for (const { ownerUrl } of Object.values(databases)) {
    const sql = 'SELECT count(*) FROM outbox WHERE published_at IS NULL';
    waiting += Number(
      (await withPostgres(ownerUrl, (client) => client.query<{ count: string }>(sql))).rows[0]?.count,
    );
  }
  const { host, username: user, password: pass } = new URL(servers.NATS_URL ?? '');
  const nats = await connect({ servers: host, user, pass, reconnect: false });
  try {
    const manager = await nats.jetstreamManager();
    for await (const stream of manager.streams.names()) {
      for await (const { num_pending, num_ack_pending } of manager.consumers.list(stream))
        waiting += num_pending + num_ack_pending;
    }
    return waiting;
  } finally {
    await nats.close();
  }
}

/** Asks `obstacle` until it names none. Its failure counts as one. */
export async function until(
  limitMs: number,
  obstacle: () => Promise<string | false | undefined>,
): Promise<void> {
  const deadline = performance.now() + limitMs;
  for (;;) {
    const reason = await obstacle().catch(String);
    if (!reason) return;
    if (performance.now() > deadline) throw new Error(`After ${limitMs / 1000} s: ${reason}`);
    await sleep(250);
  }
}

export const caughtUp = (installation: Installation, limitMs = 900_000): Promise<void> =>
  until(limitMs, async () => {
    const waiting = await backlogOf(installation);
    return waiting > 0 && `${waiting} messages still wait.`;
  });
