import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import {
  composeConfig,
  newSecrets,
  podsOf,
  podWorkloads,
  render,
  startApiServer,
  workspaceRoot,
} from '@upheld/infra/deployment';
import { SERVICES } from '@upheld/platform/core';

const MINUTES = 60_000;
const secrets = newSecrets(true);
const overlay = (name) => join(workspaceRoot, 'k8s/overlays', name);

describe('the Compose file', () => {
  it(
    'is valid with the generated secrets, and checks the health of all that keeps running',
    async () => {
      const { services } = await composeConfig(secrets);
      expect(Object.keys(services)).toEqual(
        expect.arrayContaining([...SERVICES, 'gateway', 'speech', 'grafana']),
      );
      expect(Object.keys(services).filter((name) => !services[name].healthcheck)).toEqual(['migrate']);
      expect(Object.keys(services).filter((name) => services[name].profiles)).toEqual([
        'grafana',
        'prometheus',
      ]);

      const { context, dockerfile } = services.migrate.build;
      const bound = Object.values(services).flatMap(({ volumes = [] }) =>
        volumes.filter(({ type }) => type === 'bind'),
      );
      expect(
        [join(context, dockerfile), ...bound.map(({ source }) => source)].filter((path) => !existsSync(path)),
      ).toEqual([]);
      const published = Object.values(services).flatMap(({ ports = [] }) => ports);
      expect(new Set(published.map(({ host_ip }) => host_ip))).toEqual(new Set(['127.0.0.1']));
    },
    5 * MINUTES,
  );

  it('names a secret that is absent', async () => {
    await expect(composeConfig({ ...secrets, UPHELD_MASTER_KEYS: '' })).rejects.toThrow('UPHELD_MASTER_KEYS');
  });

  it("gives clamd the cluster's limits and alerts", async () => {
    const { environment } = (await composeConfig(secrets)).services.clamav;
    const settings = readFileSync(join(workspaceRoot, 'k8s/components/clamav/clamd.conf'), 'utf8').split(
      '\n',
    );
    expect(
      Object.entries(environment)
        .map(([name, value]) => `${name.replace('CLAMD_CONF_', '')} ${value}`)
        .sort(),
    ).toEqual(settings.filter((line) => /Max|Alert|Heuristic/.test(line)).sort());
  });
});

const selects = ({ matchLabels = {}, matchExpressions = [] }, { metadata: { labels } }) =>
  Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
  matchExpressions.every(({ key, values }) => values.includes(labels[key]));

describe.each(['trial', 'production'])('the %s overlay', (name) => {
  let server, manifests;
  const ofKind = (kind) => manifests.filter((each) => each.kind === kind);

  beforeAll(async () => {
    [server, manifests] = [await startApiServer(), await render(overlay(name))];
  }, 10 * MINUTES);
  afterAll(() => server?.stop());

  it('is accepted by kube-apiserver, with warnings as errors, and again unchanged', async () => {
    expect((await server.apply(manifests)).match(/ created$/gm)).toHaveLength(manifests.length);
    await server.apply(manifests);
  });

  it('has only pods that the restricted level admits, while one that may be root is refused', async () => {
    const pods = podsOf(manifests).map(({ name, metadata, spec }) => {
      const claimed = spec.containers[0].volumeMounts.filter(
        (mount) => !spec.volumes.some((each) => each.name === mount.name),
      );
      const volumes = [...spec.volumes, ...claimed.map((mount) => ({ name: mount.name, emptyDir: {} }))];
      return {
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: { ...metadata, name, namespace: 'upheld' },
        spec: { ...spec, volumes },
      };
    });
    await server.apply(pods, '--dry-run=server');
    const unsafe = { ...pods[0], spec: { ...pods[0].spec, securityContext: {} } };
    await expect(server.apply([unsafe], '--dry-run=server')).rejects.toThrow('violates PodSecurity');
  });

  it('gives every process probes, limits, its own autoscaler and its own disruption budget', () => {
    const ours = podsOf(manifests).filter(
      ({ kind, spec }) => kind === 'Deployment' && spec.containers[0].image.includes('/upheld:'),
    );
    expect(ours.map((pod) => pod.name).sort()).toEqual(
      ['gateway', 'speech', ...SERVICES.flatMap((service) => [`${service}-api`, `${service}-worker`])].sort(),
    );
    for (const pod of ours) {
      expect(Object.keys(pod.spec.containers[0])).toEqual(
        expect.arrayContaining(['startupProbe', 'livenessProbe', 'readinessProbe']),
      );
      expect(pod.spec.containers[0].resources.limits.memory).toBeDefined();
      const names = (list) => list.map(({ metadata }) => metadata.name);
      expect(
        names(ofKind('HorizontalPodAutoscaler').filter(({ spec }) => spec.scaleTargetRef.name === pod.name)),
      ).toEqual([pod.name]);
      expect(names(ofKind('PodDisruptionBudget').filter(({ spec }) => selects(spec.selector, pod)))).toEqual([
        pod.name,
      ]);
    }
    expect(ofKind('Secret')).toEqual([]);
  });

  it('lets each pod reach the pods that its settings name, and keeps the gateway from the databases', () => {
    const pods = new Map(podsOf(manifests).map((pod) => [pod.name, pod]));
    const lets = (pod, direction, side, peer, port) =>
      ofKind('NetworkPolicy').some(
        ({ spec }) =>
          selects(spec.podSelector, pod) &&
          spec[direction]?.some(
            (rule) =>
              rule.ports.some((each) => each.port === port) &&
              rule[side].some(({ podSelector }) => podSelector && selects(podSelector, peer)),
          ),
      );
    const reaches = (from, to, port) =>
      lets(pods.get(from), 'egress', 'to', pods.get(to), port) &&
      lets(pods.get(to), 'ingress', 'from', pods.get(from), port);

    const needs = [
      ['gateway', /^UPHELD_(?!SPEECH)\w+_URL|NATS/],
      ['migrate', /^(DATABASE_URL|S3_END)/],
      ['documents', /CLAMD/],
      ['transcription', /SPEECH_URL/],
      ['notification', /SMTP/],
      ...SERVICES.map((service) => [service, /^(DATABASE|NATS|REDIS)_URL|S3_END/]),
    ];
    const links = podWorkloads(manifests, secrets).flatMap(({ name: from, env }) =>
      Object.entries(env)
        .filter(([key]) => needs.some(([prefix, keys]) => from.startsWith(prefix) && keys.test(key)))
        .map(([, value]) => [from, URL.parse(value)?.hostname, Number(URL.parse(value)?.port)])
        .filter(([, to]) => pods.has(to)),
    );
    expect(links.length).toBeGreaterThanOrEqual(10);
    expect(links.filter((link) => !reaches(...link))).toEqual([]);
    expect(reaches('speech', 'logging-api', 8080) || reaches('gateway', 'logging-worker', 8080)).toBe(false);
    if (pods.has('postgres')) expect(reaches('gateway', 'postgres', 5432)).toBe(false);
    expect(ofKind('NetworkPolicy').map(({ spec }) => spec)).toContainEqual({
      podSelector: {},
      policyTypes: ['Ingress', 'Egress'],
    });
  });
});

it('turns the migration into a restore with the restore component', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'upheld-overlay-'));
  const kustomization = {
    resources: [relative(folder, overlay('production'))],
    components: ['restore', 'pod-monitor'].map((name) =>
      relative(folder, join(workspaceRoot, 'k8s/components', name)),
    ),
    configMapGenerator: [
      { name: 'upheld', namespace: 'upheld', behavior: 'merge', literals: ['RESTORE_FROM=last'] },
    ],
  };
  writeFileSync(join(folder, 'kustomization.yaml'), JSON.stringify(kustomization));
  const manifests = await render(folder).finally(() => rmSync(folder, { recursive: true }));
  expect(podWorkloads(manifests, secrets).find(({ name }) => name === 'migrate')).toMatchObject({
    command: ['upheld', 'restore', '/backups/last'],
    env: { UPHELD_MASTER_KEYS: secrets.UPHELD_MASTER_KEYS },
  });
});
