import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Locator, type Page } from '@playwright/test';

async function expectNoViolations(page: Page, screen: string, within = 'html'): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    // Otherwise each run opens a second page, which only matters for frames of other origins.
    .setLegacyMode()
    .include(within)
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'])
    .analyze();
  expect
    .soft(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      screen,
    )
    .toEqual([]);
}

export async function audit(page: Page, screen: string, lastToLoad: string | RegExp): Promise<void> {
  await expect(page.getByText(lastToLoad).filter({ visible: true }).last()).toBeVisible();
  await expectNoViolations(page, screen);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), screen)
    .toBe(page.viewportSize()?.width);
}

/** Light at 360 px, then dark at 1,280 px, where it leaves the page. */
export async function auditDialog(dialog: Locator, name: string): Promise<void> {
  const page = dialog.page();
  for (const [theme, width] of [
    ['light', 360],
    ['dark', 1280],
  ] as const) {
    await page.setViewportSize({ width, height: 800 });
    const id = await dialog.evaluate(async (element, chosen) => {
      document.documentElement.dataset.theme = chosen;
      await Promise.allSettled(element.getAnimations().map(({ finished }) => finished));
      return element.id;
    }, theme);
    await expectNoViolations(page, `${name}, ${theme}`, `[id="${id}"]`);
    const overflow = await dialog.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);
    expect.soft(overflow, `${name} fits ${width} px`).toBe(0);
    const shots = process.env.UPHELD_SCREENSHOTS;
    if (shots)
      await page.screenshot({ path: `${shots}/dialog-${name.replaceAll(/\W+/g, '_')}-${width}.png` });
  }
}
