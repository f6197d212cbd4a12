import type { DescFile } from '@bufbuild/protobuf';
import { z } from 'zod';
import { requireWholeS3, s3Variables } from '../blobs/s3-settings.ts';
import { masterKeys } from '../crypto/master-keys.ts';
import { processSettings, readSettings } from '../input/config.ts';
import { isTimeZone } from '../time/dates.ts';

const serviceSettings = processSettings
  .safeExtend({
    UPHELD_ROLE: z.enum(['all', 'api', 'worker'], 'must be all, api or worker').default('all'),
    DATABASE_URL: z.string(),
    DATABASE_POOL_SIZE: z.coerce.number().int().min(2).default(10),
    REDIS_URL: z.url(),
    UPHELD_MASTER_KEYS: masterKeys,
    UPHELD_MASTER_KEY_VERSION: z.coerce.number().int().optional(),
    UPHELD_BLOB_DIR: z.string(),
    ...s3Variables,
    UPHELD_TIME_ZONE: z
      .string()
      .refine(isTimeZone, 'must be a time zone such as America/Chicago')
      .default(Intl.DateTimeFormat().resolvedOptions().timeZone),
  })
  .superRefine(requireWholeS3)
  .refine(
    ({ UPHELD_MASTER_KEYS: keys, UPHELD_MASTER_KEY_VERSION: version = keys.current }) => keys.has(version),
    {
      path: ['UPHELD_MASTER_KEY_VERSION'],
      message: 'names a version that UPHELD_MASTER_KEYS lacks',
    },
  )
  .transform((settings) => {
    const { UPHELD_MASTER_KEYS: keys, UPHELD_MASTER_KEY_VERSION: version = keys.current } = settings;
    return { ...settings, UPHELD_MASTER_KEYS: keys.writingWith(version) };
  });

export class ServiceConfig {
  readonly settings: z.infer<typeof serviceSettings>;

  constructor(
    readonly name: string,
    /** The protobuf files that define the service's events and their sealed parts. */
    readonly contracts: readonly DescFile[],
    env: NodeJS.ProcessEnv = process.env,
  ) {
    this.settings = readSettings(serviceSettings, env);
  }

  /** Whether this process takes requests, from the gateway and from other services. */
  get answers(): boolean {
    return this.settings.UPHELD_ROLE !== 'worker';
  }

  /** Whether this process runs the relay, consumers, jobs and loops. */
  get works(): boolean {
    return this.settings.UPHELD_ROLE !== 'api';
  }
}
