import { say } from '../setup/progress.ts';
import { homeDirectory } from './home.ts';
import { awaitInstallation, readInstallation } from './installation.ts';
import { isOrigin } from './settings.ts';
import { type Facts, notRunning, readLiveState } from './state.ts';

/** The gateway that commands call. */
export type Target = Pick<Facts, 'url' | 'publicUrl' | 'operatorKey'>;

/** Undefined unless the environment gives both the address and the key. */
export function remoteTarget(env: NodeJS.ProcessEnv): Target | undefined {
  const { UPHELD_URL: url, UPHELD_OPERATOR_KEY: operatorKey, UPHELD_PUBLIC_URL: publicUrl } = env;
  if (!url || !operatorKey) return undefined;
  if (!isOrigin(url)) throw new Error('UPHELD_URL must be an http or https address with no path.');
  if (operatorKey.split(',').some((key) => Buffer.from(key, 'base64').length < 32))
    throw new Error('UPHELD_OPERATOR_KEY must be at least 32 bytes, in base64.');
  return { url: new URL(url).origin, publicUrl: publicUrl || undefined, operatorKey };
}

/** The installation that runs in `UPHELD_HOME`, or else the gateway at `UPHELD_URL`. */
export function readTarget(): Target {
  const home = homeDirectory();
  if (readLiveState(home)) return readInstallation(home);
  const remote = remoteTarget(process.env);
  if (remote) return remote;

  const { message } = notRunning(home);
  throw new Error(`${message} For a gateway elsewhere, set both UPHELD_URL and UPHELD_OPERATOR_KEY.`);
}

/** As `readTarget`, but it waits for an installation that is starting. */
export async function awaitTarget(): Promise<Target> {
  const home = homeDirectory();
  if (!readLiveState(home)) return readTarget();

  const installation = await awaitInstallation(home);
  const { UPHELD_URL: url, UPHELD_OPERATOR_KEY: key } = process.env;
  if (url && key && url !== installation.url)
    say(`Using the installation that runs in ${home}, and not UPHELD_URL.`);
  return installation;
}
