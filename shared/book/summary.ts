import { at, unbalancedRounds, type Sheet } from '../engine';
import type { GameState, ListedGame, ListedPlayer } from '../protocol/book';
import { faceOf } from '../protocol/faces';
import { isRecordFinished, planOf, sheetOfRecord, type GameRecord } from '../record';

export interface PlayerSummary extends ListedPlayer {
  /** Both by hand size, from one card upwards. */
  readonly rounds: readonly number[];
  readonly hits: readonly number[];
  /** A miss with unknown tricks is neither. */
  readonly overbids: number;
  readonly underbids: number;
}

/** All that the list and the statistics need of a game. */
export interface GameSummary extends ListedGame {
  readonly players: readonly PlayerSummary[];
}

function stateOf(record: GameRecord, sheet: Sheet): GameState {
  if (!isRecordFinished(record)) return 'unfinished';
  return sheet.rows.length < planOf(record).length ? 'ended-early' : 'finished';
}

function summarisePlayer(record: GameRecord, sheet: Sheet, player: number): PlayerSummary {
  const played = sheet.rows.flatMap(({ result, cells }) => {
    const cell = cells[player];
    return cell ? [{ ...cell, cards: result.cards }] : [];
  });
  const bySize = Array.from({ length: Math.max(0, ...played.map(({ cards }) => cards)) }, (_, index) =>
    played.filter(({ cards }) => cards === index + 1),
  );
  const { name, bot, face, look = player } = at(record.players, player);
  return {
    name,
    face: faceOf({ name, face }, bot !== null),
    look,
    isBot: bot !== null,
    total: at(sheet.totals, player),
    place: at(sheet.places, player),
    rounds: bySize.map((cells) => cells.length),
    hits: bySize.map((cells) => cells.filter(({ hit }) => hit).length),
    overbids: played.filter(({ bid, tricks }) => tricks !== null && bid > tricks).length,
    underbids: played.filter(({ bid, tricks }) => tricks !== null && bid < tricks).length,
  };
}

export function summarise(record: GameRecord): GameSummary {
  const { id, title, startedAt, mode, rules, rulesName } = record.header;
  const sheet = sheetOfRecord(record);
  return {
    id,
    title,
    startedAt,
    mode,
    rules,
    ...(rulesName && { rulesName }),
    startedWith: record.game.startedWith,
    state: stateOf(record, sheet),
    roundsDone: sheet.rows.length,
    rounds: planOf(record).length,
    unbalanced: unbalancedRounds(sheet.rows.map(({ result }) => result)),
    players: record.players.map((_, player) => summarisePlayer(record, sheet, player)),
  };
}

/** Nobody has won a game that is still going, or one that was ended before its first score. */
export function isDecided({ state, roundsDone }: ListedGame): boolean {
  return state !== 'unfinished' && roundsDone > 0;
}

/** Those in first place, whether or not the game is decided. */
export function leadersOf({ players, roundsDone }: ListedGame): ListedPlayer[] {
  return roundsDone === 0 ? [] : players.filter(({ place }) => place === 1);
}
