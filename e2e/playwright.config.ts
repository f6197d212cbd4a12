import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'browser',
  outputDir: '../test-results/browser',
  projects: [
    { name: 'browser', testIgnore: '*.long.spec.ts' },
    { name: 'browser-long', testMatch: '*.long.spec.ts' },
    { name: 'replicas', testIgnore: '*.long.spec.ts' },
  ],
  // The tests share one installation, and so its clock.
  workers: 1,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    baseURL: process.env.UPHELD_URL,
    launchOptions: { executablePath: process.env.UPHELD_CHROMIUM },
    viewport: { width: 1280, height: 860 },
    // Far from any school, so that a screen which used the browser's date would show it.
    timezoneId: 'Pacific/Kiritimati',
    // It would fetch the whole app in every test. Those that need it allow it.
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
  },
});
