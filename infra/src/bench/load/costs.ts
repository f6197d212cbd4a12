import { GatewayClient } from '../../client/gateway-client.ts';
import { runUpheld } from '../../client/command.ts';
import { until } from '../../client/quiet.ts';
import type { Installation } from '../../installation/installation.ts';
import { GATEWAY, SERVICES } from '../../launcher/services.ts';
import { MemoryGauge } from '../documents/memory.ts';
import { timed } from '../drive.ts';
import { query } from '../stored.ts';
import type { Cast } from './cast.ts';
import { FIRST_DAY, TODAY } from './reference.ts';

/** The kernel's peak of each process since it started. */
export const peakMemory = ({ pids }: Installation): Record<string, number> =>
  Object.fromEntries(
    [GATEWAY, ...SERVICES, 'nats', 'redis'].map((name) => [name, new MemoryGauge(pids[name] ?? 0).peak()]),
  );

/** Logging's whole database, with its indexes, over its slots. */
export async function storage(loggingUrl: string): Promise<{ slots: number; bytesPerSlot: number }> {
  const [row] = await query<{ slots: string; bytes: string }>(
    loggingUrl,
    'SELECT count(*) AS slots, pg_database_size(current_database()) AS bytes FROM slots',
  );
  return { slots: Number(row?.slots), bytesPerSlot: Number(row?.bytes) / Number(row?.slots) };
}

/** From asking for one student's whole term until the signed zip has been read. */
export async function packetSeconds({ url }: Installation, cast: Cast): Promise<number> {
  const officer = new GatewayClient(url, () => cast.headersOf(cast.officerId));
  const ms = await timed(async () => {
    const { packet } = await officer.graphql<{ packet: { id: string } }>(
      'mutation ($id: ID!, $from: Date!, $to: Date!) { packet: createEvidencePacket(studentId: $id, from: $from, to: $to) { id } }',
      { id: cast.studentId, from: FIRST_DAY, to: TODAY },
    );
    await until(300_000, async () => {
      const response = await officer.fetch(`/files/packets/${packet.id}.zip`);
      await response.arrayBuffer();
      return response.status !== 200 && `The packet's download answered ${response.status}.`;
    });
  });
  return ms / 1000;
}

/** Of every slot and entry, in any order. */
export async function ledgerDigest(loggingUrl: string): Promise<string> {
  const sums = ['slots', 'entries'].map(
    (table) => `(SELECT sum(hashtextextended(${table}::text, 0)) FROM ${table}) AS ${table}`,
  );
  return JSON.stringify(await query(loggingUrl, `SELECT ${sums.join()}`));
}

/** It also shows that the events which were written in bulk are those of the slots and entries. */
export async function rebuildSeconds({ home }: Installation, loggingUrl: string): Promise<number> {
  const before = await ledgerDigest(loggingUrl);
  const ms = await timed(async () => {
    const { code, stderr } = await runUpheld(home, ['rebuild', 'logging']);
    if (code !== 0) throw new Error(stderr);
  });
  if ((await ledgerDigest(loggingUrl)) !== before) throw new Error('The rebuild changed the ledger.');
  return ms / 1000;
}
