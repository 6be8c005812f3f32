import { suitOf, type Choice } from '../../shared/engine';
import { roundOf, type Snapshot } from '../../shared/protocol';
import { namesText } from '../components/base/names';
import { cardName, suitName, trumpName } from '../components/cards/card-names';
import { sheetOfSnapshot } from '../components/sheet/table-sheet';
import { i18n } from '../i18n';
import type { TableEvent } from './events';
import { takenBackSentence } from './taken-back';
import { about, nameOf, sumSentence } from './wording';

const { t } = i18n.global;

function dealSentences(snapshot: Snapshot): string[] {
  const round = roundOf(snapshot);
  if (!round) return [];
  const dealt = snapshot.game?.round;
  const said = [
    t('events.round', { round: round.index + 1, cards: t('common.cards', round.cards) }),
    about(snapshot, round.dealer, 'deals'),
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
function revealSentences(snapshot: Snapshot): string[] {
  const round = roundOf(snapshot);
  if (!round) return [];
  const bids = round.bids.map((bid, player) => (round.changed?.player === player ? round.changed.from : bid));
  const each = bids.flatMap((bid, player) => (bid === null ? [] : about(snapshot, player, 'bid', { bid })));
  return [...(snapshot.table.rules.bidding === 'together' ? each : []), sumSentence({ ...round, bids })];
}

function scoreSentences(snapshot: Snapshot, index: number): string[] {
  const { rows } = sheetOfSnapshot(snapshot).sheet;
  return (rows[index]?.cells ?? []).flatMap((cell, player) =>
    cell ? about(snapshot, player, cell.hit ? 'hit' : 'miss', cell) : [],
  );
}

function endSentence(snapshot: Snapshot): string {
  const { totals = [] } = snapshot.game ?? snapshot.pad ?? {};
  const winners = snapshot.players.filter((_, player) => snapshot.result?.winners.includes(player));
  if (winners.length === 0) return t('events.ended');
  return t(
    'events.finished',
    { names: namesText(winners), points: totals[snapshot.result?.winners[0] ?? 0] },
    winners.length,
  );
}

function turnSentence(snapshot: Snapshot, { kind }: Choice): string {
  const led = snapshot.game?.round?.trick[0];
  if (kind !== 'card' || !led) return t(`events.turn.${kind}`);
  return t('events.turn.follow', { suit: suitName(suitOf(led)) });
}

function sentencesOf(event: TableEvent, snapshot: Snapshot): string[] {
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
      return dealSentences(snapshot);
    case 'trump':
      return [`${trumpName(event.trump)}.`];
    case 'sealed':
    case 'bid':
    case 'must-change':
    case 'changed':
    case 'trick':
      return [about(snapshot, event.player, event.type, event)];
    case 'bust':
      // After the last trick, the score says it.
      return snapshot.game?.round?.phase === 'playing' ? [about(snapshot, event.player, 'bust')] : [];
    case 'card':
      return [about(snapshot, event.player, 'card', { card: cardName(event.card) })];
    case 'take-back':
      return [takenBackSentence(snapshot, event)];
    case 'reveal':
      return revealSentences(snapshot);
    case 'sweep':
      return [];
    case 'round':
      return scoreSentences(snapshot, event.index);
    case 'finished':
      return [endSentence(snapshot)];
    case 'turn':
      return [turnSentence(snapshot, event.choice)];
  }
}

/** What a screen reader says of the events that led to this snapshot. Empty when there is nothing to say. */
export function announcement(events: readonly TableEvent[], snapshot: Snapshot): string {
  return events.flatMap((event) => sentencesOf(event, snapshot)).join(' ');
}
