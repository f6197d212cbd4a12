import { type Outcome, print } from '../cli/outcome.ts';
import { homeDirectory, logDirectoryOf } from '../installation/home.ts';
import { readSettings } from '../installation/settings.ts';
import { type Launched, Launcher } from '../launcher/launcher.ts';
import { GATEWAY, SERVICES } from '../launcher/services.ts';
import { say } from '../setup/progress.ts';
import { stopRequested } from '../setup/stop-request.ts';

interface StartOptions {
  empty?: boolean;
  build: boolean;
  without?: string[];
  serversOnly?: boolean;
  replicas: number;
  json?: boolean;
}

function accountLines({ demo, firstAdminLink }: Launched): string[] {
  if (demo)
    return ['Demo accounts:', ...demo.accounts.map((email) => `  ${email}`), `Password: ${demo.password}`];
  if (firstAdminLink)
    return ['Open this link to make the first admin. It works once, for a day:', `  ${firstAdminLink}`];
  return ['To add an admin: npx upheld user add EMAIL --name "First Last" --role admin --password-stdin'];
}

const mailLines = ({ mailbox }: Launched): string[] =>
  mailbox
    ? ['', `E-mail goes to Mailpit, at ${mailbox.url} (sign in as ${mailbox.user} with ${mailbox.password})`]
    : [];

function announcement(home: string, launched: Launched, without: string[]): Outcome {
  const headline = without.includes(GATEWAY)
    ? ['Ready, with no gateway.']
    : [`Upheld is ready at ${launched.url}`, '', ...accountLines(launched)];
  return {
    json: { home, ...launched },
    lines: [
      '',
      ...headline,
      ...mailLines(launched),
      '',
      `Logs are in ${logDirectoryOf(home)}. Ctrl-C stops everything.`,
    ],
  };
}

export async function start({
  empty = false,
  build,
  json,
  replicas,
  ...options
}: StartOptions): Promise<void> {
  const home = homeDirectory();
  const without = [...(options.without ?? []), ...(options.serversOnly ? [...SERVICES, GATEWAY] : [])];
  const stopping = stopRequested().then(() => undefined);
  const launcher = await Launcher.claim(home, readSettings(process.env));
  try {
    const launched = await Promise.race([launcher.start({ empty, build, without, replicas }), stopping]);
    if (launched) print(announcement(home, launched, without), json);
    await stopping;
    say('Stopping …');
  } finally {
    await launcher.stop();
  }
}
