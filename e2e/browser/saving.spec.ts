import { expect } from '@playwright/test';
import { freeze } from './support/freeze.ts';
import { test } from './support/district.ts';
import {
  button,
  classSection,
  group,
  openQuickLog,
  operationOf,
  outcome,
  saveLog,
  signIn,
} from './support/steps.ts';

test("a co-teacher's entry is shown beside mine, and nothing typed is lost", async ({
  page,
  browser,
  school,
}) => {
  await signIn(page, school.teacher);
  const mine = await openQuickLog(page, 'Geometry');
  await button(mine, 'Mark all provided').click();
  await button(group(mine, 'Omar Haddad'), 'Note or support').click();
  await mine.getByLabel('Notes').fill('Came in after the bell');

  const other = await browser.newPage();
  await signIn(other, school.coTeacher);
  const theirs = await openQuickLog(other, 'Geometry');
  await group(theirs, 'Omar Haddad').getByLabel('Absent').check();
  await saveLog(theirs);
  await other.close();

  await button(mine, 'Save Log').click();
  await expect(mine).toContainText('Theo Bell logged Omar Haddad while you were writing');
  await expect(group(mine, 'Omar Haddad')).toBeFocused();
  await expect(mine.getByRole('region', { name: 'On record' })).toContainText('Absent');
  await expect(mine.getByRole('region', { name: 'Your version' })).toContainText('Came in after the bell');
  await expect(outcome(mine, 'Large print', 'Provided')).toBeChecked();

  await button(mine, 'Use mine as a correction').click();
  await saveLog(mine);
  await button(page, 'Omar Haddad').click();
  await expect(page.getByRole('list', { name: 'History' }).locator('> li')).toHaveText([
    /Corrected by June Park.*Came in after the bell/,
    /Logged by Theo Bell.*Absent/,
  ]);
});

test('a save whose answer was lost is sent again, and recorded once', async ({ page, school }) => {
  const requestIds: string[] = [];
  await page.route('/graphql', async (route) => {
    if (operationOf(route.request()) !== 'RecordLog') return route.continue();
    requestIds.push(route.request().postDataJSON().variables.input.requestId);
    if (requestIds.length > 1) return route.continue();
    await route.fetch();
    return route.abort();
  });
  await signIn(page, school.teacher);
  const log = await openQuickLog(page, 'Physics');
  await button(log, 'Mark all provided').click();
  await saveLog(log);

  await expect(classSection(page, 'Physics')).toContainText('Logged');
  await expect.poll(() => requestIds).toEqual([requestIds[0], requestIds[0]]);
  await button(classSection(page, 'Physics'), 'Ivy Chen').click();
  await expect(page.getByRole('list', { name: 'History' }).locator('> li')).toHaveCount(1);
});

test('in a browser that keeps nothing, a log waits in its form until the network returns', async ({
  page,
  context,
  school,
}) => {
  await page.clock.install();
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Storage is blocked', 'SecurityError');
    };
  });
  await signIn(page, school.teacher);
  await expect(classSection(page, 'Physics')).toBeVisible();
  await context.setOffline(true);

  const log = await openQuickLog(page, 'Physics');
  await button(log, 'Mark all provided').click();
  // Neither a failed refresh of the page nor a failed extension of the session may take the form away.
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await page.clock.fastForward('02:00');
  await expect(page.getByText('Failed to fetch your day')).toBeAttached();
  await button(log, 'Save Log').click();
  await expect(log).toContainText('Not saved yet');

  await button(log, 'Stop trying').click();
  await expect(log).toContainText('Save failed');
  await expect(outcome(log, 'Large print', 'Provided')).toBeChecked();
  await button(log, 'Save Log').click();
  await expect(log).toContainText('Not saved yet');

  await context.setOffline(false);
  await expect(log).toBeHidden();
  await expect(classSection(page, 'Physics')).toContainText('Logged');
});

test('the day opens and saves while rostering does not answer', async ({ page, school }) => {
  // Frozen, not killed: the launcher would have it back before the page had loaded.
  const thaw = freeze('rostering');
  try {
    await signIn(page, school.teacher);
    const log = await openQuickLog(page, 'Geometry');
    await button(log, 'Mark all provided').click();
    await saveLog(log);
    await expect(button(page, /Compliance Rate/)).toContainText('2 of 17');
  } finally {
    thaw();
  }
});

test('a figure that failed to load shows as unavailable', async ({ page, school }) => {
  await page.route('/graphql', (route) =>
    operationOf(route.request()) === 'PlanStats' ? route.abort() : route.continue(),
  );
  await signIn(page, school.teacher);
  await expect(button(page, /Students with Plans/)).toContainText('Unavailable');
  await expect(button(page, /Overdue Reviews/)).toContainText('Unavailable');
  await expect(button(page, /Classes Logged Today/)).toContainText('0 of 2');
});
