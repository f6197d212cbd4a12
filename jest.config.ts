import { readFileSync } from 'node:fs';
import type { Config } from 'jest';

const { jsc } = JSON.parse(readFileSync(new URL('.swcrc', import.meta.url), 'utf8')) as { jsc: object };

const shared: Config = {
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': ['@swc/jest', { swcrc: false, jsc: { ...jsc, rewriteRelativeImportExtensions: false } }],
  },
  // It has a `source` export too, as the workspace's packages do.
  transformIgnorePatterns: ['/node_modules/(?!eventsource-parser/)'],
  testEnvironmentOptions: { customExportConditions: ['source', 'node', 'node-addons'] },
  modulePathIgnorePatterns: ['<rootDir>/.nx', '<rootDir>/.upheld', '<rootDir>/.*[^/]/dist/package.json'],
};

const config: Config = {
  testTimeout: 120_000,
  testSequencer: '<rootDir>/e2e/api/support/sequencer.ts',
  projects: [
    {
      ...shared,
      displayName: 'unit',
      testMatch: ['<rootDir>/{services/*,gateway,speech,web,infra}/src/**/*.test.ts'],
      testPathIgnorePatterns: ['\\.(integration|slow)\\.test\\.ts$'],
    },
    {
      ...shared,
      displayName: 'integration',
      testMatch: ['<rootDir>/{services/*,gateway,speech,infra}/src/**/*.integration.test.ts'],
    },
    {
      ...shared,
      displayName: 'system',
      testMatch: ['<rootDir>/e2e/api/**/*.test.ts'],
      testPathIgnorePatterns: ['\\.long\\.test\\.ts$'],
    },
    { ...shared, displayName: 'system-long', testMatch: ['<rootDir>/e2e/api/**/*.long.test.ts'] },
    { ...shared, displayName: 'slow', testMatch: ['<rootDir>/{infra/src,e2e}/**/*.slow.test.ts'] },
  ],
};

export default config;
