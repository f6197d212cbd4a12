import { expect } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { audit } from './support/audit.ts';
import { test } from './support/district.ts';
import { button, signIn } from './support/steps.ts';

test('an admin goes from the figures down to the entries, and exports them for publication', async ({
  page,
  district,
  school,
}) => {
  await district.logNotProvided(school.teacher, 'Physics', '2026-11-06', 'The printer was broken');
  await signIn(page, await district.addUser('ADMIN', school.name));
  await page.goto('/analytics');
  await expect(button(page, /^Missing 14/)).toBeVisible();
  await expect(page.getByRole('img', { name: 'Missing logs by day' })).toBeVisible();
  await page.getByRole('radio', { name: 'Week' }).click();
  await expect(page.getByRole('img', { name: 'Missing logs by week' })).toBeVisible();
  await page.getByText('Show the numbers').click();
  await expect(button(page, '14 missing: Week of Nov 1, 2026')).toBeVisible();
  await audit(page, 'analytics', school.name);

  await page.getByRole('tab', { name: 'Accommodation' }).click();
  await button(page, '1 non-compliant: Large print').click();
  expect(page.url()).not.toContain('print');
  await page.reload();
  const entries = page.getByRole('dialog', { name: 'Large print' });
  await expect(entries.getByRole('link')).toHaveText(['Ivy Chen']);
  await expect(entries).toContainText(/Late.*Logged by June Park.*Not provided: The printer was broken/);
  await page.evaluate(() => (document.documentElement.dataset.theme = 'light'));
  await audit(page, 'entries', /The printer was broken/);
  await entries.getByLabel('Show').selectOption('Missing (9)');
  await expect(entries.getByRole('link')).toHaveCount(9);
  await button(entries, 'Close').click();

  await page.getByLabel('Plan type').and(page.getByRole('combobox')).selectOption('504');
  await expect(button(page, 'Large print')).toBeHidden();
  await expect(button(page, '5 missing: Front row seat')).toBeVisible();
  await page.goBack();

  await page.setViewportSize({ width: 360, height: 740 });
  await audit(page, 'analytics on a phone', 'Large print');
  await button(page, 'Export for publication').click();
  await page.getByLabel('A row for each').selectOption('School');
  await page.getByLabel('Fewest students in a row').fill('1');
  await audit(page, 'export', 'Enter a whole number from 2 to 1000.');
  await page.getByLabel('Fewest students in a row').fill('10');
  const saving = page.waitForEvent('download');
  await button(page, 'Download CSV').click();
  expect(await readFile(await (await saving).path(), 'utf8')).toMatch(
    /Rate \(%\)\r\nTotal(,Suppressed){6}\r\n$/,
  );
});
