import { expect } from '@playwright/test';
import { eicar } from '@upheld/infra/client';
import { strToU8, zipSync } from 'fflate';
import { audit } from './support/audit.ts';
import { card, file, queue, queued, store, storeClean, test } from './support/documents.ts';
import { button, group, toast } from './support/steps.ts';

const docxWith = (attachment: Buffer): Uint8Array =>
  zipSync({
    '[Content_Types].xml': strToU8(
      '<Types><Override PartName="/word/document.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>',
    ),
    'word/document.xml': strToU8('<document/>'),
    'word/embeddings/object1.bin': attachment,
  });

test('infected files join the queue with no reload, and an admin works through it in bulk', async ({
  admin: page,
  district,
}) => {
  await expect(page.getByText('The virus scanner has only a test signature')).toBeVisible();
  await store(page, file('eicar.txt', eicar()));
  await expect(queued(page, 'eicar.txt')).toContainText(/InfectedTest signature only.*eicar.*Robin Vance/i);
  await expect(button(queued(page, 'eicar.txt'), 'Release')).toBeDisabled();
  district.setClock('2026-11-10', '09:20');
  await store(page, file('letter.docx', docxWith(eicar())));
  await expect(queued(page, 'letter.docx')).toContainText('Infected');

  district.setClock('2026-11-10', '09:25');
  const memo = await storeClean(page, file('memo.txt'));
  await expect(memo).toContainText('CleanTest signature only');
  await storeClean(page, file('agenda.txt'));
  await expect(group(page, 'Security Score')).toContainText('50%');
  await page.getByLabel('Select memo.txt').check();
  await page.getByLabel('Select agenda.txt').check();
  await button(group(page, 'Selected documents'), 'Quarantine').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, 'Quarantine').click();
  await expect(toast(page)).toContainText('2 documents quarantined');
  await expect(queue(page).getByRole('row')).toHaveText([
    /File/,
    /eicar\.txt/,
    /letter\.docx/,
    /Manual quarantine for security review/,
    /Manual/,
  ]);
  await expect(memo).toBeHidden();

  await button(page, 'Show Quarantined').click();
  await expect(memo.getByRole('alert')).toContainText('Manual quarantine for security review');
  for (const name of ['Download', 'Share', 'Quarantine']) await expect(button(memo, name)).toBeDisabled();
  await audit(page, 'the queue', 'Only a clean rescan releases it.');
  await button(page, 'Hide Quarantined').click();

  await queue(page).getByLabel('Select all').check();
  await button(group(page, 'Selected documents'), 'Release').click();
  await button(dialog, 'Release').click();
  await expect(dialog).toContainText('Give a reason.');
  await dialog.getByLabel('Reason').fill('Checked with the sender');
  await dialog.getByLabel('Findings').fill('No macros');
  await dialog.getByLabel('Recommendations').fill('Ask for PDFs');
  await dialog.getByLabel('This answers a GDPR request').check();
  await button(dialog, 'Release').click();
  await audit(page, 'refusals', '2 released, 2 refused');
  await expect(dialog.getByRole('listitem')).toHaveText([/^eicar\.txt.*rescan/, /^letter\.docx.*rescan/]);
  await button(dialog, 'Done').click();

  await button(queued(page, 'eicar.txt'), 'Rescan').click();
  await button(dialog, 'Rescan').click();
  await expect(toast(page)).toContainText('Document sent for a rescan');
  await expect(queued(page, 'eicar.txt')).toContainText('Infected');
  await queue(page).getByLabel('Select all').check();
  await button(group(page, 'Selected documents'), 'Destroy').click();
  await dialog.getByLabel('Reason').fill('Malware');
  await button(dialog, 'Destroy').click();
  await expect(queue(page)).toContainText('Nothing is in quarantine');
  await expect(group(page, 'Security Score')).toContainText('100%');

  await button(memo, 'Details').click();
  await dialog.getByRole('tab', { name: 'Reviews' }).click();
  await expect(dialog.getByRole('listitem')).toHaveText([
    /^ReleaseGDPR requestRobin Vance.*Checked with the sender.*No macros.*Ask for PDFs/,
    /^Quarantine/,
  ]);
  await page.keyboard.press('Escape');
  await page.getByLabel('Status').selectOption('Destroyed');
  await expect(page.getByRole('article')).toHaveCount(2);
  await expect(card(page, 'eicar.txt')).toContainText('The file and its key are gone.');
});

test('details are edited and kept, and a failure says why', async ({ admin: page }) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await button(page, 'Switch to light theme').click();
  const plan = await storeClean(page, file('plan.txt'));
  await page.route('/files/documents/*', (route) =>
    route.fulfill({ status: 503, json: { code: 'UNAVAILABLE', message: 'Storage is down.' } }),
  );
  await button(plan, 'Download').click();
  await audit(page, 'a failed download', 'Storage is down.');

  await button(plan, 'Details').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('tab', { name: 'Details' }).click();
  await expect(dialog.getByLabel('Retention')).toHaveValue('2555');
  await dialog.getByLabel('Retention').fill('1.5');
  await audit(page, 'details', 'Enter a whole number from 1 to 36,500.');
  await dialog.getByLabel('Retention').fill('30');
  await dialog.getByLabel('Classification').selectOption('Restricted');
  await dialog.getByLabel('Lawful basis').selectOption('Consent');
  await dialog.getByLabel('COPPA applies').check();
  await dialog.getByLabel('Admin notes').fill('Asked for by counsel');
  await button(dialog, 'Save Details').click();
  await expect(dialog).toContainText('Details saved');

  await page.reload();
  await expect(dialog.getByLabel('Retention')).toHaveValue('30');
  await expect(dialog.getByLabel('Lawful basis')).toHaveValue('CONSENT');
  await expect(dialog.getByLabel('COPPA applies')).toBeChecked();
  await expect(dialog.getByLabel('Admin notes')).toHaveValue('Asked for by counsel');
  await button(dialog, 'Share').click();
  await page.getByRole('radio', { name: 'By link' }).check();
  await expect(page.getByText('A restricted document cannot be shared by link.')).toBeVisible();
});
