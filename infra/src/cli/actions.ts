import type { Command } from 'commander';
import { type Outcome, print } from './outcome.ts';

// Each command is loaded when it is run: that keeps the others quick, and some need the build that `start` makes.
type Loader<Args extends unknown[]> = () => Promise<(...args: Args) => Promise<Outcome>>;

export function reporting<Args extends unknown[]>(command: Command, load: Loader<Args>): void {
  command.option('--json', 'print the result as JSON, and nothing else on standard output');
  command.action(async (...args) => {
    const outcome = await (await load())(...(args as Args));
    print(outcome, command.opts<{ json?: boolean }>().json);
    if (outcome.failed) process.exitCode = 1;
  });
}

/** These load the services' own code, which a fresh clone has yet to build. */
export function building<Args extends unknown[]>(command: Command, load: Loader<Args>): void {
  reporting(command, async () => {
    await (await import('../setup/build.ts')).ensureBuilt({ except: ['web'] });
    return load();
  });
}

/** These act through the gateway. Finding the installation first also waits for the build that they load. */
export function operating<Args extends unknown[]>(command: Command, load: Loader<Args>): void {
  reporting(command, async () => {
    await (await import('../installation/target.ts')).awaitTarget();
    return load();
  });
}
