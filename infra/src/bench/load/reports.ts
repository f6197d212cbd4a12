import { withPostgres } from '../../servers/postgres.ts';
import { ask, pace, timed, type Timing, withAgent } from '../drive.ts';
import { quantile } from '../quantile.ts';
import { pick, seededRandom } from '../random.ts';
import type { Cast } from './cast.ts';
import { DAYS, FIRST_DAY, LAST_BELL, OPEN_DAYS, TODAY } from './reference.ts';

const SAVES_PER_SECOND = 50;
const BY_SCHOOL = `query BySchool($filter: ComplianceFilter!) {
  analytics(filter: $filter, by: SCHOOL) { key compliance { compliantLogs nonCompliantLogs missingLogs excusedLogs lateLogs } } }`;
const BY_ACCOMMODATION =
  'query Huge($filter: ComplianceFilter!) { analytics(filter: $filter, by: ACCOMMODATION) { key } }';
const PLAIN = `
  SELECT school_id AS key, count(*) FILTER (WHERE result = 'COMPLIANT')::int AS "compliantLogs",
    count(*) FILTER (WHERE result = 'NON_COMPLIANT')::int AS "nonCompliantLogs",
    count(*) FILTER (WHERE result IS NULL AND due_at <= $3)::int AS "missingLogs",
    count(*) FILTER (WHERE result = 'EXCUSED')::int AS "excusedLogs",
    count(*) FILTER (WHERE result <> 'EXCUSED' AND first_entry_at >= due_at)::int AS "lateLogs"
  FROM slots WHERE expected AND date BETWEEN $1 AND $2 GROUP BY school_id`;

interface Answer {
  data: { analytics: { key: string; compliance: object }[] };
}

export interface Reports {
  speedup: number;
  ranges: number;
  gatewayMs: number;
  plainMs: number;
}

/** Runs `work` again and again, for as long as a stream of saves lasts. */
async function besideSaves(
  url: URL,
  cast: Cast,
  seconds: number,
  work: () => Promise<unknown>,
): Promise<Timing> {
  let saving = true;
  const saves = pace(url, cast.saves(seconds * SAVES_PER_SECOND), SAVES_PER_SECOND).finally(
    () => (saving = false),
  );
  const repeated = (async (): Promise<void> => {
    while (saving) await work();
  })();
  return (await Promise.all([saves, repeated]))[0];
}

const sorted = (rows: object[]): string =>
  rows
    .map((row) => JSON.stringify(row))
    .sort()
    .join();

/** Every other range ends today, and so takes in the days that are being saved. */
export async function timeReports(
  url: URL,
  loggingUrl: string,
  cast: Cast,
  seconds: number,
): Promise<Reports> {
  const random = seededRandom(1);
  const times: { gateway: number; plain: number }[] = [];
  await withPostgres(loggingUrl, (client) =>
    withAgent((agent) =>
      besideSaves(url, cast, seconds, async () => {
        const [from = '', to = ''] = [
          pick(random, DAYS),
          times.length % 2 ? TODAY : pick(random, DAYS),
        ].sort();
        let [ours, theirs] = ['', ''];
        const gateway = await timed(
          async () =>
            (ours = await ask(url, agent, cast.post(cast.officerId, BY_SCHOOL, { filter: { from, to } }))),
        );
        const plain = await timed(
          async () => (theirs = sorted((await client.query<object>(PLAIN, [from, to, LAST_BELL])).rows)),
        );
        const groups = (JSON.parse(ours) as Answer).data.analytics.map(({ key, compliance }) => ({
          key,
          ...compliance,
        }));
        if (!OPEN_DAYS.includes(to) && sorted(groups) !== theirs)
          throw new Error(`The report of ${from} to ${to} differs from a plain count.`);
        times.push({ gateway, plain });
      }),
    ),
  );
  const median = (of: (time: (typeof times)[number]) => number): number => quantile(times.map(of), 0.5);
  return {
    speedup: median(({ gateway, plain }) => plain / gateway),
    ranges: times.length,
    gatewayMs: median(({ gateway }) => gateway),
    plainMs: median(({ plain }) => plain),
  };
}

/** Saves, while the whole term is analysed by accommodation: the dearest query that there is. */
export function savesBesideHugeReports(url: URL, cast: Cast, seconds: number): Promise<Timing> {
  const post = cast.post(cast.officerId, BY_ACCOMMODATION, { filter: { from: FIRST_DAY, to: TODAY } });
  return withAgent((agent) =>
    besideSaves(url, cast, seconds, () => Promise.all([1, 2].map(() => ask(url, agent, post)))),
  );
}
