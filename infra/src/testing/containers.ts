import { randomBytes } from 'node:crypto';
import type { StartedTestContainer } from 'testcontainers';

export interface ContainerPlan {
  variable: 'DATABASE_URL' | 'NATS_URL' | 'REDIS_URL' | 'S3_URL';
  image: string;
  port: number;
  command: string[];
  environment: Record<string, string>;
  /** What it logs once it can be used, and how many times. */
  ready: [RegExp, number];
  address(host: string): string;
}

/** The images are those of `docker-compose.yml`. */
export const containerPlans = (password: string): ContainerPlan[] => [
  {
    variable: 'DATABASE_URL',
    image: 'postgres:18-bookworm',
    port: 5432,
    command: ['postgres', '-c', 'max_connections=200', '-c', 'jit=off'],
    environment: {
      POSTGRES_USER: 'upheld',
      POSTGRES_PASSWORD: password,
      POSTGRES_INITDB_ARGS: '--encoding=UTF8 --locale=C --lc-ctype=C.UTF-8',
    },
    // The image starts it once to set it up.
    ready: [/ready to accept connections/, 2],
    address: (host) => `postgres://upheld:${password}@${host}/postgres`,
  },
  {
    variable: 'NATS_URL',
    image: 'nats:2.11-alpine',
    port: 4222,
    command: ['--jetstream', '--user', 'upheld', '--pass', password],
    environment: {},
    ready: [/Server is ready/, 1],
    address: (host) => `nats://upheld:${password}@${host}`,
  },
  {
    variable: 'REDIS_URL',
    image: 'valkey/valkey:9-alpine',
    port: 6379,
    command: ['valkey-server', '--requirepass', password, '--maxmemory-policy', 'noeviction'],
    environment: {},
    ready: [/Ready to accept connections/, 1],
    address: (host) => `redis://:${password}@${host}`,
  },
  {
    variable: 'S3_URL',
    image: 'chrislusf/seaweedfs:4.18',
    port: 8333,
    command: ['server', '-s3', '-master.volumeSizeLimitMB=64', '-volume.max=1000'],
    environment: { AWS_ACCESS_KEY_ID: 'upheld', AWS_SECRET_ACCESS_KEY: password },
    ready: [/Start Seaweed S3 API Server/, 1],
    address: (host) => `http://upheld:${password}@${host}`,
  },
];

export interface Containers {
  addresses: Partial<Record<ContainerPlan['variable'], string>>;
  stop(): Promise<void>;
}

export async function startContainers(): Promise<Containers> {
  const { GenericContainer, Wait } = await import('testcontainers');
  const started: StartedTestContainer[] = [];
  const containers: Containers = {
    addresses: {},
    stop: async () => void (await Promise.all(started.map((container) => container.stop()))),
  };
  for (const plan of containerPlans(`p${randomBytes(16).toString('hex')}`)) {
    try {
      const container = await new GenericContainer(plan.image)
        .withCommand(plan.command)
        .withEnvironment(plan.environment)
        .withExposedPorts(plan.port)
        .withWaitStrategy(Wait.forLogMessage(...plan.ready))
        .start();
      started.push(container);
      containers.addresses[plan.variable] = plan.address(
        `${container.getHost()}:${container.getMappedPort(plan.port)}`,
      );
    } catch (cause) {
      await containers.stop();
      throw new Error(
        `Testcontainers could not start ${plan.image}. Start Docker, or leave --containers out`,
        { cause },
      );
    }
  }
  return containers;
}
