import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Installation, readInstallation } from '../installation/installation.ts';
import { readLiveState } from '../installation/state.ts';
import { freePort } from '../launcher/ports.ts';
import { lastLines } from '../setup/failure.ts';
import { STOP_WITH_PARENT } from '../setup/stop-request.ts';
import { upheldCommand } from '../setup/workspace.ts';

export interface LaunchOptions {
  /** Seeds the demo district, if the installation is new. */
  demo?: boolean;
  /** PostgreSQL, NATS, Redis and clamd alone. */
  serversOnly?: boolean;
  /** Processes to leave out, such as `clamd`. */
  without?: string[];
  /** Runs the speech server, which fetches Whisper if the cache lacks it. */
  speech?: boolean;
  replicas?: number | undefined;
  env?: Record<string, string>;
  /** Receives the launcher's lines of progress. */
  onOutput?: (text: string) => void;
  /** Gives up while it is starting. */
  signal?: AbortSignal;
}

export interface Launch extends Installation {
  /** Stops every process. The data stays. */
  stop(): Promise<void>;
}

// Settings meant for a real installation must not lead another to its servers, ports, keys or mode.
const INSTALLATION_SETTING =
  /^(PORT$|UPHELD_(?!CACHE$|TIME_ZONE$|WHISPER_)|S3_|OTEL_|(DATABASE|NATS|REDIS|CLAMD|SMTP)_URL$)/;

export function neutralEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !INSTALLATION_SETTING.test(name)));
}

/** Starts what is already built, in `home` and on a free port. It stops at the latest when this process ends. */
export async function launch(home: string, options: LaunchOptions = {}): Promise<Launch> {
  const flags = [
    ...(options.demo ? [] : ['--empty']),
    ...(options.serversOnly ? ['--servers-only'] : []),
    ...(options.replicas ? [`--replicas=${options.replicas}`] : []),
    ...(options.without ?? []).map((name) => `--without=${name}`),
  ];
  const env = {
    ...neutralEnvironment(),
    PORT: String(await freePort()),
    UPHELD_WHISPER: options.speech ? 'on' : 'off',
    ...options.env,
    ...STOP_WITH_PARENT,
  };
  const launcher = spawn(process.execPath, [upheldCommand, 'start', '--no-build', ...flags], {
    env: { ...env, UPHELD_HOME: home },
    stdio: ['ignore', 'ignore', 'pipe'],
  });

  let output = '';
  launcher.stderr.setEncoding('utf8').on('data', (text: string) => {
    output += text;
    options.onOutput?.(text);
  });
  const closed = once(launcher, 'close');
  const stop = async (): Promise<void> => {
    launcher.kill();
    await closed;
  };
  const ready = (): boolean => {
    const state = readLiveState(home);
    return state?.facts !== undefined && state.launcher.pid === launcher.pid;
  };

  while (!ready()) {
    if (launcher.exitCode !== null || launcher.signalCode !== null || options.signal?.aborted) {
      await stop();
      options.signal?.throwIfAborted();
      throw new Error(
        `The installation did not start.${options.onOutput ? '' : `\n${lastLines(output, 40)}`}`,
      );
    }
    await sleep(100);
  }
  return { ...readInstallation(home), stop };
}
