import { Injectable } from '@nestjs/common';
import { Clock, dateIn, type Role } from '@upheld/platform';
import { Directory, personOf, type Person } from '../directory/directory.ts';
import { KINDS } from '../kinds/kinds.ts';
import type { Addressed, Discovery } from './discovery.ts';
import { adminsOf, caseManagersOn } from './recipients.decider.ts';

const REMEMBER_MS = 30_000;

/** Says who answers for each student today. */
@Injectable()
export class Recipients {
  private admins?: Person[];
  private readonly zones = new Map<string, string>();
  private rememberedAt = 0;

  constructor(
    private readonly directory: Directory,
    private readonly clock: Clock,
  ) {}

  forget(): void {
    this.admins = undefined;
    this.zones.clear();
    this.rememberedAt = performance.now();
  }

  async zonesOf(schoolIds: string[]): Promise<Map<string, string>> {
    if (performance.now() - this.rememberedAt > REMEMBER_MS) this.forget();
    const zones = new Map(this.zones);
    for (const [id, { state }] of await this.directory.schools(
      schoolIds.filter((each) => !zones.has(each)),
    )) {
      for (const map of [zones, this.zones]) map.set(id, state?.timeZone ?? 'UTC');
    }
    return zones;
  }

  async address(discoveries: Discovery[]): Promise<Addressed[]> {
    const open = discoveries.filter(({ recipientId }) => !recipientId);
    const students = await this.directory.caseManagers(open.map(({ facts }) => facts.studentId));
    const zones = await this.zonesOf(students.map(({ schoolId }) => schoolId));
    const now = this.clock.now();
    const answering = new Map(
      students.map((student) => [
        student.id,
        caseManagersOn(student, dateIn(zones.get(student.schoolId) ?? 'UTC', now)),
      ]),
    );

    const unassigned = new Map(
      students.filter(({ id }) => answering.get(id)?.length === 0).map(({ id, schoolId }) => [id, schoolId]),
    );
    if (unassigned.size > 0) {
      // A sweep comes again, and routine matters little, but a problem in an event is addressed only once.
      const exact = open.some(
        ({ kind, facts, uncovered }) =>
          !uncovered && KINDS[kind].actionRequired && unassigned.has(facts.studentId ?? ''),
      );
      const admins = (!exact && this.admins) || (await this.fetchAdmins());
      for (const [id, schoolId] of unassigned) answering.set(id, adminsOf(schoolId, admins));
    }

    return discoveries.flatMap((discovery) => {
      const { recipientId: given, facts } = discovery;
      const ids = given ? [given] : (answering.get(facts.studentId ?? '') ?? []);
      return ids.map((recipientId) => ({ ...discovery, recipientId }));
    });
  }

  async officers(): Promise<string[]> {
    return (await this.activeIn('COMPLIANCE_OFFICER')).map(({ id }) => id);
  }

  async fetchAdmins(): Promise<Person[]> {
    return (this.admins = await this.activeIn('ADMIN'));
  }

  private async activeIn(role: Role): Promise<Person[]> {
    const active = (await this.directory.allUsers()).filter(({ state }) => state?.active);
    return active.map(personOf).filter(({ roles }) => roles.includes(role));
  }
}
