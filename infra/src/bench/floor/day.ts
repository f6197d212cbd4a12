import type pg from 'pg';
import { DAY } from './statements.ts';

interface SlotRow {
  items: { id: string }[];
  wordings: Record<string, string>;
  outcomes: string[] | null;
}

/** The answer to the public `Schedule` query, from one statement. */
export async function day(pool: pg.Pool, teacherId: string, date: string): Promise<object[]> {
  const { rows } = await pool.query<{ slots: SlotRow[] }>({
    name: 'day',
    text: DAY,
    values: [teacherId, date],
  });
  return rows.map((meeting) => ({
    ...meeting,
    slots: meeting.slots.map(({ items, wordings, outcomes, ...slot }) => ({
      ...slot,
      items: items.map(({ id }, index) => ({
        outcome: outcomes?.[index] ?? null,
        accommodation: { id, text: wordings[id] },
      })),
    })),
  }));
}
