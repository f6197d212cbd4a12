import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { startThrowaway, type Throwaway } from '../client/throwaway.ts';
import { clockFileOf } from '../installation/home.ts';
import { awaitInstallation, type Installation } from '../installation/installation.ts';
import { say, step } from '../setup/progress.ts';
import { workspaceRoot } from '../setup/workspace.ts';
import { type Containers, startContainers } from './containers.ts';
import { type S3Server, startMinio } from './minio.ts';
import type { Suite } from './suites.ts';

type Need = Exclude<Suite['needs'], 'nothing'>;

export interface FixtureOptions {
  home: string | undefined;
  signal: AbortSignal;
  containers?: boolean | undefined;
  replicas?: number | undefined;
}

/** What the suites run against. Each part is started when the first suite needs it, and then shared. */
export class Fixtures {
  readonly #home: string | undefined;
  readonly #signal: AbortSignal;
  readonly #started = new Map<Need, Throwaway>();
  readonly #useContainers: boolean;
  readonly #replicas: number | undefined;
  #containers: Containers | undefined;
  #s3: S3Server | undefined;

  /** With a `home`, the installation that runs there serves instead. */
  constructor({ home, signal, containers = false, replicas }: FixtureOptions) {
    this.#home = home;
    this.#signal = signal;
    this.#useContainers = containers;
    this.#replicas = replicas;
  }

  async environmentFor(need: Suite['needs']): Promise<NodeJS.ProcessEnv> {
    if (need === 'nothing') return {};
    const { servers, home, url, clockFile } = await this.#provide(need);
    const addresses = Object.fromEntries(
      Object.entries(servers).map(([name, address]) => [`TEST_${name}`, address]),
    );
    if (need === 'servers') {
      const s3 = this.#containers?.addresses.S3_URL ?? (this.#s3 ??= await startMinio()).url;
      return { ...addresses, TEST_S3_URL: s3, TEST_HOME: home };
    }

    // No suite inherits the time at which an earlier one, or one that was cut short, left the clock.
    await rm(clockFile, { force: true });
    return { ...addresses, UPHELD_HOME: home, UPHELD_URL: url };
  }

  async close({ keepLogsAs }: { keepLogsAs?: string }): Promise<void> {
    await this.#s3?.stop();
    if (this.#home) await rm(clockFileOf(this.#home), { force: true });
    for (const [need, throwaway] of this.#started) {
      const keepLogsIn = keepLogsAs && join(workspaceRoot, 'test-results/logs', keepLogsAs, need);
      await throwaway.stop({ keepLogsIn });
      if (keepLogsIn) say(`The logs of the ${need} are in ${keepLogsIn}`);
    }
    await this.#containers?.stop();
  }

  async #provide(need: Need): Promise<Installation> {
    if (this.#home) return awaitInstallation(this.#home);
    if (this.#useContainers) this.#containers ??= await step('Starting containers', startContainers);
    const throwaway =
      this.#started.get(need) ??
      (await step(`Starting the ${need} for the tests`, () =>
        startThrowaway({
          serversOnly: need === 'servers',
          speech: true,
          // A third of the default model's download and time, and enough for the tests' clear speech.
          env: { ...this.#containers?.addresses, UPHELD_WHISPER_MODEL: 'openai/whisper-base' },
          replicas: this.#replicas,
          signal: this.#signal,
          onOutput: (text) => process.stderr.write(text),
        }),
      ));
    this.#started.set(need, throwaway);
    return throwaway;
  }
}
