import { buildSheet, suitOf, type Choice } from '../../shared/engine';
import type { Snapshot } from '../../shared/protocol';
import { cardNames, type Translate } from '../components/cards/card-names';
import { roundOf, type TableEvent } from './events';
import { about, nameOf, sumSentence } from './wording';

function dealSentences(snapshot: Snapshot, t: Translate): string[] {
  const round = roundOf(snapshot);
  if (!round) return [];
  const { cardName, trumpName } = cardNames(t);
  const dealt = snapshot.game?.round;
  const said = [
    t('events.round', { round: round.index + 1, cards: t('events.cards', {}, round.cards) }),
    about(snapshot, round.dealer, t, 'deals'),
  ];
  if (dealt?.turned) said.push(t('events.turned', { card: cardName(dealt.turned) }));
  if (round.trump !== 'drawn') said.push(`${trumpName(round.trump)}.`);
  if (dealt?.hand.length) said.push(t('events.yourCards', { cards: dealt.hand.map(cardName).join(', ') }));
  dealt?.foreheads?.forEach((card, player) => {
    if (card) said.push(t('events.forehead', { name: nameOf(snapshot, player), card: cardName(card) }));
  });
  return said;
}

/** The bids as they were shown, so a bid that has since been changed is told as it was. */
function revealSentences(snapshot: Snapshot, t: Translate): string[] {
  const round = roundOf(snapshot);
  if (!round) return [];
  const bids = round.bids.map((bid, player) => (round.changed?.player === player ? round.changed.from : bid));
  const each = bids.flatMap((bid, player) =>
    bid === null ? [] : about(snapshot, player, t, 'bid', { bid }),
  );
  return [...(snapshot.table.rules.bidding === 'together' ? each : []), sumSentence({ ...round, bids }, t)];
}

function scoreSentences(snapshot: Snapshot, index: number, t: Translate): string[] {
  const { game, pad, table, players } = snapshot;
  const { rows } = buildSheet(
    table.rules.scoring,
    players.length,
    (game ?? pad)?.results ?? [],
    pad?.adjustments,
  );
  return (rows[index]?.cells ?? []).flatMap((cell, player) =>
    cell ? about(snapshot, player, t, cell.hit ? 'hit' : 'miss', cell) : [],
  );
}

function endSentence(snapshot: Snapshot, t: Translate): string {
  const { places = [], totals = [] } = snapshot.game ?? snapshot.pad ?? {};
  const names = places.flatMap((place, player) => (place === 1 ? nameOf(snapshot, player) : []));
  return t('events.finished', { names: names.join(', '), points: totals[places.indexOf(1)] }, names.length);
}

function turnSentence(snapshot: Snapshot, { kind }: Choice, t: Translate): string {
  const led = snapshot.game?.round?.trick[0];
  if (kind !== 'card' || !led) return t(`events.turn.${kind}`);
  return t('events.turn.follow', { suit: cardNames(t).suitName(suitOf(led)) });
}

function sentencesOf(event: TableEvent, snapshot: Snapshot, t: Translate): string[] {
  switch (event.type) {
    case 'joined':
    case 'left':
      return [t(`events.${event.type}`, { name: event.name })];
    case 'away':
    case 'back':
      if (event.player === snapshot.you.player) return [];
      return [t(`events.${event.type}`, { name: nameOf(snapshot, event.player) })];
    case 'paused':
    case 'resumed':
    case 'count':
      return [t(`events.${event.type}`)];
    case 'deal':
      return dealSentences(snapshot, t);
    case 'trump':
      return [`${cardNames(t).trumpName(event.trump)}.`];
    case 'sealed':
    case 'bid':
    case 'must-change':
    case 'changed':
    case 'trick':
      return [about(snapshot, event.player, t, event.type, event)];
    case 'card':
      return [about(snapshot, event.player, t, 'card', { card: cardNames(t).cardName(event.card) })];
    case 'reveal':
      return revealSentences(snapshot, t);
    case 'sweep':
      return [];
    case 'round':
      return scoreSentences(snapshot, event.index, t);
    case 'finished':
      return [endSentence(snapshot, t)];
    case 'turn':
      return [turnSentence(snapshot, event.choice, t)];
  }
}

/** What a screen reader says of the events that led to this snapshot. Empty when there is nothing to say. */
export function announcement(events: readonly TableEvent[], snapshot: Snapshot, t: Translate): string {
  return events.flatMap((event) => sentencesOf(event, snapshot, t)).join(' ');
}
