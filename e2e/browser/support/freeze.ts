import { readInstallation } from '@upheld/infra/client';

/** Suspends every replica of a process, and gives the way to let them go on. */
export function freeze(name: string): () => void {
  const pids = Object.entries(readInstallation().pids).flatMap(([each, pid]) =>
    each.split('-')[0] === name ? [pid] : [],
  );
  if (pids.length === 0) throw new Error(`${name} is not running.`);
  for (const pid of pids) process.kill(pid, 'SIGSTOP');
  return () => pids.forEach((pid) => process.kill(pid, 'SIGCONT'));
}
