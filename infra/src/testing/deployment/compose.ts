import { run } from '../../setup/run.ts';
import { workspaceRoot } from '../../setup/workspace.ts';
import { toolPath } from './tools.ts';
import type { Workload } from './workload.ts';

interface ComposeService {
  image: string;
  entrypoint?: string[] | null;
  command?: string[] | null;
  environment?: Record<string, string>;
  healthcheck?: { test: string[] };
}

export interface ComposeConfig {
  services: Record<string, ComposeService>;
}

/** The file as Compose reads it, with every profile. That needs no engine. */
export async function composeConfig(env: Record<string, string>): Promise<ComposeConfig> {
  const args = ['--env-file=/dev/null', '--profile=*', 'config', '--format=json'];
  // A warning would come before the JSON, and so fails too.
  return JSON.parse(await run(await toolPath('compose'), args, { cwd: workspaceRoot, env })) as ComposeConfig;
}

export const composeWorkloads = ({ services }: ComposeConfig): Workload[] =>
  Object.entries(services).map(([name, { image, entrypoint, command, environment = {}, healthcheck }]) => {
    const [, port, path] = /127\.0\.0\.1:(\d+)([\w/]+)/.exec(healthcheck?.test.join(' ') ?? '') ?? [];
    const ready = port ? { port: Number(port), path } : undefined;
    return { name, image, command: [...(entrypoint ?? []), ...(command ?? [])], env: environment, ready };
  });
