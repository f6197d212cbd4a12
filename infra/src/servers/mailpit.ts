import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Secrets } from '../installation/secrets.ts';
import { freePort } from '../launcher/ports.ts';
import { MAILPIT } from '../launcher/services.ts';
import type { ProcessSpec } from '../launcher/supervisor.ts';
import { obtain } from '../programs/obtain.ts';
import type { Program } from '../programs/program.ts';
import { LOOPBACK } from './server.ts';

export const mailpitProgram: Program = {
  title: 'Mailpit',
  commands: ['mailpit'],
  // Its `version` command asks GitHub for the latest release.
  versionFlag: '--help',
  versionPattern: /--disable-version-check/,
  suits: () => true,
  conda: 'mailpit',
  otherwise: 'set SMTP_URL to a mail server',
};

/** Where Mailpit shows the mail that it has caught. */
export interface Mailbox {
  url: string;
  user: string;
  password: string;
}

export interface Mailpit {
  process: ProcessSpec;
  smtpUrl: string;
  mailbox: Mailbox;
}

export async function prepareMailpit(home: string, secrets: Secrets): Promise<Mailpit> {
  const directory = join(home, MAILPIT);
  mkdirSync(directory, { recursive: true, mode: 0o700 });
  const [user, password] = ['upheld', secrets.password(MAILPIT)];
  const [smtp, web] = [`${LOOPBACK}:${await freePort()}`, `${LOOPBACK}:${await freePort()}`];
  return {
    smtpUrl: `smtp://${user}:${password}@${smtp}`,
    mailbox: { url: `http://${web}`, user, password },
    process: {
      name: MAILPIT,
      address: `http://${web}/readyz`,
      program: await obtain(mailpitProgram),
      args: [
        ...['--smtp', smtp, '--listen', web, '--database', 'mail.db', '--max', '5000'],
        ...['--disable-version-check', '--smtp-disable-rdns', '--smtp-auth-allow-insecure', '--quiet'],
      ],
      cwd: directory,
      // Nothing is inherited, because an MP_ variable could make it pass mail on.
      env: { MP_UI_AUTH: `${user}:${password}`, MP_SMTP_AUTH: `${user}:${password}` },
      readyLimitMs: 30_000,
    },
  };
}
