import { readSettings } from '../input/config.ts';
import { log } from '../telemetry/log.ts';
import { stopTracing } from '../tracing/tracing.ts';
import { stopSettings } from './stopping.ts';

function die(err: unknown): never {
  log.fatal({ err }, 'The process cannot go on');
  process.exit(1);
}

/** Starts a server, and on SIGTERM or SIGINT lets it finish what it has begun. `start` returns how to stop it. */
export async function runProcess(start: () => Promise<() => Promise<unknown>>): Promise<void> {
  process.on('uncaughtException', die);
  // Until it is ready, it has nothing to finish. A container's first process ignores a signal that it does not handle.
  let onSignal = (): void => process.exit(0);
  for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => onSignal());

  const stop = await start().catch(die);
  const { UPHELD_DRAIN_SECONDS, UPHELD_STOP_SECONDS } = readSettings(stopSettings);
  log.info('Ready');

  onSignal = () => {
    onSignal = () => undefined;
    log.info('Stopping');
    const limitMs = 1000 * (UPHELD_DRAIN_SECONDS + UPHELD_STOP_SECONDS);
    setTimeout(() => die(new Error('Stopping took too long')), limitMs);
    stop()
      .then(stopTracing)
      .then(() => process.exit(0), die);
  };
}
