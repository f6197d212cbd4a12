import { expect, type Locator, type Page } from '@playwright/test';

const MOST_PRESSES = 120;

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** Presses Tab until the control has the focus, which must then show, on the screen and under nothing else. */
export async function tabTo(control: Locator): Promise<void> {
  await expect(control).toBeVisible();
  await expect(control).toBeEnabled();
  for (let presses = 0; !(await control.evaluate((each) => each === document.activeElement)); presses++) {
    expect(presses, `Tab reaches ${control}`).toBeLessThan(MOST_PRESSES);
    await control.page().keyboard.press('Tab');
  }
  const look = (): Promise<object> =>
    control.evaluate((element) => {
      // A hidden input is drawn by its label.
      const drawn = [element, element.closest('label') ?? element];
      const { x, y, width, height } = (drawn[1] as Element).getBoundingClientRect();
      const onTop = document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 12));
      return {
        marked: drawn.some((each) => getComputedStyle(each).outlineStyle !== 'none'),
        inView: drawn.some((each) => each.contains(onTop)),
      };
    });
  await expect
    .poll(look, { message: `The focus shows on ${control}` })
    .toEqual({ marked: true, inView: true });
}

export async function activate(control: Locator, key = 'Enter'): Promise<void> {
  await tabTo(control);
  await control.page().keyboard.press(key);
}

export async function typeIn(field: Locator, text: string): Promise<void> {
  await tabTo(field);
  await field.page().keyboard.type(text);
}
