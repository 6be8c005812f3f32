import { at, type Sheet } from '../../shared/engine';
import type { SheetPlayer } from '../components/sheet/sheet-layout';

/** Those who share a place. */
export interface Placing {
  readonly place: number;
  readonly total: number;
  readonly players: readonly SheetPlayer[];
}

const PODIUM_PLACES = 3;

/** The best first. */
export function placings({ places, totals }: Sheet, players: readonly SheetPlayer[]): Placing[] {
  return [...new Set(places)]
    .sort((a, b) => a - b)
    .map((place) => ({
      place,
      total: at(totals, places.indexOf(place)),
      players: players.filter((_, player) => places[player] === place),
    }));
}

export function isOnPodium({ place }: Placing): boolean {
  return place <= PODIUM_PLACES;
}
