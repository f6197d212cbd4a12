import { InvalidArgumentError } from 'commander';
import type { Role } from '../client/users.ts';

export const ROLES = {
  teacher: 'TEACHER',
  case_manager: 'CASE_MANAGER',
  admin: 'ADMIN',
  compliance_officer: 'COMPLIANCE_OFFICER',
} satisfies Record<string, Role>;

export interface Name {
  firstName: string;
  lastName: string;
}

/** The last word is the last name, unless a comma says where a longer one ends. */
export function parseName(text: string): Name {
  const name = text.trim().replaceAll(/\s+/g, ' ');
  const pattern = name.includes(',')
    ? /^(?<lastName>[^,]+?) ?, ?(?<firstName>.+)$/
    : /^(?<firstName>.+) (?<lastName>.+)$/;
  const { firstName, lastName } = pattern.exec(name)?.groups ?? {};
  if (!firstName || !lastName)
    throw new InvalidArgumentError('Give a first and a last name, as "Dana Ortiz".');
  return { firstName, lastName };
}

export function parseDate(text: string): string {
  const real = /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text);
  if (!real) throw new InvalidArgumentError('Give a real date as YYYY-MM-DD.');
  return text;
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d{0,5}$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 to 999999.');
  return Number(text);
}

export function parseScale(text: string): number {
  const scale = Number(text);
  if (scale > 0 && scale <= 10) return scale;
  throw new InvalidArgumentError('Give a number above 0 and up to 10, such as 0.1.');
}
