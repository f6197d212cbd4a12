import pg from 'pg';
import { traceSql } from '../tracing/database.ts';

/** For hot paths. Each connection plans it once, and outside a transaction it has a pool that no long query can fill. */
export interface Prepared {
  name: string;
  text: string;
}

/** Runs statements on the pool or in one transaction. A `date` comes back as text, a `bigint` as a number. */
export class Sql {
  constructor(
    private readonly connection: pg.Pool | pg.PoolClient,
    private readonly forPrepared: pg.Pool | pg.PoolClient = connection,
  ) {}

  async query<Row = unknown>(statement: string | Prepared, values: unknown[] = []): Promise<Row[]> {
    const result = await (typeof statement === 'string'
      ? this.connection.query(statement, values)
      : traceSql(statement.name, () => this.forPrepared.query({ ...statement, values })));
    return result.rows as Row[];
  }

  /** Holds a named lock until the transaction ends. */
  async lock(name: string): Promise<void> {
    await this.query('SELECT pg_advisory_xact_lock(hashtextextended($1, 0))', [name]);
  }

  /** Inserts rows in one statement. They are keyed by column name and all have the same columns. */
  insert(table: string, rows: readonly object[]): Promise<void> {
    return this.write(table, rows, () => '');
  }

  /** Inserts rows, or replaces those with the same `key` columns. Of two given with one key, the later wins. */
  upsert(table: string, key: readonly string[], rows: readonly object[]): Promise<void> {
    const keyOf = (row: object): string => JSON.stringify(key.map((column) => Reflect.get(row, column)));
    const distinct = [...new Map(rows.map((row) => [keyOf(row), row])).values()];
    return this.write(table, distinct, (columns) => {
      const changes = columns.map((column) => `${column} = excluded.${column}`);
      return `ON CONFLICT (${key.map(pg.escapeIdentifier).join()}) DO UPDATE SET ${changes.join()}`;
    });
  }

  private async write(
    table: string,
    rows: readonly object[],
    ending: (columns: string[]) => string,
  ): Promise<void> {
    if (!rows[0]) return;
    const name = pg.escapeIdentifier(table);
    const columns = Object.keys(rows[0]).map(pg.escapeIdentifier);
    await this.query(
      `INSERT INTO ${name} (${columns.join()})
       SELECT ${columns.join()} FROM json_populate_recordset(NULL::${name}, $1) ${ending(columns)}`,
      [JSON.stringify(rows)],
    );
  }
}
