import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { basename } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { lastLines } from './failure.ts';

// Each child that runs has a listener, and many may run at once.
process.setMaxListeners(100);

/** Waits for a child, which is ended if this process exits first. A signal gives a shell's exit code. */
export async function exitCodeOf(child: ChildProcess): Promise<number> {
  const end = (): boolean => child.kill();
  process.once('exit', end);
  try {
    const [code, signal] = (await once(child, 'close')) as [number | null, NodeJS.Signals];
    return code ?? 128 + constants.signals[signal];
  } finally {
    process.off('exit', end);
  }
}

/** Runs a program quietly and gives its output. A failure quotes the end of that output. */
export async function run(command: string, args: string[], options: SpawnOptions = {}): Promise<string> {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding('utf8').on('data', (text: string) => (output += text));
  }
  const code = await exitCodeOf(child);
  if (code === 0) return output;
  const ending = lastLines(stripVTControlCharacters(output), 60);
  throw new Error(`${basename(command)} failed with exit code ${code}\n${ending}`);
}
