import { availableParallelism, cpus, totalmem } from 'node:os';
import { caughtUp, until } from '../../client/quiet.ts';
import type { Installation } from '../../installation/installation.ts';
import type { Database } from '../../installation/state.ts';
import { step } from '../../setup/progress.ts';
import type { Timing } from '../drive.ts';
import { startFloor } from '../floor/start.ts';
import { checkDurable, checkStored, count } from '../stored.ts';
import { Cast } from './cast.ts';
import { packetSeconds, peakMemory, rebuildSeconds, storage } from './costs.ts';
import { POOL_SIZE, withDistrict } from './kept.ts';
import { overload, type Overload } from './overload.ts';
import { SCHOOLS } from './reference.ts';
import { type Reports, savesBesideHugeReports, timeReports } from './reports.ts';
import { type Steady, steadyLoad, warmUp } from './steady.ts';
import { CLIENTS, requireSameDay, type Round, takeTurns, type Turns } from './turns.ts';

export interface LoadOptions {
  scale: number;
  /** Measured rounds, after one that warms up. */
  rounds: number;
  /** By each server in each round, if the district has that many classes to save. */
  saves: number;
  /** Whether to time a rebuild of this district, and not of its tenth. */
  rebuild?: boolean;
}

interface Measured {
  slots: number;
  bytesPerSlot: number;
  saveRatio: number;
  savesPerSecond: number;
  floorSavesPerSecond: number;
  /** By both servers, warm-up included. Each was found in the database. */
  savesStored: number;
  rounds: Round[];
  dayRatio: number;
  days: Turns;
  reportSpeedup: number;
  reports: Reports;
  steady: Steady;
  savesBesideHugeReports: Timing;
  overload: Overload;
  packetSeconds: number;
  peakMb: Record<string, number>;
  rebuild: Rebuild | null;
}

interface Rebuild {
  slots: number;
  seconds: number;
}

export interface LoadResult extends Measured {
  schools: number;
  /** Null for a district that is too small to have a tenth. */
  growth: number | null;
  tenth: Steady | null;
  clients: number;
  poolSize: number;
  machine: { cpu: string | undefined; cores: number; memoryGb: number; node: string };
}

/** A small district has too few classes for the full length of each phase. */
const secondsFor = (schools: number): number => Math.min(20, 5 * schools - 3);

function databasesOf({
  databases: { logging, identity },
}: Installation): Record<'logging' | 'identity', Database> {
  if (!logging || !identity) throw new Error('The installation lacks logging or identity.');
  return { logging, identity };
}

async function steadyPhase(district: Installation, cast: Cast, schools: number): Promise<Steady> {
  const url = new URL('/graphql', district.url);
  await step('Warming up', () => warmUp(url, cast, 30 * secondsFor(schools)).then(() => caughtUp(district)));
  return step('Saving at a steady rate', () => steadyLoad(url, cast, secondsFor(schools)));
}

const timeRebuild = (district: Installation): Promise<Rebuild> =>
  step('Rebuilding the ledger', async () => {
    const { ownerUrl } = databasesOf(district).logging;
    return { slots: (await storage(ownerUrl)).slots, seconds: await rebuildSeconds(district, ownerUrl) };
  });

async function measureDistrict(
  district: Installation,
  schools: number,
  options: LoadOptions,
): Promise<Measured> {
  const { logging, identity } = databasesOf(district);
  await checkDurable(logging);
  const stored = await storage(logging.ownerUrl);
  // First, because the floor's events cannot be replayed.
  const rebuild = options.rebuild ? await timeRebuild(district) : null;
  const [cast, url] = [await Cast.of(district), new URL('/graphql', district.url)];
  const seconds = Math.min(20, schools);

  const steady = await steadyPhase(district, cast, schools);
  const reports = await step('Timing reports', () => timeReports(url, logging.url, cast, seconds));
  const beside = await step('Saving beside huge reports', () =>
    savesBesideHugeReports(url, cast, Math.ceil(seconds / 2)),
  );
  const packet = await step('Making an evidence packet', () => packetSeconds(district, cast));

  const floor = await startFloor(logging.url, POOL_SIZE);
  try {
    await requireSameDay([url, floor.url], cast.days(1)[0] ?? cast.caseLoad(cast.watcherId));
    const size = Math.min(options.saves, Math.floor(cast.unsaved / (2 * (options.rounds + 1))));
    const saves = await step('Saving, in turn with the floor', () =>
      takeTurns(district, floor.url, options.rounds, () => cast.saves(size)),
    );
    await checkStored(logging, cast.saved);
    await until(60_000, async () => {
      const audited = await count(identity, "audit_records WHERE action = 'recordLog'");
      return (
        audited !== cast.saved.length - size * (options.rounds + 1) &&
        `The saves left ${audited} audit records.`
      );
    });
    const days = await step('Reading days, in turn with the floor', () =>
      takeTurns(district, floor.url, options.rounds, () => cast.days(options.saves)),
    );

    return {
      ...stored,
      saveRatio: saves.ratio,
      savesPerSecond: saves.perSecond,
      floorSavesPerSecond: saves.floorPerSecond,
      savesStored: cast.saved.length,
      rounds: saves.rounds,
      dayRatio: days.ratio,
      days,
      reportSpeedup: reports.speedup,
      reports,
      steady,
      savesBesideHugeReports: beside,
      overload: await step('Overloading it', () => overload(url, cast, Math.max(3, seconds / 2))),
      packetSeconds: packet,
      peakMb: peakMemory(district),
      rebuild,
    };
  } finally {
    await floor.stop();
  }
}

const worstOf = ({ save, day, caseLoad }: Steady, tenth: Steady): number =>
  Math.max(save.p95Ms / tenth.save.p95Ms, day.p95Ms / tenth.day.p95Ms, caseLoad.p95Ms / tenth.caseLoad.p95Ms);

export async function measureLoad(options: LoadOptions): Promise<LoadResult> {
  if (process.platform !== 'linux') throw new Error('This benchmark reads /proc, so it needs Linux.');
  const schools = Math.max(1, Math.round(SCHOOLS * options.scale));
  const fewer = Math.round(schools / 10);
  const small =
    schools < 10
      ? undefined
      : await withDistrict(fewer, async (district) => ({
          steady: await steadyPhase(district, await Cast.of(district), fewer),
          rebuild: options.rebuild ? null : await timeRebuild(district),
        }));
  const measured = await withDistrict(schools, (district) =>
    measureDistrict(district, schools, { ...options, rebuild: options.rebuild || !small }),
  );
  return {
    schools,
    ...measured,
    rebuild: measured.rebuild ?? small?.rebuild ?? null,
    growth: small ? worstOf(measured.steady, small.steady) : null,
    tenth: small?.steady ?? null,
    clients: CLIENTS,
    poolSize: POOL_SIZE,
    machine: {
      cpu: cpus()[0]?.model,
      cores: availableParallelism(),
      memoryGb: Math.round(totalmem() / 2 ** 30),
      node: process.version,
    },
  };
}
