import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Mailbox } from '../servers/mailpit.ts';
import { readJson, writeJson } from './private-file.ts';
import { isRunning, type ProcessIdentity } from './process-identity.ts';
import type { S3Variables } from './settings.ts';

export interface ProcessRecord {
  name: string;
  /** Where to ask whether it is healthy. */
  address: string;
  stopSignal: NodeJS.Signals;
  identity: ProcessIdentity | undefined;
}

export interface Database {
  /** As the service's own restricted role. */
  url: string;
  /** As the administrator who owns the tables. */
  ownerUrl: string;
  role: string;
}

export interface Facts {
  url: string;
  /** Where browsers reach it, if that is not `url`. */
  publicUrl?: string | undefined;
  operatorKey: string;
  timeZone: string;
  /** By the variable that names each: `DATABASE_URL` (an administrator), `NATS_URL`, `REDIS_URL`, and `CLAMD_URL` and `SMTP_URL` if they exist. */
  servers: Record<string, string>;
  /** By service. */
  databases: Record<string, Database>;
  /** Of the launcher's own Mailpit, if it runs one. */
  mailbox?: Mailbox | undefined;
  /** Empty while files go to the folder. */
  s3?: S3Variables;
}

/** What a launcher tells other commands, and its own successor should it be killed. */
export interface State {
  launcher: ProcessIdentity;
  url: string;
  /** In the order in which they were started. */
  processes: ProcessRecord[];
  /** The servers that someone else runs. */
  external: { name: string; address: string }[];
  /** Absent until everything is ready. */
  facts?: Facts;
}

const fileOf = (home: string): string => join(home, 'running.json');

export const readState = (home: string): State | undefined => readJson<State>(fileOf(home));
export const writeState = (home: string, state: State): void => writeJson(fileOf(home), state);
export const removeState = (home: string): void => rmSync(fileOf(home), { force: true });

export function readLiveState(home: string): State | undefined {
  const state = readState(home);
  return isRunning(state?.launcher) ? state : undefined;
}

export function notRunning(home: string): Error {
  return new Error(`Upheld is not running in ${home}. Start it with "npm start".`);
}
