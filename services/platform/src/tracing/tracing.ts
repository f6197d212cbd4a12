import { setTimeout as sleep } from 'node:timers/promises';
import type { Recorder } from './recorder.ts';
import { readTraceSettings } from './settings.ts';
import { recordWith } from './spans.ts';

const FLUSH_MS = 2000;

let running: Recorder | undefined;

/** Call it before the server is built. It loads nothing unless the environment names a collector. */
export async function startTracing(processName: string, env: NodeJS.ProcessEnv = process.env): Promise<void> {
  const settings = readTraceSettings(env);
  if (!settings) return;
  const { Recorder } = await import('./recorder.ts');
  const { exporterFor } = await import('./exporter.ts');
  running = new Recorder(processName, settings, await exporterFor(settings));
  recordWith(running);
}

/** Sends the spans that wait. A collector that is down or silent can neither fail a stop nor hold it up. */
export async function stopTracing(): Promise<void> {
  if (!running) return;
  const closed = running.close().catch(() => undefined);
  recordWith((running = undefined));
  await Promise.race([closed, sleep(FLUSH_MS, undefined, { ref: false })]);
}
