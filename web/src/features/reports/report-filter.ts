import type { ComplianceFilter } from '../../generated/graphql.ts';
import { addDays, isDate } from '../../ui/dates.ts';

const dateOr = (usual: string, given: string | null): string =>
  given === null ? usual : isDate(given) ? given : '';

/** From the address, whose parameters are named as the filter's fields. By default, the last 30 days. A date that is none is blank. */
export function readFilter(params: URLSearchParams, today: string): ComplianceFilter {
  const [from, to] = [params.get('from'), params.get('to')];
  const scope = ['schoolId', 'classId', 'teacherId', 'studentId', 'planType'].flatMap((name) => {
    const value = params.get(name);
    return value ? [[name, value] as const] : [];
  });
  return {
    from: dateOr(addDays(today, -29), from),
    to: dateOr(today, to),
    ...Object.fromEntries(scope),
  };
}

export function rangeProblem({ from, to }: ComplianceFilter): { title: string; text?: string } | undefined {
  if (!from || !to) return { title: 'Date Range Required', text: 'Please select both start and end dates.' };
  return to < from ? { title: 'The end date must not be before the start date.' } : undefined;
}
