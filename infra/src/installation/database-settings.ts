import { z } from 'zod';
import { SERVICES } from '../launcher/services.ts';

/** All that is needed to make and migrate the services' databases. */
export interface DatabasePlan {
  /** Connects as a role that may create databases and roles. */
  adminUrl: string;
  namespace: string;
  /** Marks the databases, so that no other installation takes them over. */
  installationId: string;
  /** By service. */
  passwords: Record<string, string>;
}

export const passwordVariableOf = (service: string): string =>
  `UPHELD_${service.toUpperCase()}_DATABASE_PASSWORD`;

const address = z
  .string('is not set')
  .refine(
    (text) => /^postgres(ql)?:$/.test(URL.parse(text)?.protocol ?? ''),
    'must be a postgres:// address',
  );
// Compose and Kubernetes paste a password into the service's address, and escape nothing.
const password = z
  .string('is not set')
  .regex(/^[\w.~-]{16,}$/, 'must be 16 or more letters, digits, dots, hyphens, underscores and tildes');
const owner = z.object({
  DATABASE_URL: address,
  UPHELD_NAMESPACE: z
    .string()
    .regex(/^[a-z][a-z0-9_]{0,39}$/, 'must be up to 40 lowercase letters, digits and underscores')
    .default('upheld'),
  UPHELD_INSTALLATION_ID: z.string().optional(),
  ...Object.fromEntries(SERVICES.map((service) => [passwordVariableOf(service), password])),
});

function parse<T>(schema: z.ZodType<T>, environment: NodeJS.ProcessEnv): T {
  const result = schema.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value)),
  );
  if (result.success) return result.data;
  throw new Error(result.error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(' '));
}

export function readDatabaseSettings(environment: NodeJS.ProcessEnv): DatabasePlan {
  const settings = parse(owner, environment);
  return {
    adminUrl: settings.DATABASE_URL,
    namespace: settings.UPHELD_NAMESPACE,
    installationId: settings.UPHELD_INSTALLATION_ID ?? settings.UPHELD_NAMESPACE,
    passwords: Object.fromEntries(
      SERVICES.map((service) => [service, environment[passwordVariableOf(service)] ?? '']),
    ),
  };
}

export const readDatabaseUrl = (environment: NodeJS.ProcessEnv): string =>
  parse(z.object({ DATABASE_URL: address }), environment).DATABASE_URL;
