import { expect } from '@playwright/test';
import { GatewayClient, previewImport, readInstallation } from '@upheld/infra/client';
import { freeze } from './support/freeze.ts';
import { audit } from './support/audit.ts';
import { PASSWORD, test } from './support/district.ts';
import { button, signIn } from './support/steps.ts';

test("a school's admin follows the day, and is led to what needs mending", async ({
  page,
  district,
  school,
}) => {
  const email = await district.addUser('ADMIN', school.name);
  await signIn(page, email);
  const need = (name: string) =>
    page.getByRole('region', { name: 'Needs attention' }).getByRole('link', { name });
  const schools = page.getByRole('list', { name: 'Schools' }).getByRole('listitem');
  await expect(schools).toHaveText([`${school.name}0 of 3 logged`]);
  await expect(need('Overdue reviews')).toHaveText(/\D1$/);
  await expect(page.getByRole('region', { name: 'System status' })).toHaveCount(0);

  await test.step('a log and a failed import show with no reload', async () => {
    await district.logNotProvided(school.teacher, 'Geometry', '2026-11-10', 'The copier was down');
    await expect(schools).toHaveText([`${school.name}2 not provided2 of 3 logged`]);
    const admin = await GatewayClient.signIn(readInstallation().url, email, PASSWORD);
    await previewImport(admin, [{ name: 'shapes.csv', content: 'colour,shape\nred,round\n' }]);
    await expect(need('Failed imports')).toHaveText(/\D1$/);
    await audit(page, 'dashboard', 'Show the numbers');
  });

  await need('Failed imports').click();
  await expect(page.getByRole('dialog')).toContainText('shapes.csv');
  await button(page.getByRole('dialog'), 'Dismiss').click();
  await expect(page.getByText('No failed imports')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(need('Failed imports')).toHaveText(/\D0$/);

  await district.addFlaggedStudent(school.name);
  await expect(need('Flagged students')).toHaveText(/\D1$/);
  await need('Flagged students').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /Noor Rahimi.*Flagged 504Add plan/,
  ]);
  await page.keyboard.press('Escape');

  await expect(need('no case manager')).toHaveText(/\D2$/);
  await need('no case manager').click();
  await expect(page.getByRole('row', { name: /Ivy Chen|Omar Haddad/ })).toHaveCount(2);
});

test("the district's admin sees which service is down, and the rest of the page", async ({
  page,
  district,
  school,
}) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await signIn(page, await district.addUser('ADMIN'));
  await button(page, 'Switch to light theme').click();
  const documents = page
    .getByRole('list', { name: 'Services' })
    .getByRole('listitem')
    .filter({ hasText: 'Documents' });
  await expect(documents).toHaveText(/Up$/);

  const thaw = freeze('documents');
  try {
    await page.reload();
    await expect(page.getByRole('link', { name: school.name })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Overdue reviews' })).toBeVisible();
    await expect(documents).toHaveText(/Down$/);
    await page.getByText(/job queues$/).click();
    await audit(page, 'dashboard in an outage', 'Documents is down');
  } finally {
    thaw();
  }
  await button(page, 'Check now').click();
  await expect(documents).toHaveText(/Up$/);
  await expect(page.getByText('Documents is down')).toBeHidden();
});
