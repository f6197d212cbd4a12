import { parseAllDocuments } from 'yaml';
import { run } from '../../setup/run.ts';
import { toolPath } from './tools.ts';
import type { Workload } from './workload.ts';

interface Probe {
  httpGet?: { path: string; port: string | number };
  tcpSocket?: { port: number };
}

interface Container {
  image: string;
  command?: string[];
  args?: string[];
  env?: { name: string; value?: string; valueFrom?: { secretKeyRef: { key: string } } }[];
  envFrom?: { configMapRef?: { name: string } }[];
  ports?: { name: string; containerPort: number }[];
  readinessProbe?: Probe;
}

interface Pod {
  metadata: { labels: Record<string, string> };
  spec: { initContainers?: Container[]; containers: [Container, ...Container[]] };
}

export interface Manifest {
  kind: string;
  metadata: { name: string };
  data?: Record<string, string>;
  spec?: { template?: Pod; jobTemplate?: { spec: { template: Pod } } };
}

export async function render(folder: string): Promise<Manifest[]> {
  const text = await run(await toolPath('kustomize'), ['build', folder]);
  return parseAllDocuments(text).map((document) => document.toJS() as Manifest);
}

export const podsOf = (manifests: Manifest[]): (Pod & { name: string; kind: string })[] =>
  manifests.flatMap(({ kind, metadata: { name }, spec }) => {
    const pod = spec?.template ?? spec?.jobTemplate?.spec.template;
    return pod ? [{ name, kind, ...pod }] : [];
  });

/** Resolves each pod's settings as the kubelet does, but fails on a reference that leads nowhere. */
export function podWorkloads(manifests: Manifest[], secret: Record<string, string>): Workload[] {
  const need = <T>(value: T | undefined, what: string): T => {
    if (value === undefined) throw new Error(`The manifests refer to ${what}, which does not exist.`);
    return value;
  };

  function workloadOf(name: string, container: Container): Workload {
    const env: Record<string, string> = {};
    const expand = (text: string): string =>
      text.replace(/\$\((\w+)\)/g, (_, key: string) => need(env[key], key));
    for (const { configMapRef: map } of container.envFrom ?? [])
      if (map)
        Object.assign(
          env,
          need(manifests.find(({ metadata }) => metadata.name === map.name)?.data, map.name),
        );
    for (const { name: key, value = '', valueFrom: from } of container.env ?? [])
      env[key] = from ? need(secret[from.secretKeyRef.key], from.secretKeyRef.key) : expand(value);

    const { httpGet, tcpSocket } = container.readinessProbe ?? {};
    const given = (httpGet ?? tcpSocket)?.port;
    const port = container.ports?.find((each) => each.name === given)?.containerPort ?? Number(given);
    const command = [...(container.command ?? []), ...(container.args ?? [])].map(expand);
    return {
      name,
      image: container.image,
      command,
      env,
      ready: given ? { port, path: httpGet?.path } : undefined,
    };
  }

  return podsOf(manifests).map(({ name, spec: { containers, initContainers = [] } }) => ({
    ...workloadOf(name, containers[0]),
    before: initContainers.map((container) => workloadOf(name, container)),
  }));
}
