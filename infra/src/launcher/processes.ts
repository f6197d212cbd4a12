import { join } from 'node:path';
import { clockFileOf } from '../installation/home.ts';
import type { Keys } from '../installation/keys.ts';
import type { Settings } from '../installation/settings.ts';
import type { Database } from '../installation/state.ts';
import { cachePrefix } from '../programs/cache.ts';
import { LOOPBACK } from '../servers/server.ts';
import { workspaceRoot } from '../setup/workspace.ts';
import { localUrl } from './ports.ts';
import {
  DOCUMENTS,
  GATEWAY,
  IDENTITY,
  LOGGING,
  NOTIFICATION,
  ROSTERING,
  SERVICES,
  SPEECH,
  TRANSCRIPTION,
} from './services.ts';
import type { ProcessSpec } from './supervisor.ts';

/** All that the services and the gateway are told. */
export interface Wiring {
  home: string;
  settings: Settings;
  namespace: string;
  demo: boolean;
  keys: Keys;
  /** By the variable that names each. */
  servers: Record<string, string>;
  /** Of the services that run. */
  databases: Record<string, Database>;
  /** Of every service. */
  ports: Record<string, number>;
  replicas: number;
  /** Of the launcher's own speech server, if it runs one. */
  speech?: SpeechServer | undefined;
  inherited: NodeJS.ProcessEnv;
}

export interface SpeechServer {
  port: number;
  key: string;
}

/** Each of these goes only to the processes that need it. */
const WITHHELD =
  /^(DATABASE_URL|REDIS_URL|CLAMD_URL|SMTP_URL|S3_.*|PG.*|UPHELD_(MASTER_KEYS|OPERATOR_KEY|DEMO_PASSWORD|METRICS_PORT|SPEECH_.*|CHAT_.*|SMS_.*|SSO_.*))$/;
const FOR_TRANSCRIPTION = /^UPHELD_(SPEECH|CHAT)_/;
const NOT_FOR_SPEECH = /^(NATS_URL$|OTEL_|UPHELD_(?!WHISPER_))/;

// V8 sizes its heap by the machine, and on a large one lets the garbage of an export or an import reach 600 MB. Neither flag limits live data.
export const NODE_FLAGS: Record<string, string[]> = {
  [LOGGING]: ['--max-semi-space-size=8', '--heap-growing-percent=15'],
  [ROSTERING]: ['--max-semi-space-size=16', '--heap-growing-percent=30'],
};

export const entryPointOf = (name: string): string =>
  join(workspaceRoot, [GATEWAY, SPEECH].includes(name) ? name : `services/${name}`, 'dist/main.js');

const serviceUrl = (wiring: Wiring, name: string): string => `http://${LOOPBACK}:${wiring.ports[name]}`;

const inherit = ({ inherited }: Wiring, wanted: (name: string) => boolean): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(inherited).filter(([name, value]) => value && wanted(name)));

function voiceSettings(wiring: Wiring): NodeJS.ProcessEnv {
  const { speech } = wiring;
  return {
    ...inherit(wiring, (name) => FOR_TRANSCRIPTION.test(name)),
    ...(speech && {
      UPHELD_SPEECH_URL: `http://${LOOPBACK}:${speech.port}/v1`,
      UPHELD_SPEECH_KEY: speech.key,
      UPHELD_SPEECH_LOCAL: 'true',
    }),
  };
}

function messageSettings(wiring: Wiring): NodeJS.ProcessEnv {
  const { settings, servers, inherited } = wiring;
  return {
    ...inherit(wiring, (name) => name.startsWith('UPHELD_SMS_')),
    SMTP_URL: servers.SMTP_URL,
    UPHELD_PUBLIC_URL: inherited.UPHELD_PUBLIC_URL || localUrl(settings.UPHELD_HOST, settings.PORT),
  };
}

function nodeProcess(wiring: Wiring, name: string, address: string, own: NodeJS.ProcessEnv): ProcessSpec {
  const env = {
    NODE_ENV: 'production',
    NODE_COMPILE_CACHE: join(workspaceRoot, 'node_modules/.cache/node'),
    ...inherit(wiring, (variable) => !WITHHELD.test(variable)),
    APOLLO_TELEMETRY_DISABLED: 'true',
    NATS_URL: wiring.servers.NATS_URL,
    UPHELD_PRINCIPAL_KEY: wiring.keys.principal,
    UPHELD_MODE: wiring.settings.UPHELD_MODE,
    UPHELD_NAMESPACE: wiring.namespace,
    UPHELD_CLOCK_FILE: wiring.settings.UPHELD_MODE === 'local' ? clockFileOf(wiring.home) : undefined,
    ...own,
  };
  const args = [...(NODE_FLAGS[name] ?? []), entryPointOf(name)];
  return { name, address, program: process.execPath, args, cwd: workspaceRoot, env };
}

export function serviceProcesses(wiring: Wiring): ProcessSpec[] {
  return Object.entries(wiring.databases).map(([name, database]) =>
    nodeProcess(wiring, name, `${serviceUrl(wiring, name)}/health/ready`, {
      ...inherit(wiring, (variable) => variable.startsWith('S3_')),
      REDIS_URL: wiring.servers.REDIS_URL,
      DATABASE_URL: database.url,
      UPHELD_HOST: LOOPBACK,
      PORT: String(wiring.ports[name]),
      UPHELD_MASTER_KEYS: wiring.keys.master,
      UPHELD_BLOB_DIR: join(wiring.home, 'blobs', name),
      UPHELD_TIME_ZONE: wiring.settings.UPHELD_TIME_ZONE,
      UPHELD_DEMO: String(wiring.demo),
      ...(name === IDENTITY && inherit(wiring, (variable) => variable.startsWith('UPHELD_SSO_'))),
      ...(name === TRANSCRIPTION && voiceSettings(wiring)),
      // Otherwise each of V8's threads keeps an arena of freed memory.
      ...(name in NODE_FLAGS && { MALLOC_ARENA_MAX: '1' }),
      ...(name === DOCUMENTS && { CLAMD_URL: wiring.servers.CLAMD_URL }),
      ...(name === NOTIFICATION && messageSettings(wiring)),
    }),
  );
}

export function speechProcess(wiring: Wiring, { port, key }: SpeechServer): ProcessSpec {
  return {
    name: SPEECH,
    // Not `ready`, which waits for the model.
    address: `http://${LOOPBACK}:${port}/health/live`,
    program: process.execPath,
    args: [entryPointOf(SPEECH)],
    cwd: workspaceRoot,
    env: {
      NODE_ENV: 'production',
      UPHELD_WHISPER_CACHE: cachePrefix('whisper'),
      ...inherit(wiring, (name) => !WITHHELD.test(name) && !NOT_FOR_SPEECH.test(name)),
      UPHELD_HOST: LOOPBACK,
      PORT: String(port),
      UPHELD_SPEECH_KEY: key,
    },
  };
}

export function gatewayProcess(wiring: Wiring, host: string, port: number): ProcessSpec {
  // The gateway is ready only when every service is, which one that was left out never will be.
  const probe = SERVICES.every((name) => name in wiring.databases) ? 'ready' : 'live';
  return nodeProcess(wiring, GATEWAY, `${localUrl(host, port)}/health/${probe}`, {
    ...Object.fromEntries(
      SERVICES.map((name) => [`UPHELD_${name.toUpperCase()}_URL`, serviceUrl(wiring, name)]),
    ),
    UPHELD_HOST: host,
    PORT: String(port),
    UPHELD_OPERATOR_KEY: wiring.keys.operator,
    UPHELD_METRICS_PORT: wiring.inherited.UPHELD_METRICS_PORT || undefined,
  });
}
