import { counted, type Outcome } from '../cli/outcome.ts';
import type { DrillOptions } from '../drill/drill.ts';
import { ensureBuilt } from '../setup/build.ts';

export async function drill({ build, ...options }: DrillOptions & { build: boolean }): Promise<Outcome> {
  if (build) await ensureBuilt();
  const result = await (await import('../drill/drill.ts')).runDrill(options);
  const { faults, acknowledged, retries, problems, logs } = result;
  return {
    json: result,
    lines: [
      `${counted(faults.length, 'fault')} from seed ${options.seed}. Acknowledged, after ${counted(retries, 'retry', 'retries')}: ` +
        `${counted(acknowledged.saves, 'save')}, ${counted(acknowledged.documents, 'document')} and ${counted(acknowledged.recordings, 'recording')}.`,
      ...(problems.length > 0
        ? [...problems, `The logs are in ${logs}.`]
        : ['Nothing was lost, doubled or left unfinished.']),
    ],
    failed: problems.length > 0,
  };
}
