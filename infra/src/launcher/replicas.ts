import { LOOPBACK } from '../servers/server.ts';
import { freePort, localUrl } from './ports.ts';
import type { ProcessSpec } from './supervisor.ts';

/** The first keeps the plain name, and the second of `logging` is `logging-2`. */
const nameOf = (name: string, index: number): string => (index === 0 ? name : `${name}-${index + 1}`);

async function replica(spec: ProcessSpec, index: number): Promise<ProcessSpec> {
  const { UPHELD_HOST: host = LOOPBACK, UPHELD_METRICS_PORT: given } = spec.env ?? {};
  const ownPort = given ? Number(given) + index : await freePort();
  return {
    ...spec,
    name: nameOf(spec.name, index),
    address: localUrl(host, ownPort) + new URL(spec.address).pathname,
    env: { ...spec.env, UPHELD_SHARE_PORT: 'true', UPHELD_METRICS_PORT: String(ownPort) },
  };
}

/** The replicas of a process listen on one port, and each is probed on its own port for metrics. */
export async function replicate(specs: ProcessSpec[], count: number): Promise<ProcessSpec[]> {
  if (count === 1) return specs;
  if (process.platform !== 'linux') throw new Error('--replicas works on Linux only.');
  return Promise.all(
    specs.flatMap((spec) => Array.from({ length: count }, (_, index) => replica(spec, index))),
  );
}
