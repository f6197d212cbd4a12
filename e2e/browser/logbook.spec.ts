import { expect } from '@playwright/test';
import { test } from './support/district.ts';
import { SchoolDays } from './support/school-days.ts';
import {
  button,
  classSection,
  group,
  openQuickLog,
  outcome,
  saveLog,
  signIn,
  toast,
} from './support/steps.ts';

test.beforeEach(({ page, school }) => signIn(page, school.teacher));

test('the current class is logged in three taps, and the figures follow', async ({ page }) => {
  await expect(page.getByText('Tuesday, November 10, 2026').first()).toBeVisible();
  await expect(button(page, /Compliance Rate/)).toContainText('0 of 15');

  await button(page.getByRole('region', { name: 'Current class' }), 'Quick Log').click();
  const log = page.getByRole('dialog', { name: 'Quick Log: Geometry' });
  await expect(button(log, 'Save Log')).toBeDisabled();
  await expect(log.locator('input:checked')).toHaveCount(0);
  await button(log, 'Mark all provided').click();
  await saveLog(log);

  await expect(toast(page)).toContainText('Quick log saved');
  await expect(classSection(page, 'Geometry')).toContainText('Extended time on tests Not applicable');
  await expect(button(page, /Classes Logged Today/)).toContainText('1 of 2');
  await expect(button(page, /Compliance Rate/)).toContainText('2 of 17');
});

test('Complete Daily Workflow saves, and lists what is still open', async ({ page }) => {
  await page.clock.install();
  const geometry = await openQuickLog(page, 'Geometry');
  await button(geometry, 'Mark all provided').click();
  await button(geometry, 'Complete Daily Workflow').click();

  const open = page.getByRole('list', { name: 'Still open' });
  await expect(open.getByRole('listitem')).toHaveText([/Physics.*Ivy Chen/]);
  await button(open, 'Quick Log').click();
  const physics = page.getByRole('dialog', { name: 'Quick Log: Physics' });
  await button(physics, 'Mark all provided').click();
  await physics.getByLabel('There was an assessment').check();
  await button(physics, 'Complete Daily Workflow').click();

  await expect(page.getByRole('dialog')).toContainText('Every student is logged.');
  await page.clock.fastForward(6000);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(classSection(page, 'Physics')).toContainText('Extended time on tests Provided');
});

test('a manual log needs a note, and leaves the class pending', async ({ page }) => {
  await button(page.getByRole('row', { name: 'Omar Haddad' }), 'Manual Log').click();
  const log = page.getByRole('dialog', { name: 'Manual Compliance Log' });
  await outcome(log, 'Front row seat', 'Provided').check();
  await button(log, 'Save Log').click();
  await expect(log).toContainText('Please add notes about accommodations provided.');

  await log.getByLabel('Notes').fill('<b>Settled</b> quickly');
  await log.getByLabel('Additional supports').fill('Timer\nPeer buddy');
  await saveLog(log);
  await expect(toast(page)).toContainText('Log Created');
  await expect(classSection(page, 'Geometry')).toContainText('Pending · 1 of 2');
  await expect(page.getByRole('row', { name: 'Omar Haddad' })).toContainText(
    /Timer, Peer buddy.*<b>Settled<\/b> quickly/,
  );
});

test('ticks in Student Details fill the log, and save nothing by themselves', async ({ page }) => {
  await button(classSection(page, 'Physics'), 'Ivy Chen').click();
  const details = page.getByRole('dialog', { name: 'Student Details' });
  await expect(details).toContainText('Review overdue');
  await button(details, 'Submit accommodations').click();
  await expect(details).toContainText('No accommodations selected');

  await details.getByLabel('Large print').check();
  await button(details, 'Submit accommodations').click();
  const log = page.getByRole('dialog', { name: 'Quick Log' });
  await expect(outcome(log, 'Large print', 'Provided')).toBeChecked();
  await button(log, 'Save Log').click();
  await expect(log).toContainText('Choose an outcome.');
  await outcome(log, 'Extended time on tests', 'Not applicable').check();
  await saveLog(log);
  await expect(toast(page)).toContainText('Accommodations submitted successfully!');
  await expect(details).toContainText('Compliance logs recorded');
});

test('closing a log with unsaved marks asks first, and gives the focus back', async ({ page }) => {
  const log = await openQuickLog(page, 'Physics');
  await log.getByLabel('Absent').check();
  await page.keyboard.press('Escape');
  await button(page, 'Keep editing').click();
  await expect(log.getByLabel('Absent')).toBeChecked();

  await button(log, 'Close').click();
  await button(page, 'Discard').click();
  await expect(button(classSection(page, 'Physics'), 'Quick Log')).toBeFocused();
  await expect(classSection(page, 'Physics')).toContainText('Pending · 0 of 1');
});

test('a missing log is written from Compliance Issues', async ({ page }) => {
  await button(page, /Compliance Rate/).click();
  const issues = page.getByRole('dialog', { name: 'Compliance Issues' });
  const actions = button(issues, 'Take Action');
  await expect(actions).toHaveCount(15);
  await button(issues, 'Write log').first().click();
  const log = page.getByRole('dialog', { name: 'Quick Log' });
  await expect(log).toContainText('Fri, Nov 6');
  await button(log, 'Mark all provided').click();
  await saveLog(log);
  await expect(actions).toHaveCount(14);

  await actions.last().click();
  const form = page.getByRole('dialog', { name: 'Take Action' });
  await form.getByLabel('Action').selectOption('Mark accommodations complete');
  await form.getByRole('checkbox').first().check();
  await button(form, 'Continue to the log').click();
  await expect(log).toContainText('Mon, Nov 2');
  await expect(log.getByRole('radio', { name: 'Provided', exact: true }).first()).toBeChecked();
  await expect(log).toContainText('1 of 1 student to save');
});

test('the other tiles open Overdue Reviews and the class review', async ({ page }) => {
  await button(page, /Overdue Reviews/).click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Ivy Chen.*40 days overdue.*High priority/,
  ]);
  await page.keyboard.press('Escape');

  await button(page, /Students with Plans/).click();
  await expect(button(page, 'Fri, Nov 6: Missing, Omar Haddad')).toBeVisible();
  await expect(button(page, 'Mon, Nov 9: Open, Omar Haddad')).toBeVisible();
});

test('filters live in the address, and chips remove them', async ({ page }) => {
  await page.getByRole('radio', { name: 'This week' }).click();
  await expect(page.getByRole('article')).toHaveCount(10);
  await page.getByLabel('Class', { exact: true }).selectOption('Physics · 1:00 PM');
  await page.reload();
  await expect(page.getByRole('article')).toHaveCount(5);
  // Wednesday to Friday are still to come.
  await expect(button(page.getByRole('article'), 'Quick Log')).toHaveCount(2);

  await button(group(page, 'Active filters'), /Nov 8, 2026 – Nov 14, 2026/).click();
  await expect(page.getByRole('article')).toHaveCount(1);
});

test('a day with no classes offers the latest day with logs open', async ({ page, district }) => {
  district.setClock('2026-11-08', '10:00');
  await page.reload();
  await expect(page.getByText('No classes today')).toBeVisible();
  await button(page, 'Go to Fri, Nov 6').click();
  await expect(page).toHaveURL('/?date=2026-11-06');
  await expect(classSection(page, 'Geometry')).toContainText('Pending · 0 of 2');
});

test("the day follows the school's calendar, and a snow day as it is declared", async ({ page, school }) => {
  const days = new SchoolDays(school.name);
  await days.rotate();
  await expect(page.getByText('Tuesday, November 10, 2026 · A day · Early release')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Current class' })).toContainText(
    'Period 2 · 9:05 AM – 10:00 AM',
  );
  await expect(classSection(page, 'Physics')).toContainText('No set time');

  await button(page, 'Next school day').click();
  await expect(page.getByRole('heading', { name: 'Thursday, November 12, 2026 · B day' })).toBeVisible();
  await expect(page.getByRole('article')).toHaveCount(1);
  await page.goto('/?range=week');
  await expect(
    page.getByRole('heading', { name: /November 11, 2026 · No school: Veterans Day/ }),
  ).toBeVisible();

  await button(page, 'Previous school day').click();
  await expect(page).toHaveURL('/?date=2026-11-09');
  await expect(page.getByRole('article')).toHaveCount(1);
  await days.snow('2026-11-09');
  await expect(page.getByText('No school on Mon, Nov 9')).toBeVisible();
  await expect(page.getByText(/^Snow day\./)).toBeVisible();
});

test('after the last class, the banner completes the day', async ({ page, district, school }) => {
  district.setClock('2026-11-10', '15:00');
  await signIn(page, school.teacher);
  for (const name of ['Physics', 'Geometry']) {
    await button(page.getByRole('region', { name: 'Ready to log' }), 'Quick Log').click();
    const log = page.getByRole('dialog', { name });
    await button(log, 'Mark all provided').click();
    await saveLog(log);
  }
  await button(page, 'Complete Daily Workflow').click();
  await expect(page.getByText(/You completed the daily workflow on Nov 10, 2026, 3:/)).toBeVisible();
});

test('a long list of issues comes a page at a time', async ({ page, district, school }) => {
  district.setClock('2026-12-01', '09:15');
  await signIn(page, school.teacher);
  await button(page, /Compliance Rate/).click();
  for (const shown of [20, 40]) {
    await expect(button(page, 'Take Action')).toHaveCount(shown);
    await button(page, 'Show more').click();
  }
  // Three slots on each of the 20 school days to November 27.
  await expect(button(page, 'Take Action')).toHaveCount(60);
  await expect(button(page, 'Show more')).toBeHidden();
});
