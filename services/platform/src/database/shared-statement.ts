import type pg from 'pg';
import { traceSql } from '../tracing/database.ts';
import { Gatherer } from './gatherer.ts';

/** A prepared statement that serves several requests at a time, and so costs each a part of a round trip and a commit. */
export interface Shared {
  name: string;
  /** The name and type of each value that a request gives. */
  columns: Record<string, string>;
  /** `asked` is a query with a row for each request: its columns, then its `place`. A row that is returned names a `place`. */
  text(asked: string, together: boolean): string;
}

function textFor({ columns, text }: Shared, count: number): string {
  const types = Object.values(columns);
  const rows = Array.from({ length: count }, (_, place) => {
    const values = types.map((type, index) => `$${place * types.length + index + 1}::${type}`);
    return `(${values.join()}, ${place})`;
  });
  return text(
    `SELECT * FROM (VALUES ${rows.join()}) asked (${Object.keys(columns).join()}, place)`,
    count > 1,
  );
}

/** Gives what runs it for one request, whose answer is its own row if there is one. */
export function share<Row>(
  pool: pg.Pool,
  statement: Shared,
): (values: unknown[]) => Promise<Row | undefined> {
  const texts: string[] = [];
  const gatherer = new Gatherer(async (requests: unknown[][]) => {
    const { length } = requests;
    const { rows } = await pool.query<Row & { place: number }>({
      name: `${statement.name} ${length}`,
      text: (texts[length] ??= textFor(statement, length)),
      values: requests.flat(),
    });
    return requests.map((_, index) => rows.find(({ place }) => place === index));
  });
  return (values) => traceSql(statement.name, () => gatherer.add(values));
}
