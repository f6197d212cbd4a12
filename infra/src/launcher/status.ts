import { homeDirectory } from '../installation/home.ts';
import { isRunning } from '../installation/process-identity.ts';
import { notRunning, type ProcessRecord, readLiveState } from '../installation/state.ts';
import { probe } from './health.ts';

export interface ProcessStatus {
  name: string;
  /** Null while it is down, and for a server that someone else runs. */
  pid: number | null;
  healthy: boolean;
}

export interface Status {
  url: string;
  /** False until the start has finished. */
  ready: boolean;
  processes: ProcessStatus[];
}

// On a busy machine, this command's own start can use up the first probe's time.
const answers = (process: Pick<ProcessRecord, 'name' | 'address'>): Promise<boolean> =>
  probe(process)
    .catch(() => probe(process))
    .then(
      () => true,
      () => false,
    );

/** Asks each process of a running installation how it is. */
export async function readStatus(home: string = homeDirectory()): Promise<Status> {
  const state = readLiveState(home);
  if (!state) throw notRunning(home);

  const processes = await Promise.all([
    ...state.external.map(async (server) => ({
      name: server.name,
      pid: null,
      healthy: await answers(server),
    })),
    ...state.processes.map(async ({ name, address, identity }) =>
      isRunning(identity)
        ? { name, pid: identity.pid, healthy: await answers({ name, address }) }
        : { name, pid: null, healthy: false },
    ),
  ]);
  return { url: state.url, ready: state.facts !== undefined, processes };
}
