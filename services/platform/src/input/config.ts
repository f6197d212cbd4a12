import { z } from 'zod';
import { stopVariables } from '../service/stopping.ts';

/** One key, or during a rotation several with commas between. */
export const secretKeys = z
  .string()
  .transform((text) => text.split(',').map((key) => Buffer.from(key, 'base64')))
  .refine((keys) => keys.every(({ length }) => length >= 32), 'must be at least 32 bytes, in base64');

export const port = z.coerce.number().int().min(0).max(65_535);

export const listenVariables = {
  UPHELD_HOST: z.string().default('127.0.0.1'),
  PORT: port,
  UPHELD_METRICS_PORT: port.optional(),
  UPHELD_SHARE_PORT: z.stringbool().default(false),
};

/** With a shared port, Linux deals the connections out among the processes that listen on it. */
export const listeningOn = (
  settings: z.infer<z.ZodObject<typeof listenVariables>>,
): { host: string; port: number; reusePort: boolean } => ({
  host: settings.UPHELD_HOST,
  port: settings.PORT,
  reusePort: settings.UPHELD_SHARE_PORT,
});

/** What the gateway and every service read. */
export const processSettings = z
  .object({
    ...listenVariables,
    NATS_URL: z.url(),
    UPHELD_PRINCIPAL_KEY: secretKeys,
    UPHELD_MODE: z.enum(['local', 'production']).default('local'),
    UPHELD_CLOCK_FILE: z.string().optional(),
    UPHELD_NAMESPACE: z
      .string()
      .regex(/^[\w-]+$/, 'may hold only letters, digits, - and _')
      .default('upheld'),
    ...stopVariables,
    UPHELD_REQUESTS_PER_CONNECTION: z.coerce.number().int().min(1).default(1000),
    LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
  })
  .refine((settings) => settings.UPHELD_MODE !== 'production' || !settings.UPHELD_CLOCK_FILE, {
    path: ['UPHELD_CLOCK_FILE'],
    message: 'is refused in production mode',
  });

export type ProcessSettings = z.infer<typeof processSettings>;

/** Reads settings from the environment, and names every one that is wrong. An empty one counts as unset. */
export function readSettings<T>(schema: z.ZodType<T>, env: NodeJS.ProcessEnv = process.env): T {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value));
  const result = schema.safeParse(given);
  if (result.success) return result.data;

  const problems = result.error.issues.map(({ path, message }) => {
    const name = String(path[0]);
    return name in given ? `${name}: ${message}` : `${name} is not set`;
  });
  throw new Error(`The settings are wrong. ${problems.join('; ')}`);
}
