import { Injectable } from '@nestjs/common';
import { Bus, ROLES, type Principal } from '@upheld/platform';
import { IdentityService, Role, type UserRecord } from '@upheld/proto/identity/v1/identity';
import { LoggingService, type EntryRef, type EntryWords } from '@upheld/proto/logging/v1/logging';
import {
  RecordKind,
  RosteringService,
  type ClassRecord,
  type GetRecordsResponse,
  type ManagedStudent,
  type SchoolRecord,
  type StudentRecord,
} from '@upheld/proto/rostering/v1/rostering';
import { allPages, chunksOf, distinct } from './pages.ts';

export type Person = Pick<Principal, 'id' | 'roles' | 'schoolIds'>;
type Ids = readonly (string | undefined)[];

const ENTRIES_TIMEOUT_MS = 3000;

const byId = <Found extends { state?: { id: string } }>(records: Found[]): Map<string, Found> =>
  new Map(records.map((record) => [record.state?.id ?? '', record]));

export const personOf = ({ state }: UserRecord): Person => ({
  id: state?.id ?? '',
  roles: ROLES.filter((role) => state?.roles.includes(Role[role])),
  schoolIds: state?.schoolIds.length ? state.schoolIds : null,
});

/** What the other services know. This one keeps no copy of it. */
@Injectable()
export class Directory {
  constructor(private readonly bus: Bus) {}

  async students(ids: Ids): Promise<Map<string, StudentRecord>> {
    return byId((await this.records(RecordKind.STUDENT, ids)).flatMap((page) => page.students));
  }

  async caseManagers(ids: Ids): Promise<ManagedStudent[]> {
    const ask = (studentIds: string[]) =>
      this.bus.request(RosteringService.method.getCaseManagers, { studentIds });
    return (await Promise.all(chunksOf(distinct(ids), 500).map(ask))).flatMap(({ students }) => students);
  }

  async classes(ids: Ids): Promise<Map<string, ClassRecord>> {
    return byId((await this.records(RecordKind.CLASS, ids)).flatMap((page) => page.classes));
  }

  async schools(ids: Ids): Promise<Map<string, SchoolRecord>> {
    return byId((await this.records(RecordKind.SCHOOL, ids)).flatMap((page) => page.schools));
  }

  async allSchoolIds(): Promise<string[]> {
    const pages = await this.recordPages(RecordKind.SCHOOL, []);
    return [...byId(pages.flatMap((page) => page.schools)).keys()];
  }

  async users(wanted: Ids): Promise<Map<string, UserRecord>> {
    const ids = distinct(wanted);
    return byId(ids.length > 0 ? await this.userPages(ids) : []);
  }

  allUsers(): Promise<UserRecord[]> {
    return this.userPages([]);
  }

  async entries(refs: Omit<EntryRef, '$typeName'>[]): Promise<EntryWords[]> {
    const ask = (entries: typeof refs) =>
      this.bus.request(LoggingService.method.getEntries, { entries }, ENTRIES_TIMEOUT_MS);
    return (await Promise.all(chunksOf(refs, 50).map(ask))).flatMap(({ entries }) => entries);
  }

  /** Those of the students whom the person may see today. */
  async reach({ id, roles, schoolIds }: Person, among: readonly string[]): Promise<string[]> {
    if (roles.length === 0) return [];
    const asker = { userId: id, roles, schoolIds: schoolIds ?? [] };
    const ask = (studentIds: string[]) =>
      this.bus.request(RosteringService.method.getReach, { ...asker, studentIds });
    return (await Promise.all(chunksOf(among, 10_000).map(ask))).flatMap(({ studentIds }) => studentIds);
  }

  private async records(kind: RecordKind, ids: Ids): Promise<GetRecordsResponse[]> {
    const pages: GetRecordsResponse[] = [];
    for (const some of chunksOf(distinct(ids), 500)) pages.push(...(await this.recordPages(kind, some)));
    return pages;
  }

  private recordPages(kind: RecordKind, ids: string[]): Promise<GetRecordsResponse[]> {
    return allPages((after) => this.bus.request(RosteringService.method.getRecords, { kind, ids, after }));
  }

  private async userPages(ids: string[]): Promise<UserRecord[]> {
    const pages = await allPages((after) =>
      this.bus.request(IdentityService.method.getUsers, { ids, after }),
    );
    return pages.flatMap(({ users }) => users);
  }
}
