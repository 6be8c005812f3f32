import { expect, test } from 'vitest';
import { announcement } from './announcements';
import { eventsBetween } from './events';
import { snapshotsSeen, type Viewing } from '../../testing/stage';
import { speakInTest } from '../../testing/texts';

function heard(staging: Viewing, language: 'en' | 'nb' = 'en') {
  const snapshots = snapshotsSeen(staging);
  speakInTest(language);
  return snapshots
    .slice(1)
    .map((after, index) => announcement(eventsBetween(snapshots[index], after), after));
}

const oneCard = {
  names: ['Kari', 'Ola'],
  rules: { peak: 1, ladder: 'up' },
  hands: ['QH', 'TH'],
  bids: [1, 0],
} as const;

test('a whole round is told in English, with the cards in words', () => {
  expect(heard(oneCard)).toEqual([
    'Round 1, 1 card. Ola deals. No trump. You hold: queen of hearts. Your turn to bid.',
    'Your bid is sealed.',
    'Ola has bid. One, two, three!',
    'You bid 1. Ola bids 0. 1 bid on 1 trick: the bids add up. You must change your bid.',
    'Choose a new bid.',
    'You change from 1 to 0. Your turn to lead.',
    'You play the queen of hearts.',
    'Ola plays the ten of hearts. You take the trick.',
    'You bid 0 and took 1. Points: 0, total 0. Ola made the bid of 0. Points: 10, total 10.',
    'The game is over. Ola wins with 10 points.',
  ]);
});

test('the other seat hears it in Norwegian', () => {
  expect(heard({ ...oneCard, viewer: 1 }, 'nb').filter(Boolean)).toEqual([
    'Runde 1, 1 kort. Du er giver. Uten trumf. Du har: hjerter ti. Det er din tur til å melde.',
    'Kari har meldt.',
    'Du har meldt. En, to, tre!',
    'Kari melder 1. Du melder 0. 1 meldt på 1 stikk: summen går opp. Kari må melde om.',
    'Kari endrer fra 1 til 0.',
    'Kari spiller hjerter dame. Din tur. Det er spilt ut hjerter.',
    'Du spiller hjerter ti. Kari tar stikket.',
    'Kari meldte 0 og tok 1. Det gir 0 poeng, 0 i alt. Du traff på 0 og får 10 poeng, 10 i alt.',
    'Spillet er slutt. Ola vant og endte på 10 poeng.',
  ]);
});

test('in a forehead round you hear the other cards, and the display hears none', () => {
  const forehead = { ...oneCard, rules: { ...oneCard.rules, forehead: true } };
  expect(heard(forehead)[0]).toBe(
    'Round 1, 1 card. Ola deals. No trump. Ola holds the ten of hearts. Your turn to bid.',
  );
  expect(heard({ ...forehead, viewer: null })[0]).toBe('Round 1, 1 card. Ola deals. No trump.');
});

test('the turned card is named', () => {
  const [deal] = heard({ names: ['Kari', 'Ola'], rules: { trump: 'drawn' }, rounds: 1 });
  expect(deal).toMatch(/The turned card is the \w+ of (\w+)\. \1 are trump\./i);
});

test('a shared first place names everyone in it', () => {
  const shared = { ...oneCard, rules: { ...oneCard.rules, hook: 'none' }, bids: [0, 1] } as const;
  expect(heard(shared).at(-1)).toBe('The game is over. Kari and Ola share first place with 0 points.');
});

test('a name is said as typed, and one written right to left cannot turn the sentence around', () => {
  expect(heard({ ...oneCard, names: ['Kari', '<b>{n} | @:x'] })[0]).toContain('<b>{n} | @:x deals.');
  expect(heard({ ...oneCard, names: ['Kari', 'محمد'] })[0]).toContain('\u2068محمد\u2069 deals.');
});
