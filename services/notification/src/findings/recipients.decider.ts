import type { StudentChanged } from '@upheld/proto/rostering/v1/rostering';
import type { Person } from '../directory/directory.ts';

export const caseManagersOn = (
  { caseManagers }: Pick<StudentChanged, 'caseManagers'>,
  today: string,
): string[] =>
  caseManagers
    .filter(({ from, until }) => from <= today && (!until || today < until))
    .map(({ memberId }) => memberId);

export const adminsOf = (schoolId: string, admins: readonly Person[]): string[] =>
  adminsOfAll([schoolId], admins);

/** Those who manage every one of the schools, else the district's. No schools means the district. */
export function adminsOfAll(schools: string[], admins: readonly Person[]): string[] {
  const own = admins.filter(
    ({ schoolIds }) => schools.length > 0 && schools.every((id) => schoolIds?.includes(id)),
  );
  return (own.length > 0 ? own : admins.filter(({ schoolIds }) => schoolIds === null)).map(({ id }) => id);
}
