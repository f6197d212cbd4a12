import { create, isMessage, type Message, type MessageInitShape, toBinary } from '@bufbuild/protobuf';
import { Controller } from '@nestjs/common';
import { AppError, Database, EventStore, OnRequest, type StoredEvent } from '@upheld/platform';
import * as proto from '@upheld/proto/rostering/v1/rostering';

const KINDS = {
  [proto.RecordKind.SCHOOL]: ['school', 'schools', proto.SchoolChangedSchema, proto.SchoolDetailsSchema],
  [proto.RecordKind.CLASS]: ['class', 'classes', proto.ClassChangedSchema, proto.ClassDetailsSchema],
  [proto.RecordKind.STUDENT]: ['student', 'students', proto.StudentChangedSchema, proto.StudentDetailsSchema],
} as const;

const PAGE_RECORDS = 500;
// NATS carries 1 MB.
const PAGE_BYTES = 900_000;

const CASE_MANAGERS = `
  SELECT id, school_id AS "schoolId", ARRAY(
    SELECT json_strip_nulls(json_build_object('memberId', case_manager_id, 'from', from_date, 'until', until_date))
    FROM case_loads WHERE student_id = students.id) AS "caseManagers"
  FROM students WHERE id = ANY($1::uuid[])`;

/** Only imports use what a source calls a record, or says of it. */
function forOthers(details: Message | undefined): Message | undefined {
  if (isMessage(details, proto.ClassDetailsSchema)) details.sourcing = undefined;
  if (isMessage(details, proto.StudentDetailsSchema)) Object.assign(details, { outsideIds: [], flags: [] });
  return details;
}

@Controller()
export class RecordsController {
  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
  ) {}

  @OnRequest(proto.RosteringService.method.getCaseManagers)
  async getCaseManagers({
    studentIds,
  }: proto.GetCaseManagersRequest): Promise<MessageInitShape<typeof proto.GetCaseManagersResponseSchema>> {
    return { students: await this.database.query(CASE_MANAGERS, [studentIds]) };
  }

  @OnRequest(proto.RosteringService.method.getRecords)
  async getRecords({
    kind,
    ids,
    after,
  }: proto.GetRecordsRequest): Promise<MessageInitShape<typeof proto.GetRecordsResponseSchema>> {
    if (kind === proto.RecordKind.UNSPECIFIED)
      throw new AppError('BAD_USER_INPUT', 'Say which kind of record.');
    const [stream, table, stateSchema, detailsSchema] = KINDS[kind];

    const rows = await this.database.query<{ id: string; erased: boolean }>(
      `SELECT id, ${table === 'students' ? 'erased' : 'false'} AS erased FROM ${table} WHERE ($1::uuid[] IS NULL OR id = ANY($1)) AND ($2::uuid IS NULL OR id > $2)
       ORDER BY id LIMIT ${PAGE_RECORDS + 1}`,
      [ids.length > 0 ? ids : null, after ?? null],
    );
    const page = rows.slice(0, PAGE_RECORDS);
    const latest = await this.store.latest(
      this.database,
      page.map(({ id }) => `${stream}/${id}`),
    );
    const events = new Map<string, StoredEvent>(latest.map((event) => [event.stream, event]));

    const records: object[] = [];
    let bytes = 0;
    let taken = 0;
    for (const { id, erased } of page) {
      const event = events.get(`${stream}/${id}`);
      // An erased student's past slots are still made from the state.
      const details = erased ? create(detailsSchema) : forOthers(event?.sealed[id]);
      if (event && details) {
        bytes +=
          toBinary(stateSchema, event.data as never).length +
          toBinary(detailsSchema, details as never).length;
        if (bytes > PAGE_BYTES && records.length > 0) break;
        records.push({ state: event.data, details });
      }
      taken += 1;
    }
    return { [table]: records, next: taken < rows.length ? page[taken - 1]?.id : undefined };
  }
}
