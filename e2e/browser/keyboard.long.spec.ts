import { expect, type Page } from '@playwright/test';
import { PASSWORD, test } from './support/district.ts';
import { activate, press, tabTo, typeIn } from './support/keyboard.ts';
import { button, classSection, outcome, toast } from './support/steps.ts';

async function signIn(page: Page, email: string): Promise<void> {
  await page.goto('/');
  await activate(page.getByRole('link', { name: 'Sign In' }).first());
  await typeIn(page.getByLabel('Email or Username'), email);
  await typeIn(page.getByLabel('Password'), `${PASSWORD}\n`);
  await expect(page.getByRole('main').getByRole('heading', { level: 1 })).not.toHaveText(/Sign/);
}

async function chooseInMenu(page: Page, label: string): Promise<void> {
  const item = page.getByRole('menuitem', { name: label, exact: true });
  await expect(item).toBeVisible();
  for (const each of await page.getByRole('menuitem').all()) {
    await expect(each).toBeFocused();
    if (await each.and(item).isVisible()) break;
    await press(page, 'ArrowDown');
  }
  await press(page, 'Enter');
}

async function goTo(page: Page, label: string, title: string): Promise<void> {
  const navigation = page.getByRole('navigation', { name: 'Main' });
  await expect(navigation).toBeVisible();
  const link = navigation.getByRole('link', { name: label, exact: true });
  if (await link.isVisible()) {
    await activate(link);
    await expect(page.getByRole('main')).toBeFocused();
  } else {
    await activate(button(navigation, 'More'));
    await chooseInMenu(page, label);
  }
  await expect(page.locator('[aria-live=polite]', { hasText: `${title} · Upheld` })).toBeAttached();
}

async function signOut(page: Page): Promise<void> {
  await activate(button(page, 'Account'));
  await chooseInMenu(page, 'Logout');
  await expect(page.getByRole('link', { name: 'Sign In' }).first()).toBeVisible();
}

for (const [look, viewport] of [
  ['at 200% zoom', { width: 640, height: 400 }],
  ['at 360 px', { width: 360, height: 740 }],
] as const) {
  test(`each role does its main work by keyboard alone, ${look}`, async ({ page, district, caseSchool }) => {
    test.setTimeout(400_000);
    await page.setViewportSize(viewport);
    const lastName = `Keys${caseSchool.name.split(' ')[1]}`;
    const rows = page.getByRole('main').getByRole('listitem');

    await test.step('a teacher logs a class, with one item not provided', async () => {
      await signIn(page, caseSchool.teacher);
      const geometry = classSection(page, 'Geometry');
      await activate(button(geometry, 'Quick Log'));
      const log = page.getByRole('dialog', { name: 'Quick Log: Geometry' });
      await activate(button(log, 'Mark all provided'));
      await tabTo(outcome(log, 'Large print', 'Provided'));
      await press(page, 'ArrowLeft');
      await expect(outcome(log, 'Large print', 'Not provided')).toBeChecked();
      await typeIn(log.getByLabel('Reason for Large print'), 'The copier was down');
      await activate(button(log, 'Save Log'));
      await expect(toast(page)).toContainText('Quick log saved');
      await expect(geometry.locator(':focus')).toHaveCount(1);
      await signOut(page);
    });

    await test.step('a case manager finds it, and schedules a make-up', async () => {
      await signIn(page, caseSchool.caseManager);
      await goTo(page, 'Issues', 'Issues');
      const gap = rows.filter({ hasText: 'The copier was down' });
      await activate(button(gap, 'Take Action'));
      const form = page.getByRole('dialog', { name: 'Take Action: Ivy Chen' });
      await typeIn(form.getByLabel('Action'), 'Schedule a make');
      await typeIn(form.getByLabel('Scheduled for'), '11122026');
      await activate(button(form, 'Save'));
      await activate(button(gap, 'Mark done'));
      const closing = page.getByRole('dialog', { name: 'Mark done' });
      await typeIn(closing.getByLabel('What came of it'), 'She has the handout');
      await activate(button(closing, 'Mark done'));
      await expect(gap).toContainText('Followed up');
      await signOut(page);
    });

    await test.step('an admin imports a class, and submits a report', async () => {
      await signIn(page, await district.addUser('ADMIN', caseSchool.name, lastName));
      await goTo(page, 'Data Upload', 'Data Management');
      const choosing = page.waitForEvent('filechooser');
      await activate(button(page.getByRole('region', { name: 'Classroom Schedules' }), 'Choose files'));
      const content = `school,class_name,teacher_name,teacher_email,start_time,end_time,days_of_week,student_ids
${caseSchool.name},Robotics,June Park,${caseSchool.teacher},15:00,16:00,tuesday,new-${lastName}`;
      await (
        await choosing
      ).setFiles({ name: 'robotics.csv', mimeType: 'text/csv', buffer: Buffer.from(content) });
      await activate(button(page, 'Upload and preview'));
      await activate(button(page, 'Confirm import'));
      await expect(page.getByText('File processed successfully').first()).toBeVisible({ timeout: 60_000 });

      await goTo(page, 'Reports', 'Compliance Reports');
      await activate(button(page, /^To date/));
      await expect(button(page, /November 10/).last()).toBeFocused();
      await press(page, 'ArrowLeft', 'Enter');
      await expect(button(page, /^To date November 9/)).toBeFocused();
      await activate(button(page, 'Generate Report'));
      await activate(button(rows, 'Submit'));
      await expect(rows).toContainText('Submitted');
      await signOut(page);
    });

    await test.step('the office exports and approves it', async () => {
      await signIn(page, await district.addUser('COMPLIANCE_OFFICER'));
      const report = rows.filter({ hasText: lastName });
      await activate(button(report, 'Export'));
      const downloading = page.waitForEvent('download', { timeout: 60_000 });
      await chooseInMenu(page, 'CSV');
      expect((await downloading).suggestedFilename()).toMatch(/^compliance-report-.*\.csv$/);
      await activate(button(report, 'Approve'));
      await expect(toast(page)).toContainText('Report Approved');
    });
  });
}
