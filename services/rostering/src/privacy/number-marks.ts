import { Injectable } from '@nestjs/common';
import { Database, type MasterKeys, ServiceConfig, type Sql } from '@upheld/platform';
import type { OutsideId } from '../records/outside-ids.ts';
import type { Listing } from '../imports/reading/listing.ts';

// No number holds a line break, and no source's name does.
const withSource = ({ source, id }: OutsideId): string => `\n${source}\n${id}`;

/** All that the files call a student, also one whom they only enroll or remove. */
function namesIn({ students, enrollments = [], removals = [] }: Listing): Set<string> {
  const names = new Set<string>();
  for (const { number, outsideId = number } of students) names.add(number).add(outsideId);
  for (const { role, personOutsideId } of enrollments) if (role === 'student') names.add(personOutsideId);
  for (const removal of removals) {
    if (removal.kind === 'student') names.add(removal.outsideId);
    if (removal.kind === 'enrollment' && removal.personOutsideId) names.add(removal.personOutsideId);
  }
  return names;
}

/** Keyed hashes, by which a student's number or outside id is recognised without being kept. */
@Injectable()
export class NumberMarks {
  private readonly keys: MasterKeys;

  constructor(
    private readonly database: Database,
    { settings }: ServiceConfig,
  ) {
    this.keys = settings.UPHELD_MASTER_KEYS;
  }

  /** Leading zeros do not count, since spreadsheets drop them. */
  of(number: string, version: number = this.keys.current): string {
    return this.keys
      .hash('student-number', [number.replace(/^0+/, '')], version)
      .toString('base64url', 0, 12);
  }

  /** Under every master key, to find what was marked before a rotation. */
  everyOf(number: string): string[] {
    return this.keys.versions.map((version) => this.of(number, version));
  }

  /** Each alone, as a plans file would give it, and with its source. */
  ofOutsideIds(outsideIds: OutsideId[] = []): string[] {
    return outsideIds.flatMap((each) => [this.of(each.id), this.of(withSource(each))]);
  }

  async noteImport(importId: string, listing: Listing, unlisted: string[] = []): Promise<void> {
    await this.database.query(
      'INSERT INTO import_marks VALUES ($1, $2) ON CONFLICT (import_id) DO UPDATE SET marks = $2',
      [importId, [...namesIn(listing), ...unlisted].map((name) => this.of(name))],
    );
  }

  /** So that an erasure or a hold still finds the files that name a student by their former number. */
  async noteRenumbering(tx: Sql, former: string, number: string): Promise<void> {
    await tx.query('UPDATE import_marks SET marks = array_append(marks, $2) WHERE marks && $1', [
      this.everyOf(former),
      this.of(number),
    ]);
  }

  /** Those of the numbers that an erased student had. */
  async barred(numbers: string[], sql: Sql = this.database): Promise<string[]> {
    const rows = await sql.query<{ mark: string }>('SELECT mark FROM barred_numbers');
    const marks = new Set(rows.map(({ mark }) => mark));
    if (marks.size === 0) return [];
    return numbers.filter((number) => this.everyOf(number).some((mark) => marks.has(mark)));
  }

  /** Those of the outside ids that an erased student had in that source or, with null, in any. */
  async barredIds(source: string | null, ids: string[]): Promise<string[]> {
    const rows = await this.database.query<{ mark: string }>(
      'SELECT unnest(id_marks) AS mark FROM barred_numbers',
    );
    const marks = new Set(rows.map(({ mark }) => mark));
    if (marks.size === 0) return [];
    return ids.filter((id) =>
      this.everyOf(source === null ? id : withSource({ source, id })).some((mark) => marks.has(mark)),
    );
  }
}
