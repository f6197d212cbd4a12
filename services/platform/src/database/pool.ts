import pg from 'pg';
import { log } from '../telemetry/log.ts';

const types = new pg.TypeOverrides();
// A school date is text: as a Date it would shift with the process's time zone.
types.setTypeParser(pg.types.builtins.DATE, (text) => text);
types.setTypeParser(pg.types.builtins.INT8, Number);

/** Each connection runs `setUp` first. */
export function createPool(connectionString: string, max: number, setUp?: string): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
    max,
    types,
    connectionTimeoutMillis: 10_000,
    idleTimeoutMillis: 60_000,
    keepAlive: true,
    ...(setUp && { onConnect: (client) => client.query(setUp) }),
  });
  pool.on('error', (err) => log.warn({ err }, 'An idle database connection was lost'));
  // With no listener, losing a connection that is checked out would end the process. Its next query fails instead.
  pool.on('connect', (client) => client.on('error', () => undefined));
  return pool;
}
