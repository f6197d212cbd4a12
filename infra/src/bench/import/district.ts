import { stringify } from 'csv-stringify/sync';
import type { FileToImport } from '../../client/imports.ts';

export const PERIODS = ['1', '2', '3', '4', '5', '6'];
export const STUDENTS_PER_SCHOOL = 1250;
export const STUDENTS_PER_PLAN = 5;
const ACCOMMODATIONS =
  'Preferential seating;Directions read aloud;Copy of class notes;Extended time on tests;Breaks as needed';

export interface District {
  schoolNames: string[];
  files: FileToImport[];
  counts: Record<'students' | 'teachers' | 'classes' | 'enrollments' | 'plans', number>;
}

export const numbered = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const numberOf = (student: number): string => String(student).padStart(7, '0');
const file = (name: string, rows: object[]): FileToImport => ({
  name,
  content: stringify(rows, { header: true }),
});

export interface Timetable {
  /** The classes of a school in each period. */
  sections: number;
  classesPerTeacher: number;
  /** `seat` is a student's number within their school. */
  sectionOf(seat: number, period: number): number;
  caseManagerOf?(plan: number): string;
}

/** Classmates differ from one period to the next, as in a secondary school. */
const CLASSES_OF_25: Timetable = {
  sections: 50,
  classesPerTeacher: 4,
  sectionOf: (seat, period) => (seat + period * Math.floor(seat / 50)) % 50,
};

/** A OneRoster 1.1 bulk set and a plans file, for whole schools of 1,250. The same size gives the same files. */
export function districtOf(
  studentCount: number,
  firstDay: string,
  timetable: Timetable = CLASSES_OF_25,
): District {
  const { sections, classesPerTeacher, sectionOf, caseManagerOf } = timetable;
  const classOf = (student: number, period: number): number => {
    const [school, seat] = [Math.floor(student / STUDENTS_PER_SCHOOL), student % STUDENTS_PER_SCHOOL];
    return (school * sections + sectionOf(seat, period)) * PERIODS.length + period;
  };
  const schools = numbered(Math.max(1, Math.round(studentCount / STUDENTS_PER_SCHOOL)));
  const students = numbered(schools.length * STUDENTS_PER_SCHOOL);
  const classes = numbered(schools.length * sections * PERIODS.length);
  const teachers = numbered(classes.length / classesPerTeacher);
  const schoolOf = (index: number, all: number[]): string =>
    `school-${Math.floor((index * schools.length) / all.length)}`;
  const schoolNames = schools.map((school) => `School ${school + 1}`);

  const user = (role: string, index: number, all: number[]): object => ({
    sourcedId: `${role}-${index}`,
    enabledUser: 'true',
    orgSourcedIds: schoolOf(index, all),
    role,
    username: `${role}${index}`,
    givenName: `Given${index}`,
    familyName: `Family${role}`,
    identifier: role === 'student' ? numberOf(index) : `T${index}`,
    email: `${role}${index}@district.example`,
    grades: role === 'student' ? '09' : '',
  });
  const enrollment = (role: string, member: number, klass: number): object => ({
    sourcedId: `enrollment-${role}-${member}-${klass}`,
    classSourcedId: `class-${klass}`,
    schoolSourcedId: schoolOf(klass, classes),
    userSourcedId: `${role}-${member}`,
    role,
  });
  const plans = students
    .filter((student) => student % STUDENTS_PER_PLAN === 0)
    .map((student, plan) => ({
      student_id: numberOf(student),
      student_name: `Given${student} Familystudent`,
      plan_type: 'IEP',
      accommodations: ACCOMMODATIONS,
      effective_date: firstDay,
      ...(caseManagerOf && { case_manager_email: caseManagerOf(plan) }),
    }));

  const files = [
    file(
      'orgs.csv',
      schoolNames.map((name, school) => ({ sourcedId: `school-${school}`, name, type: 'school' })),
    ),
    file('users.csv', [
      ...students.map((student) => user('student', student, students)),
      ...teachers.map((teacher) => user('teacher', teacher, teachers)),
    ]),
    file(
      'classes.csv',
      classes.map((klass) => ({
        sourcedId: `class-${klass}`,
        title: `Section ${klass}`,
        classType: 'scheduled',
        schoolSourcedId: schoolOf(klass, classes),
        periods: PERIODS[klass % PERIODS.length],
      })),
    ),
    file('enrollments.csv', [
      ...classes.map((klass) => enrollment('teacher', Math.floor(klass / classesPerTeacher), klass)),
      ...students.flatMap((student) =>
        PERIODS.map((_, period) => enrollment('student', student, classOf(student, period))),
      ),
    ]),
    file('plans.csv', plans),
  ];
  const counts = {
    students: students.length,
    teachers: teachers.length,
    classes: classes.length,
    enrollments: students.length * PERIODS.length,
    plans: plans.length,
  };
  return { schoolNames, files, counts };
}
