import { generateKeyPairSync } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newPassword } from '../../installation/secrets.ts';
import { probe } from '../../launcher/health.ts';
import { freePort } from '../../launcher/ports.ts';
import { Supervisor } from '../../launcher/supervisor.ts';
import { LOOPBACK } from '../../servers/server.ts';
import { run } from '../../setup/run.ts';
import { toolPath } from './tools.ts';

export interface ApiServer {
  /** Runs kubectl against this server, and never against a cluster of the user's. */
  kubectl(...args: string[]): Promise<string>;
  apply(manifests: object[], ...flags: string[]): Promise<string>;
  stop(): Promise<void>;
}

/** A real kube-apiserver on loopback. It has no nodes, so it admits and stores objects and runs nothing. */
export async function startApiServer(): Promise<ApiServer> {
  const folder = mkdtempSync(join(tmpdir(), 'upheld-kube-'));
  const write = (name: string, content: string | Buffer): string => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  const [token, program, port] = [newPassword(), await toolPath('kubectl'), await freePort()];
  const [etcd, peers] = [`http://${LOOPBACK}:${await freePort()}`, `http://${LOOPBACK}:${await freePort()}`];
  const key = write(
    'key.pem',
    generateKeyPairSync('rsa', { modulusLength: 2048 }).privateKey.export({ type: 'pkcs1', format: 'pem' }),
  );
  const env = { HOME: folder, KUBECONFIG: write('config', '') };
  const access = [
    `--server=https://${LOOPBACK}:${port}`,
    `--token=${token}`,
    `--certificate-authority=${folder}/apiserver.crt`,
  ];
  const kubectl = (...args: string[]): Promise<string> => run(program, [...access, ...args], { env });

  const supervisor = new Supervisor({
    logDirectory: folder,
    probe: (process) =>
      process.name === 'etcd' ? probe(process) : kubectl('get', '--raw=/readyz').then(() => undefined),
    onChange: () => undefined,
    report: () => undefined,
  });
  const stop = (): Promise<void> => supervisor.close().then(() => rmSync(folder, { recursive: true }));
  try {
    await supervisor.start({
      name: 'etcd',
      address: `${etcd}/health`,
      program: await toolPath('etcd'),
      args: [
        ...[`--data-dir=${folder}/etcd`, `--listen-client-urls=${etcd}`, `--advertise-client-urls=${etcd}`],
        ...[
          `--listen-peer-urls=${peers}`,
          `--initial-advertise-peer-urls=${peers}`,
          `--initial-cluster=default=${peers}`,
        ],
      ],
      env,
    });
    await supervisor.start({
      name: 'kube-apiserver',
      address: '',
      program: await toolPath('apiServer'),
      args: [
        ...[
          `--etcd-servers=${etcd}`,
          `--cert-dir=${folder}`,
          `--bind-address=${LOOPBACK}`,
          `--secure-port=${port}`,
        ],
        ...[
          `--advertise-address=${LOOPBACK}`,
          '--endpoint-reconciler-type=none',
          '--service-cluster-ip-range=10.96.0.0/16',
        ],
        `--token-auth-file=${write('tokens.csv', `${token},admin,1,system:masters\n`)}`,
        ...[`--service-account-key-file=${key}`, `--service-account-signing-key-file=${key}`],
        ...['--service-account-issuer=https://cluster.example', '--disable-admission-plugins=ServiceAccount'],
      ],
      env,
      stopSignal: 'SIGKILL',
    });
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    kubectl,
    apply: (items, ...flags) =>
      kubectl(
        'apply',
        '--warnings-as-errors',
        '--validate=strict',
        ...flags,
        `--filename=${write('list.json', JSON.stringify({ apiVersion: 'v1', kind: 'List', items }))}`,
      ),
    stop,
  };
}
