import { expect, type Page } from '@playwright/test';
import { audit } from './support/audit.ts';
import { test } from './support/district.ts';
import { press, tabTo } from './support/keyboard.ts';
import { button, goTo, group, openQuickLog, saveLog, signIn } from './support/steps.ts';

const rowOf = (page: Page, name: string) =>
  page.getByRole('grid').getByRole('row', { name }).getByRole('button');

test("a teacher fills a class's week by keyboard alone, and prints what is saved", async ({
  page,
  school,
}) => {
  await signIn(page, school.teacher);
  await tabTo(page.getByRole('link', { name: 'Week Grid' }));
  await press(page, 'Enter');
  await expect(rowOf(page, 'Ivy Chen')).toHaveText(['Open', 'Open', 'To come', 'To come', 'To come']);

  await tabTo(page.getByRole('grid').locator('[tabindex="0"]'));
  await press(page, 't', 'a', 'ArrowRight', 'p', 'Delete', 'ArrowUp', 'p', 'ArrowRight', 'p');
  await expect(rowOf(page, 'Ivy Chen')).toHaveText([
    'Provided, test',
    'Provided',
    'To come',
    'To come',
    'To come',
  ]);
  await expect(rowOf(page, 'Omar Haddad')).toHaveText(['Absent', 'Open', 'To come', 'To come', 'To come']);
  await audit(page, 'the grid', '3 entries to save');

  await press(page, 'ArrowLeft', 'Enter');
  const log = page.getByRole('dialog', { name: 'Quick Log: Geometry' });
  await expect(group(log, 'Omar Haddad')).toBeVisible();
  await tabTo(button(log, 'Mark all provided'));
  await press(page, 'Enter');
  await tabTo(button(log, 'Save Log'));
  await press(page, 'Enter');
  await expect(rowOf(page, 'Omar Haddad').nth(1)).toBeFocused();

  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('grid')).toBeHidden();
  await expect(page.getByRole('row', { name: 'Omar Haddad' }).getByRole('cell')).toHaveText([
    'Open',
    'Compliant',
    'To come',
    'To come',
    'To come',
  ]);
  await page.emulateMedia({ media: 'screen' });

  await tabTo(button(page, 'Save Week'));
  await press(page, 'Enter');
  await expect(page.getByText('Nothing to save yet')).toBeVisible();
  await page.reload();
  await expect(rowOf(page, 'Ivy Chen')).toHaveText([
    'Compliant',
    'Compliant',
    'To come',
    'To come',
    'To come',
  ]);
  await expect(rowOf(page, 'Omar Haddad')).toHaveText([
    'Absent',
    'Compliant',
    'To come',
    'To come',
    'To come',
  ]);
});

test("a mark never overwrites a co-teacher's entry", async ({ page, browser, school }) => {
  await signIn(page, school.teacher);
  await goTo(page, 'Week Grid');
  await button(page, /^Mark the rest provided: Tue/).click();

  const other = await browser.newPage();
  await signIn(other, school.coTeacher);
  const theirs = await openQuickLog(other, 'Geometry');
  await group(theirs, 'Omar Haddad').getByLabel('Absent').check();
  await saveLog(theirs);
  await other.close();

  await button(page, 'Save Week').click();
  await button(page, 'Resolve').click();
  const log = page.getByRole('dialog', { name: 'Quick Log: Geometry' });
  await button(log, 'Keep theirs').click();
  await saveLog(log);
  await expect(rowOf(page, 'Ivy Chen').nth(1)).toHaveText('Compliant');
  await expect(rowOf(page, 'Omar Haddad').nth(1)).toHaveText('Absent');
});
