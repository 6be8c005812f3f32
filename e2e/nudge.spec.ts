import { expect, test } from './support/fixtures';
import { settle, SIZES } from './support/layout';
import { PHONE } from './support/phone';

test('after a long wait the awaited phone stirs once, and the TV shows the name larger @long', async ({
  stage,
  device,
}) => {
  const game = await stage({ names: ['Kari', 'Ola', 'Åse'], rules: { ladder: 'down', peak: 3 } });
  await game.playTo('lead');
  const tv = await game.open(await device('about:blank', { viewport: SIZES.smallTv }), 'display');
  const phones = [];
  for (const seat of [0, 1]) {
    const phone = await game.open(await device('about:blank', PHONE), seat);
    await phone.getByRole('heading', { level: 1 }).tap();
    await phone.evaluate(() => {
      navigator.vibrate = () =>
        Boolean((document.body.dataset.stirs = `${document.body.dataset.stirs ?? ''}!`));
    });
    phones.push(phone.locator('body'));
  }
  const nameHeight = async () => {
    await settle(tv);
    return (await tv.locator('[data-player="0"] .seat-name').boundingBox())!.height;
  };
  const usual = await nameHeight();

  await expect(tv.locator('.is-nudged')).toContainText('Kari', { timeout: 40_000 });
  expect(await nameHeight()).toBeGreaterThan(1.2 * usual);
  await tv.screenshot({ path: test.info().outputPath('nudged.png') });
  await expect(phones[0]!).toHaveAttribute('data-stirs', '!', { timeout: 20_000 });
  await expect(phones[1]!.locator('.is-nudged')).toContainText('Kari', { timeout: 20_000 });
  await expect(phones[1]!).not.toHaveAttribute('data-stirs');

  await game.show('last-card');
  await expect(tv.locator('.is-nudged')).toHaveCount(0);
});
