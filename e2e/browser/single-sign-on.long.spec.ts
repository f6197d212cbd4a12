import { expect, type Page, test } from '@playwright/test';
import { addUser, GatewayClient } from '@upheld/infra/client';
import { type SsoDistrict, startSsoDistrict } from '../api/support/openid-provider.ts';
import { codeAt } from '../api/support/visitor.ts';
import { audit } from './support/audit.ts';
import { PASSWORD } from './support/district.ts';
import { button } from './support/steps.ts';

let district: SsoDistrict;
test.beforeAll(async () => {
  district = await startSsoDistrict();
});
test.afterAll(() => district.stop());

async function signOn(page: Page, subject: string): Promise<void> {
  await page.context().clearCookies();
  await page.goto(`${district.installation.url}/auth`);
  await page.getByRole('link', { name: 'Continue with Campus ID' }).click();
  await page.getByLabel('Campus name').fill(subject);
  await button(page, 'Go on').click();
}

test('single sign-on lets a known person in under the rules, and refuses a stranger', async ({ page }) => {
  const operator = GatewayClient.operator(district.installation);
  const email = 'kim@campus.example';
  await addUser(operator, {
    email,
    password: PASSWORD,
    firstName: 'Kim',
    lastName: 'Lee',
    roles: ['TEACHER'],
  });
  district.directory.set('kim', { email, email_verified: true });
  district.directory.set('stranger', { email: 'stranger@campus.example', email_verified: true });

  await signOn(page, 'stranger');
  await expect(page.getByRole('alert')).toContainText('That account has no access to Upheld.');
  await audit(page, 'Refused', 'Continue with Campus ID');

  await signOn(page, 'kim');
  await expect(button(page, 'Account')).toBeVisible();

  await operator.graphql(
    'mutation { setSignInPolicy(input: { passwords: false, twoFactorRoles: [TEACHER] }) { passwords } }',
  );
  await signOn(page, 'kim');
  await button(page, 'Set it up').click();
  const secret = (await page.getByRole('code').innerText()).replaceAll(' ', '');
  await audit(page, 'Enrolment', 'Six-digit code');
  await page.getByLabel('Six-digit code').fill(codeAt(secret, Date.now()));
  await button(page, 'Turn on').click();
  await button(page, 'I have saved them').click();
  await button(page, 'Account').click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await expect(button(page, 'Account')).toBeHidden();

  await page.goto(`${district.installation.url}/auth`);
  await expect(page.getByRole('link', { name: 'Continue with Campus ID' })).toBeVisible();
  await expect(page.getByLabel('Password')).toBeHidden();
});
