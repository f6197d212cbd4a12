import { randomUUID } from 'node:crypto';
import { create, toBinary } from '@bufbuild/protobuf';
import { addDays, instantAt, type MasterKeys } from '@upheld/platform/core';
import { encrypt, eventHash, type VersionedKey } from '@upheld/platform/storage';
import { EntryDetailsSchema, MeetingLoggedSchema, Outcome } from '@upheld/proto/logging/v1/logging';
import { SealedPartsSchema } from '@upheld/proto/platform/v1/platform';
import { Applies } from '@upheld/proto/rostering/v1/rostering';
import { seededRandom } from '../random.ts';
import type { SeatedStudent, TaughtClass } from './classes.ts';
import { OPEN_DAYS, schoolDay, TIME_ZONE } from './reference.ts';

const [MISSING, LATE] = [0.03, 0.04];
const REASON = 'The aide was away, and the quiet room was in use.';

// `first` is the outcome of the first item. The others are provided.
const KINDS = [
  { upTo: 0.04, result: 'EXCUSED', first: undefined },
  { upTo: 0.06, result: 'NON_COMPLIANT', first: 'NOT_PROVIDED' },
  { upTo: 0.07, result: 'COMPLIANT', first: 'REFUSED' },
  { upTo: 1, result: 'COMPLIANT', first: 'PROVIDED' },
] as const;
type Kind = (typeof KINDS)[number];

/** Lines for `COPY`, by table. */
export type Rows = Record<'slots' | 'entries' | 'events', string[]>;

const NULL = '\\N';
const hex = (bytes: Uint8Array): string =>
  `\\\\x${Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('hex')}`;

const outcomesOf = ({ items }: SeatedStudent, { first }: Kind): (keyof typeof Outcome)[] =>
  first ? items.map((_, index) => (index === 0 ? first : 'PROVIDED')) : [];

/** Makes what a day's saves would have stored. A rebuild from the events gives the same slots and entries. */
export class LoggedDays {
  readonly #master: MasterKeys;
  readonly #keys: Map<string, VersionedKey>;
  // Protobuf messages can be joined end to end, so each student's few possible entries are encoded once.
  readonly #encoded = new Map<string, Uint8Array>();

  constructor(master: MasterKeys, studentKeys: Map<string, VersionedKey>) {
    [this.#master, this.#keys] = [master, studentKeys];
  }

  rowsOf(day: number, classes: TaughtClass[]): Rows {
    const [date, random] = [schoolDay(day), seededRandom(day)];
    const due = instantAt(TIME_ZONE, addDays(schoolDay(day + 1), 1), '00:00').toISOString();
    const onTime = instantAt(TIME_ZONE, date, '15:00');
    const late = instantAt(TIME_ZONE, schoolDay(day + 2), '07:30');
    const rows: Rows = { slots: [], entries: [], events: [] };

    for (const klass of classes) {
      const fate = OPEN_DAYS.includes(date) ? 0 : random();
      const at = fate < MISSING ? undefined : fate < MISSING + LATE ? late : onTime;
      const time = at?.toISOString();
      const logged = klass.students.map((student) => {
        const chance = random();
        const kind = KINDS.find(({ upTo }) => chance < upTo) as Kind;
        const key = `${klass.id}\t${date}\t${student.id}`;
        const state = time ? `1\t${kind.result}\t${time}` : `0\t${NULL}\t${NULL}`;
        rows.slots.push(
          `${key}\t${klass.schoolId}\t${due}\t${student.itemSetId}\t{${student.planTypes.join()}}\tt\t${state}`,
        );
        const words =
          kind.first === 'NOT_PROVIDED'
            ? { itemReasons: { [student.items[0]?.id ?? '']: REASON } }
            : undefined;
        const entry = `${!kind.first}\t{${outcomesOf(student, kind).join()}}\t${words ? JSON.stringify(words) : NULL}`;
        if (time) rows.entries.push(`${key}\t1\t${klass.teacherId}\t${time}\t${entry}`);
        return { student, kind, words };
      });
      if (at) rows.events.push(this.#eventOf(klass, date, at, logged));
    }
    return rows;
  }

  #eventOf(
    klass: TaughtClass,
    date: string,
    at: Date,
    logged: { student: SeatedStudent; kind: Kind; words?: { itemReasons: Record<string, string> } }[],
  ): string {
    const id = randomUUID();
    const head = toBinary(
      MeetingLoggedSchema,
      create(MeetingLoggedSchema, { classId: klass.id, schoolId: klass.schoolId, date }),
    );
    const parts = logged.flatMap(({ student, words }) => {
      if (!words) return [];
      const details = toBinary(EntryDetailsSchema, create(EntryDetailsSchema, words));
      const ciphertext = encrypt(this.#keys.get(student.id) as VersionedKey, details, id);
      return [{ subject: student.id, type: EntryDetailsSchema.typeName, ciphertext }];
    });
    const row = {
      id,
      stream: `meeting/${klass.id}_${date}`,
      version: 1,
      type: MeetingLoggedSchema.typeName,
      data: Buffer.concat([head, ...logged.map(({ student, kind }) => this.#entryOf(student, kind))]),
      sealed:
        parts.length > 0
          ? toBinary(SealedPartsSchema, create(SealedPartsSchema, { parts }))
          : new Uint8Array(),
      actor: klass.teacherId,
      at,
      tag: randomUUID(),
      key_version: this.#master.current,
    };
    const { stream, type, data, sealed, actor, tag, key_version } = row;
    const hash = eventHash(this.#master, row, null);
    return [
      id,
      stream,
      1,
      type,
      hex(data),
      hex(sealed),
      actor,
      at.toISOString(),
      tag,
      key_version,
      hex(hash),
    ].join('\t');
  }

  #entryOf(student: SeatedStudent, kind: Kind): Uint8Array {
    const key = `${student.itemSetId} ${student.id} ${kind.first}`;
    let bytes = this.#encoded.get(key);
    if (bytes) return bytes;
    const outcomes = outcomesOf(student, kind);
    const items = student.items.map(({ id, applies, subjects }, index) => ({
      accommodationId: id,
      applies: Applies[applies],
      subjects,
      outcome: Outcome[outcomes[index] ?? 'UNSPECIFIED'],
    }));
    const { id: studentId, planTypes, planVersionIds } = student;
    const entries = [{ studentId, version: 1, absent: !kind.first, items, planTypes, planVersionIds }];
    this.#encoded.set(key, (bytes = toBinary(MeetingLoggedSchema, create(MeetingLoggedSchema, { entries }))));
    return bytes;
  }
}
