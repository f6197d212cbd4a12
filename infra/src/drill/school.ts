import { stringify } from 'csv-stringify/sync';
import { numbered } from '../bench/import/district.ts';
import { GatewayClient } from '../client/gateway-client.ts';
import { importFiles } from '../client/imports.ts';
import { addUser, type Role } from '../client/users.ts';
import type { Installation } from '../installation/installation.ts';

/** The drill runs on its Friday, so the first three days are past due. */
export const WEEK = { from: '2026-09-14', to: '2026-09-18' };
export const OPEN_FROM = '2026-09-17';
export const MANAGER = 'manager@drill.example';
const TEACHERS = 6;
const PASSWORD = 'the password of the drill';

export interface Meeting {
  id: string;
  date: string;
  slots: { student: { id: string }; items: { accommodation: { id: string } }[] }[];
}

export interface School {
  admin: GatewayClient;
  manager: GatewayClient;
  teachers: { client: GatewayClient; meetings: Meeting[] }[];
}

/** Each teacher has four classes of the same three students, who all have one case manager. */
export async function openSchool(installation: Installation): Promise<School> {
  const operator = GatewayClient.operator(installation);
  const hire = async (email: string, role: Role): Promise<GatewayClient> => {
    await addUser(operator, {
      email,
      firstName: 'Staff',
      lastName: email.split('@')[0] ?? '',
      roles: [role],
      password: PASSWORD,
    });
    return GatewayClient.signIn(installation.url, email, PASSWORD);
  };
  const [admin, manager] = [await hire('admin@drill.example', 'ADMIN'), await hire(MANAGER, 'CASE_MANAGER')];
  const clients = await Promise.all(
    numbered(TEACHERS).map((teacher) => hire(`teacher${teacher}@drill.example`, 'TEACHER')),
  );

  const studentsOf = (teacher: number): string[] => numbered(3).map((seat) => `S${teacher}-${seat}`);
  const classes = numbered(4 * TEACHERS).map((index) => ({
    class_id: `C${index}`,
    class_name: `Section ${index}`,
    teacher_name: `Staff teacher${index % TEACHERS}`,
    teacher_email: `teacher${index % TEACHERS}@drill.example`,
    start_time: '08:00',
    end_time: '08:50',
    days_of_week: 'monday,tuesday,wednesday,thursday,friday',
    student_ids: studentsOf(index % TEACHERS).join(),
  }));
  const plans = numbered(TEACHERS)
    .flatMap(studentsOf)
    .map((number) => ({
      student_id: number,
      student_name: `Student ${number}`,
      plan_type: 'IEP',
      accommodations: 'Preferential seating;Directions read aloud',
      effective_date: WEEK.from,
      case_manager_email: MANAGER,
    }));
  const files = Object.entries({ 'classroom.csv': classes, 'students.csv': plans }).map(([name, rows]) => ({
    name,
    content: stringify(rows, { header: true }),
  }));
  await importFiles(operator, files, { asOf: WEEK.from });

  const query =
    'query ($from: Date!, $to: Date) { meetings: schedule(date: $from, through: $to) { id date slots { student { id } items { accommodation { id } } } } }';
  const teachers = await Promise.all(
    clients.map(async (client) => ({
      client,
      ...(await client.graphql<{ meetings: Meeting[] }>(query, WEEK)),
    })),
  );
  return { admin, manager, teachers };
}
