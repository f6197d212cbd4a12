import { addDays, instantAt } from '@upheld/platform/core';
import {
  type District,
  districtOf,
  numbered,
  STUDENTS_PER_PLAN,
  STUDENTS_PER_SCHOOL,
} from '../import/district.ts';

export const TIME_ZONE = 'America/Chicago';
export const SCHOOLS = 40;
const SECTIONS = 75;
const CASE_LOAD = 25;

export const schoolDay = (index: number): string =>
  addDays('2026-08-17', Math.floor(index / 5) * 7 + (index % 5));

export const DAYS = numbered(90).map(schoolDay);
export const [FIRST_DAY, TODAY] = [schoolDay(0), schoolDay(89)];
/** Nobody has logged these yet, and neither is past due. The benchmark's saves are theirs. */
export const OPEN_DAYS = DAYS.slice(-2);
export const LAST_BELL = instantAt(TIME_ZONE, TODAY, '15:00');

const caseManager = (index: number): string => `manager${index}@district.example`;

/** Each school has 1,250 students, 250 plans, 75 teachers with six classes, and ten case managers. */
export function referenceDistrict(schools: number): District & { caseManagers: string[] } {
  const district = districtOf(schools * STUDENTS_PER_SCHOOL, FIRST_DAY, {
    sections: SECTIONS,
    classesPerTeacher: 6,
    // The students with plans are dealt out evenly, so that each class has three or four.
    sectionOf: (seat, period) => {
      const place = seat % STUDENTS_PER_PLAN === 0 ? seat / STUDENTS_PER_PLAN : seat;
      return (place + 7 * period * (1 + Math.floor(place / SECTIONS))) % SECTIONS;
    },
    caseManagerOf: (plan) => caseManager(Math.floor(plan / CASE_LOAD)),
  });
  return { ...district, caseManagers: numbered(district.counts.plans / CASE_LOAD).map(caseManager) };
}
