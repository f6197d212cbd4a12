// Remakes the pictures of the README and the landing page from a demo district of its own: `npm run screenshots`.
import { chromium, type Page } from '@playwright/test';
import { obtainChromium, setInstallationClock, startThrowaway } from '@upheld/infra/client';
import { addDays, dateIn, instantAt, weekdayOf } from '@upheld/platform/core';
import { PASSWORD } from './support/district.ts';
import { captureLanding, loaded } from './support/landing-images.ts';
import { button, goTo, saveLog, signIn } from './support/steps.ts';

const IMAGES = `${import.meta.dirname}/../../docs/images`;

function nextSchoolDay(date: string): string {
  return ['saturday', 'sunday'].includes(weekdayOf(date)) ? nextSchoolDay(addDays(date, 1)) : date;
}

async function captureLogbook(page: Page): Promise<void> {
  await signIn(page, 'teacher@demo.example');
  const log = page.getByRole('dialog');
  for (const earlier of [0, 1]) {
    await button(page.getByRole('article').nth(earlier), 'Quick Log').click();
    await button(log, 'Mark all provided').click();
    await saveLog(log);
  }
  await page.reload();
  await loaded(page, page.getByRole('article'));
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: `${IMAGES}/logbook.png` });

  await button(page, 'Quick Log').first().click();
  await button(log, 'Mark all provided').click();
  await log.getByRole('radio', { name: 'Refused' }).nth(1).check();
  await page.screenshot({ path: `${IMAGES}/quick-log.png`, animations: 'disabled' });

  await page.goto('/week');
  await loaded(page, page.getByRole('grid'));
  await page.screenshot({ path: `${IMAGES}/week.png` });
}

async function captureDocuments(page: Page): Promise<void> {
  await signIn(page, 'admin@demo.example');
  await goTo(page, 'Documents');
  await page.getByRole('article').first().waitFor();
  await page.screenshot({ path: `${IMAGES}/documents.png` });
}

async function captureCaseLoad(page: Page): Promise<void> {
  await signIn(page, 'casemanager@demo.example');
  await page.goto('/case-manager');
  const students = page.getByRole('list', { name: 'Students' }).getByRole('link');
  await loaded(page, students);
  await page.screenshot({ path: `${IMAGES}/case-manager.png` });

  await students.first().click();
  await loaded(page, page.getByRole('grid'));
  await page.screenshot({ path: `${IMAGES}/student.png`, fullPage: true });
}

const demo = await startThrowaway({ demo: true, env: { UPHELD_DEMO_PASSWORD: PASSWORD } });
try {
  const day = nextSchoolDay(dateIn(demo.timeZone, new Date()));
  setInstallationClock(demo, instantAt(demo.timeZone, day, '11:20'));
  await using browser = await chromium.launch({ executablePath: await obtainChromium() });
  const screen = { baseURL: demo.url, viewport: { width: 1280, height: 860 }, deviceScaleFactor: 1.5 };
  for (const capture of [captureLogbook, captureDocuments, captureCaseLoad])
    await capture(await browser.newPage(screen));
  await captureLanding(browser, demo.url);
} finally {
  await demo.stop();
}
