// @vitest-environment happy-dom
import { config } from '@vue/test-utils';
import { expect, onTestFinished, test } from 'vitest';
import { openPage, press, shown, textsIn } from '../../../testing/page';
import { StagedGame } from '../../../testing/stage';

const NAMES = ['Kari', 'Ola', 'Bestemor', 'Sindre', 'Åse', 'Ingebjørg', 'Tor', 'Liv'];
const staged = (players: number, rules = {}) =>
  new StagedGame({
    names: NAMES.slice(0, players),
    rules: { hands: [1, 1, 1, 4, 1, 1, 1], ...rules },
    pace: 'instant',
  });
const said = () => textsIn('.speech-bubble').map((text) => text.replace(/\p{Cf}/gu, ''));

/** Fills with the name of each component that is drawn again. */
function watchUpdates() {
  const updated: string[] = [];
  config.global.mixins.push({
    updated(this: { $options: { name?: string; __name?: string } }) {
      updated.push(this.$options.__name ?? this.$options.name ?? '');
    },
  });
  onTestFinished(() => void config.global.mixins.pop());
  return updated;
}

function wordsOnScreen() {
  const copy = document.querySelector('main')!.cloneNode(true) as Element;
  for (const hidden of copy.querySelectorAll('.visually-hidden, .is-idle')) hidden.remove();
  return copy.innerHTML.replace(/<!--.*?-->|<[^>]*>/gs, ' ').match(/[\p{L}\d]+/gu)!;
}

test('a card redraws its own seat, the next one and the one that it beats, in at most 25 changes', async () => {
  const updated = watchUpdates();
  const game = staged(5);
  await game.playTo('trick', 4);
  await game.playTo('lead');
  await openPage(game, 'display');
  const changes: MutationRecord[] = [];
  const observer = new MutationObserver((records) => changes.push(...records));
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  onTestFinished(() => observer.disconnect());

  for (let card = 1; card <= 5; card++) {
    updated.length = changes.length = 0;
    game.step();
    await shown();
    expect(document.querySelectorAll('.trick-card')).toHaveLength(card);
    expect(changes.length).toBeLessThanOrEqual(25);
    // The trick's last card also changes moods and tallies.
    if (card === 5) break;
    expect(updated).toContain('TableSeat');
    expect(updated.filter((name) => name === 'TableSeat').length).toBeLessThanOrEqual(3);
    expect(updated.filter((name) => /RoundHeader|TableButtons|PlayingCard|PlayerMark/.test(name))).toEqual(
      [],
    );
    expect(updated.length).toBeLessThanOrEqual(13);
  }
});

test('in mid-trick, five players take at most 40 words and numbers', async () => {
  const game = staged(5);
  await game.playTo('last-card', 4);
  await openPage(game, 'display');
  expect(wordsOnScreen()).toContain('Bestemor');
  expect(wordsOnScreen().length).toBeLessThanOrEqual(40);
});

test('eight players take at most 300 elements, in every scene', async () => {
  const game = staged(8);
  await game.playTo('bidding', 4);
  game.bids = [1, 1, 1, 1, 0, 0, 0, 0];
  await openPage(game, 'display');
  for (const scene of [
    'last-bid',
    'count',
    'reveal',
    'change',
    'lead',
    'last-card',
    'trick',
    'round',
  ] as const) {
    await game.playTo(scene);
    await shown();
    expect(document.querySelectorAll('body *').length, scene).toBeLessThanOrEqual(300);
  }
});

test('a bubble tells who must change, who leads and who takes a card back', async () => {
  const game = new StagedGame({
    names: ['Kari', 'Ola'],
    rules: { hands: [2] },
    hands: ['AS 2H', '2S 9H'],
    bids: [2, 0],
  });
  await game.playTo('change');
  await openPage(game, 'display');
  expect(said()).toEqual(['The bids add up! Kari must change']);
  game.bidFor(0, 1);
  await shown();
  expect([said(), textsIn('.round-sum')]).toEqual([['Kari leads'], ['1 bid on 2']]);
  game.sendFor(0, { type: 'play', prompt: game.seenBy(0).prompt!.id, card: 'AS' });
  await shown();
  expect(said()).toEqual([]);
  game.sendFor(0, { type: 'take-back', play: game.seenBy(0).takeBack!.id });
  await shown();
  expect(said()).toEqual(['Kari takes back the ace of spades.']);
});

test('one switch lays the display flat, with trump and the sum for both sides', async () => {
  const game = staged(4, { hook: 'none' });
  await game.playTo('reveal', 4);
  await openPage(game, 'display');
  const counts = () =>
    ['.round-trump', '.call-sum', '.round-table.is-flat'].map((part) => textsIn(part).length);
  expect(counts()).toEqual([1, 1, 0]);
  await press('Lying flat on the table');
  expect(counts()).toEqual([2, 2, 1]);
});
