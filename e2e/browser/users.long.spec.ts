import { expect } from '@playwright/test';
import { audit } from './support/audit.ts';
import { test } from './support/district.ts';
import { button, signIn } from './support/steps.ts';

test('an admin finds a teacher, changes their roles, deactivates and reactivates them', async ({
  page,
  district,
}) => {
  const teacher = await district.addUser('TEACHER', undefined, 'Okafor');
  await signIn(page, await district.addUser('ADMIN'));
  await page.goto('/users');
  await page.getByRole('searchbox', { name: 'Search' }).fill(teacher);
  await expect(page.getByText('1 of 1 account')).toBeVisible();
  const row = page.getByRole('row', { name: teacher });
  const choose = async (action: string) => {
    await button(row, 'Manage Robin Okafor').click();
    await page.getByRole('menuitem', { name: action }).click();
  };

  await choose('Change roles');
  await page.getByRole('checkbox', { name: /^Teacher/ }).uncheck();
  await button(page, 'Save roles').click();
  await audit(page, 'Roles', 'Choose a role, or deactivate the account.');
  await page.getByRole('checkbox', { name: /^Case Manager/ }).check();
  await button(page, 'Save roles').click();
  await expect(row).toContainText(/Case Manager.*Active/);

  await choose('Deactivate');
  await button(page.getByRole('alertdialog'), 'Deactivate').click();
  await expect(row).toContainText('Deactivated');
  await page.getByRole('combobox', { name: 'Status' }).selectOption('Active');
  await expect(page.getByText('No accounts match')).toBeVisible();
  await page.getByRole('combobox', { name: 'Status' }).selectOption('Deactivated');
  await page.reload();

  await choose('Reactivate');
  await button(page.getByRole('alertdialog'), 'Reactivate').click();
  await expect(row).toContainText('Active');
  await audit(page, 'Users, dark', teacher);
  await button(page, 'Switch to light theme').click();
  await page.setViewportSize({ width: 360, height: 740 });
  await expect(page.getByRole('list', { name: 'Accounts' })).toBeVisible();
  await audit(page, 'Users, light', teacher);
});
