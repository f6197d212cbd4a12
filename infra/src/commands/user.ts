import { text } from 'node:stream/consumers';
import { type Name, ROLES } from '../cli/arguments.ts';
import type { Outcome } from '../cli/outcome.ts';
import { addUser, firstAdminLink, setPassword } from '../client/users.ts';
import { readTarget } from '../installation/target.ts';
import { say } from '../setup/progress.ts';
import { operator } from './operator.ts';

async function readPassword(): Promise<string> {
  if (process.stdin.isTTY) say('Type the password, then Enter and Ctrl-D.');
  // Only the line ending that `echo` adds is dropped: spaces may be part of a password.
  const typed = (await text(process.stdin)).replace(/\r?\n$/, '');
  if (!typed) throw new Error('No password came on standard input.');
  if (/[\r\n]/.test(typed)) throw new Error('The password must be one line.');
  return typed;
}

export async function add(
  email: string,
  { name, role }: { name: Name; role: keyof typeof ROLES },
): Promise<Outcome> {
  const user = await addUser(operator(), {
    email,
    ...name,
    roles: [ROLES[role]],
    password: await readPassword(),
  });
  return {
    json: { email, ...user },
    lines: [`Added ${user.firstName} ${user.lastName} <${email}> as ${role}.`],
  };
}

export async function firstAdmin(): Promise<Outcome> {
  const { publicUrl, url } = readTarget();
  const link = await firstAdminLink(operator(), publicUrl ?? url);
  if (!link) throw new Error('The district already has an admin. To add another, use: upheld user add');
  return {
    json: { link },
    lines: ['Open this link to make the first admin. It works once, for a day:', link],
  };
}

export async function password(email: string): Promise<Outcome> {
  const user = await setPassword(operator(), email, await readPassword());
  return {
    json: { email, ...user },
    lines: [`Set the password of ${user.firstName} ${user.lastName} <${email}>.`],
  };
}
