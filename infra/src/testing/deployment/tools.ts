import { obtain } from '../../programs/obtain.ts';
import type { Program } from '../../programs/program.ts';

const tool = (command: string, source: Partial<Program>): Program => ({
  title: command,
  commands: [command],
  suits: () => true,
  otherwise: `put ${command} on PATH`,
  ...source,
});

export const TOOLS = {
  // conda-forge's build states no version. The first, which cannot read this file, is no "Docker Compose".
  compose: tool('docker-compose', { conda: 'docker-compose', versionPattern: /()()Docker Compose/ }),
  kustomize: tool('kustomize', { conda: 'kustomize', versionFlag: 'version', suits: (major) => major >= 5 }),
  kubectl: tool('kubectl', {
    conda: 'kubernetes-client',
    versionFlag: '--help',
    versionPattern: /()()kubectl/,
  }),
  apiServer: tool('kube-apiserver', { conda: 'kubernetes-server', suits: (_, minor) => minor >= 31 }),
  etcd: tool('etcd', { conda: 'etcd' }),
  promtool: tool('promtool', { debian: { packages: ['prometheus'], executables: ['usr/bin/promtool'] } }),
  weed: tool('weed', { conda: 'seaweedfs', versionFlag: 'version', suits: (major) => major >= 4 }),
};

export const toolPath = (name: keyof typeof TOOLS): Promise<string> => obtain(TOOLS[name]);
