import { existsSync, rmSync } from 'node:fs';
import { firstAdminLink } from '../client/users.ts';
import { clockFileOf, logDirectoryOf } from '../installation/home.ts';
import { keysOf } from '../installation/keys.ts';
import { decideProfile, readProfile, writeProfile } from '../installation/profile.ts';
import { Secrets } from '../installation/secrets.ts';
import { s3Of, type Settings } from '../installation/settings.ts';
import { type Facts, removeState, type State, writeState } from '../installation/state.ts';
import type { Mailbox, Mailpit } from '../servers/mailpit.ts';
import { ensureBuilt } from '../setup/build.ts';
import { say, step } from '../setup/progress.ts';
import { claim, postWatchman } from './claim.ts';
import type { DemoAccounts, Processes } from './demo.ts';
import { probe } from './health.ts';
import { MAIL_WAITS, startMailpit } from './mail.ts';
import { freePort, localUrl, requireFree } from './ports.ts';
import { entryPointOf, gatewayProcess, serviceProcesses, type Wiring } from './processes.ts';
import { requireFitForProduction } from './production.ts';
import { replicate } from './replicas.ts';
import { FILES_WAIT, startScanner } from './scanner.ts';
import {
  CLAMD,
  DOCUMENTS,
  GATEWAY,
  MAILPIT,
  NOTIFICATION,
  SERVICES,
  SPEECH,
  TRANSCRIPTION,
} from './services.ts';
import { startSpeech } from './speech.ts';
import { type ServerAddress, startServers } from './start-servers.ts';
import { type ProcessSpec, Supervisor } from './supervisor.ts';

export interface LaunchOptions {
  empty: boolean;
  build: boolean;
  /** The services, the gateway, the speech server, clamd or Mailpit, if they are neither built nor run. */
  without: string[];
  /** Of the gateway, each service and the speech server. */
  replicas: number;
}

export interface Launched {
  url: string;
  demo: DemoAccounts | undefined;
  /** While the district has no admin. */
  firstAdminLink: string | undefined;
  mailbox: Mailbox | undefined;
}

/** Brings one installation up, keeps it up, and takes it down. */
export class Launcher {
  readonly #home: string;
  readonly #settings: Settings;
  readonly #state: State;
  readonly #supervisor: Supervisor;
  readonly #dismissWatchman: () => void;

  static async claim(home: string, settings: Settings): Promise<Launcher> {
    return new Launcher(home, settings, await claim(home, localUrl(settings.UPHELD_HOST, settings.PORT)));
  }

  private constructor(home: string, settings: Settings, state: State) {
    this.#home = home;
    this.#settings = settings;
    this.#state = state;
    this.#dismissWatchman = postWatchman(home);
    this.#supervisor = new Supervisor({
      logDirectory: logDirectoryOf(home),
      probe,
      onChange: (processes) => this.#record({ processes }),
      report: say,
    });
    setInterval(() => this.#supervisor.rotateLogs(), 60_000).unref();
  }

  async start({ empty, build, without, replicas }: LaunchOptions): Promise<Launched> {
    const [home, settings] = [this.#home, this.#settings];
    const names = [...SERVICES, GATEWAY].filter((name) => !without.includes(name));
    const services = names.filter((name) => name !== GATEWAY);
    const partial = without.some((name) => ![SPEECH, CLAMD, MAILPIT].includes(name));
    const ownSpeech =
      settings.UPHELD_WHISPER === 'on' &&
      !settings.UPHELD_SPEECH_URL &&
      names.includes(TRANSCRIPTION) &&
      !without.includes(SPEECH);
    const profile = decideProfile(readProfile(home), settings, empty || partial);
    if (empty && profile.demo)
      say('This installation already holds the demo district; --empty is for a new one.');
    if (names.includes(GATEWAY)) await requireFree(settings.UPHELD_HOST, settings.PORT);
    this.#useRealTime();

    const secrets = new Secrets(home);
    if (settings.UPHELD_MODE === 'production') {
      const scans = services.includes(DOCUMENTS) && !without.includes(CLAMD);
      await requireFitForProduction({ home, settings, secrets, demo: profile.demo, scans });
    }
    const keys = keysOf(secrets, settings);
    const addresses = await startServers(home, secrets, this.#supervisor);
    // With no service at all, the servers are for tests, or for services that someone runs by hand.
    if (services.length === 0 || services.includes(DOCUMENTS))
      addresses.push(...(await this.#startScanner(without)));
    this.#record({ external: addresses.filter(({ external }) => external) });
    const servers = Object.fromEntries(addresses.map(({ variable, address }) => [variable, address]));
    const mailpit = services.includes(NOTIFICATION) ? await this.#startMailpit(without, secrets) : undefined;
    const smtpUrl = settings.SMTP_URL ?? mailpit?.smtpUrl;
    if (smtpUrl) servers.SMTP_URL = smtpUrl;

    if (build && names.length > 0) await ensureBuilt({ except: without });
    const unbuilt = names.filter((name) => !existsSync(entryPointOf(name)));
    if (unbuilt.length > 0) throw new Error(`Not built: ${unbuilt.join(', ')}. Start without --no-build.`);

    if (settings.UPHELD_START_AT) {
      const { setInstallationClock } = await import('../client/clock.ts');
      setInstallationClock({ clockFile: clockFileOf(home) }, new Date(settings.UPHELD_START_AT));
    }

    writeProfile(home, profile);
    const databases = await this.#prepareDatabases(servers, services, profile.namespace, secrets);
    const ports = Object.fromEntries(
      await Promise.all(SERVICES.map(async (name) => [name, await freePort()] as const)),
    );
    const wiring: Wiring = {
      home,
      settings,
      ...profile,
      keys,
      servers,
      databases,
      ports,
      replicas,
      speech: ownSpeech ? { port: await freePort(), key: secrets.password('speech') } : undefined,
      inherited: process.env,
    };

    // First, so that the model arrives while the demo is seeded.
    await startSpeech(wiring, this.#supervisor);
    const processes = this.#processes(wiring, names);
    const demo =
      profile.demo && !partial
        ? await (await import('./demo.ts')).prepareDemo(wiring, secrets, processes)
        : undefined;
    if (names.length > 0) {
      await step(`Starting ${names.join(', ')}`, () => processes.start(settings.UPHELD_HOST, settings.PORT));
    }
    const { url } = this.#state;
    const mailbox = mailpit?.mailbox;
    const publicUrl = process.env.UPHELD_PUBLIC_URL || undefined;
    const link = demo || partial ? null : await this.#firstAdminLink(keys.operator, publicUrl ?? url);
    this.#record({
      facts: {
        url,
        publicUrl,
        operatorKey: keys.operator,
        timeZone: settings.UPHELD_TIME_ZONE,
        servers,
        databases,
        mailbox,
        s3: s3Of(settings),
      },
    });
    return { url, demo, firstAdminLink: link ?? undefined, mailbox };
  }

  /** PostgreSQL, NATS and Redis alone, by the variable that names each. */
  async startServers(secrets: Secrets): Promise<Facts['servers']> {
    const addresses = await startServers(this.#home, secrets, this.#supervisor);
    return Object.fromEntries(addresses.map(({ variable, address }) => [variable, address]));
  }

  async stop(): Promise<void> {
    await this.#supervisor.close();
    this.#useRealTime();
    removeState(this.#home);
    this.#dismissWatchman();
  }

  async #startScanner(without: string[]): Promise<ServerAddress[]> {
    if (without.includes(CLAMD)) {
      say(`The virus scanner is left out. ${FILES_WAIT}`);
      return [];
    }
    const scanner = await startScanner(this.#home, this.#settings.CLAMD_URL, this.#supervisor);
    return scanner ? [scanner] : [];
  }

  async #startMailpit(without: string[], secrets: Secrets): Promise<Mailpit | undefined> {
    if (this.#settings.SMTP_URL) return undefined;
    if (!without.includes(MAILPIT)) return startMailpit(this.#home, secrets, this.#supervisor);
    say(`Mailpit is left out. ${MAIL_WAITS}`);
    return undefined;
  }

  async #firstAdminLink(operatorKey: string, publicUrl: string): Promise<string | null> {
    // Loaded only now, because it needs the build.
    const { GatewayClient } = await import('../client/gateway-client.ts');
    return firstAdminLink(GatewayClient.operator({ url: this.#state.url, operatorKey }), publicUrl);
  }

  async #prepareDatabases(
    servers: Facts['servers'],
    services: string[],
    namespace: string,
    secrets: Secrets,
  ): Promise<Facts['databases']> {
    if (services.length === 0) return {};
    // Loaded only now, because it needs the build.
    const { prepareDatabases } = await import('./databases.ts');
    return step('Migrating the databases', () =>
      prepareDatabases(servers.DATABASE_URL ?? '', services, namespace, secrets),
    );
  }

  #processes(wiring: Wiring, names: string[]): Processes {
    let running: ProcessSpec[] = [];
    return {
      start: async (host, port) => {
        const specs = [...serviceProcesses(wiring), gatewayProcess(wiring, host, port)];
        running = await replicate(
          specs.filter(({ name }) => names.includes(name)),
          wiring.replicas,
        );
        await Promise.all(running.map((spec) => this.#supervisor.start(spec)));
      },
      stop: () => this.#supervisor.stop(running.map(({ name }) => name)),
    };
  }

  /** Whatever a test or an interrupted seeding did to the clock ends with the run in which it was done. */
  #useRealTime(): void {
    rmSync(clockFileOf(this.#home), { force: true });
  }

  #record(change: Partial<State>): void {
    writeState(this.#home, Object.assign(this.#state, change));
  }
}
