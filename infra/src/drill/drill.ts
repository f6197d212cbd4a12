import { join } from 'node:path';
import { query } from '../bench/stored.ts';
import { until } from '../client/quiet.ts';
import { startThrowaway } from '../client/throwaway.ts';
import type { Installation } from '../installation/installation.ts';
import { readLiveState } from '../installation/state.ts';
import { SPEECH } from '../launcher/services.ts';
import { reasonOf } from '../setup/failure.ts';
import { say, step } from '../setup/progress.ts';
import { stopRequested } from '../setup/stop-request.ts';
import { workspaceRoot } from '../setup/workspace.ts';
import { Checks } from './checks.ts';
import { allHealthy, type Fault, inflict, planFaults } from './faults.ts';
import { openSchool, WEEK } from './school.ts';
import { Workload } from './workload.ts';

export interface DrillOptions {
  faults: number;
  seed: number;
  breakOutbox?: boolean;
}

export interface DrillResult {
  faults: Fault[];
  acknowledged: Record<'saves' | 'documents' | 'recordings', number>;
  retries: number;
  problems: string[];
  /** Kept only if there are problems. */
  logs?: string;
}

const DROP_FROM_OUTBOX = `
  CREATE FUNCTION drop_some() RETURNS trigger LANGUAGE plpgsql AS
    'BEGIN RETURN CASE WHEN NEW.position % 3 = 0 AND NEW.lane = 0 THEN NULL ELSE NEW END; END';
  CREATE TRIGGER broken BEFORE INSERT ON outbox FOR EACH ROW EXECUTE FUNCTION drop_some()`;

function speechIsReady({ home }: Installation): Promise<void> {
  const address = readLiveState(home)?.processes.find(({ name }) => name === SPEECH)?.address ?? '';
  return until(
    900_000,
    async () => !(await fetch(new URL('ready', address))).ok && 'The speech model has not arrived.',
  );
}

async function drillOn(installation: Installation, options: DrillOptions): Promise<DrillResult> {
  const [school] = await step('Opening a school', () =>
    Promise.all([openSchool(installation), speechIsReady(installation)]),
  );
  if (options.breakOutbox) await query(installation.databases.logging?.ownerUrl ?? '', DROP_FROM_OUTBOX);

  const faults = planFaults(options.seed, options.faults);
  const workload = new Workload(school, options.seed);
  const { acknowledged, problems } = workload;
  try {
    for (const [index, fault] of faults.entries()) {
      say(
        `Fault ${index + 1}: ${fault.action} ${fault.target}, with ${acknowledged.saves} saves acknowledged`,
      );
      await inflict(installation, fault);
    }
    await allHealthy(installation);
    await workload.stop();
    problems.push(...(await step('Checking', () => new Checks(installation, school, acknowledged).all())));
  } catch (error) {
    problems.push(reasonOf(error));
    void workload.stop();
  }
  const { saves, documents, recordings } = acknowledged;
  return {
    faults,
    acknowledged: { saves, documents: documents.length, recordings: recordings.length },
    retries: workload.retries,
    problems: [...new Set(problems)],
  };
}

export async function runDrill(options: DrillOptions): Promise<DrillResult> {
  if (process.platform !== 'linux') throw new Error('The drill reads /proc, so it needs Linux.');
  const env = {
    UPHELD_TIME_ZONE: 'UTC',
    UPHELD_START_AT: `${WEEK.to}T09:00:00Z`,
    UPHELD_WHISPER_MODEL: 'openai/whisper-tiny',
  };
  const installation = await step('Starting an installation', () => startThrowaway({ speech: true, env }));
  const interrupted = stopRequested().then(() => Promise.reject(new Error('The drill was stopped.')));
  const logs = join(workspaceRoot, 'test-results/logs/drill');
  let result: DrillResult | undefined;
  try {
    result = await Promise.race([drillOn(installation, options), interrupted]);
    return result.problems.length > 0 ? { ...result, logs } : result;
  } finally {
    await installation.stop({ keepLogsIn: result?.problems.length === 0 ? undefined : logs });
  }
}
