import { expect } from '@playwright/test';
import { test } from './support/district.ts';
import { button, group, pickDate, signIn, signOut, toast } from './support/steps.ts';

test('a teacher submits a report on one student, and the office approves it', async ({
  page,
  district,
  school,
}) => {
  await signIn(page, school.teacher);
  await page.goto('/reports');
  await expect(page.getByText('No reports generated yet')).toBeVisible();
  await page.getByRole('button', { name: 'Student All students' }).click();
  await page.getByRole('searchbox').fill('Hadd');
  await expect(button(page, /Ivy Chen/)).toBeHidden();
  await button(page, /Omar Haddad/).click();
  await expect(group(page, 'Missing').getByText('5', { exact: true })).toBeVisible();

  await button(page, 'Generate Report').click();
  const report = page.getByRole('main').getByRole('listitem').filter({ hasText: 'Omar Haddad' });
  await expect(report).toContainText(/Draft.*0\/5 compliant logs \(0%\)/);
  await button(report, 'Submit').click();
  await expect(report).toContainText('Submitted');
  await expect(report.getByRole('button')).toHaveText(['Export']);
  await signOut(page);

  await signIn(page, await district.addUser('COMPLIANCE_OFFICER'));
  await page.goto('/reports?view=all');
  // The office sees every test's reports, and some were made with the clock set later.
  const more = button(page, 'Show more');
  await expect(async () => {
    if (await more.isVisible()) await more.click();
    await expect(report).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 60_000 });
  await button(report, 'Approve').click();
  await expect(report).toContainText('Approved');
});

test('three reports are recent, and the rest are one step away', async ({ page, school }) => {
  await signIn(page, school.teacher);
  await page.goto('/reports');
  const reports = page.getByRole('main').getByRole('listitem');
  for (const shown of [1, 2, 3, 3]) {
    await button(page, 'Generate Report').click();
    await expect(reports).toHaveCount(shown);
  }
  await button(page, 'View all reports').click();
  await expect(reports).toHaveCount(4);
});

test('an export that is refused says why', async ({ page, school }) => {
  await page.route('/files/reports/*', (route) =>
    route.fulfill({ status: 403, json: { code: 'FORBIDDEN', message: 'Not yours.' } }),
  );
  await signIn(page, school.teacher);
  await page.goto('/reports');
  await button(page, 'Generate Report').click();
  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: 'PDF' }).click();
  await expect(toast(page)).toContainText(/Export Failed.*Not yours\./);
});

test('a reversed range is refused', async ({ page, district }) => {
  await signIn(page, await district.addUser('TEACHER'));
  await page.goto('/reports?from=2026-11-06&to=2026-11-02');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(
    'The end date must not be before the start date.',
  );
  await expect(button(page, 'Generate Report')).toBeDisabled();
});

test('a date that is none is asked for, and no other period is reported in its place', async ({
  page,
  school,
}) => {
  await signIn(page, school.teacher);
  await page.goto('/reports?from=2026-11-31&to=2026-11-06');
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(
    'Date Range RequiredPlease select both start and end dates.',
  );
  await expect(button(page, 'Generate Report')).toBeDisabled();
  await pickDate(page, 'From date', 'November 2');
  await expect(button(page, 'Generate Report')).toBeEnabled();
});
