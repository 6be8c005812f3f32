import { padViewFor, planAsDealt, viewFor, type Rules } from '../engine';
import { PROTOCOL, PROTOCOLS_SPOKEN } from '../protocol';
import { canTellInProtocol1 } from '../protocol/version-1';
import type { GameRecord } from '../record';
import type { Player } from './state';
import type { Viewer } from './viewer';

/** The protocols in which this game can be told, or in the lobby these rules. */
export function protocolsFor(rules: Rules, record: GameRecord | null): readonly number[] {
  const game = record?.mode === 'cards' ? viewFor(record.game, null) : null;
  const pad = record?.mode === 'pad' ? padViewFor(record.game, null) : null;
  const plan = record?.mode === 'cards' ? planAsDealt(record.game) : (pad?.plan ?? []);
  return canTellInProtocol1({ rules, plan, game, pad }) ? PROTOCOLS_SPOKEN : [PROTOCOL];
}

/** Knows who sits at the table with an older app, also while it sleeps, so that none is shut out unasked. */
export class OldClients {
  private readonly tokens = new Set<string>();
  private asksFirst = false;

  note(viewers: Iterable<Viewer>): void {
    for (const { token, playerId, link } of viewers) {
      if (token === undefined || playerId === null) continue;
      if (link.protocol < PROTOCOL) this.tokens.add(token);
      else this.tokens.delete(token);
    }
  }

  among(players: readonly Player[]): Player[] {
    return players.filter(({ token }) => token !== null && this.tokens.has(token));
  }

  /** Runs a manager's step, in which `refuses` holds. The table's own steps and the players' moves never wait. */
  askingFirst<Outcome>(step: () => Outcome): Outcome {
    this.asksFirst = true;
    try {
      return step();
    } finally {
      this.asksFirst = false;
    }
  }

  /** Whether going from one state of the table to the next needs a yes that has not been given. */
  refuses(
    players: readonly Player[],
    from: [Rules, GameRecord | null],
    to: [Rules, GameRecord | null],
  ): boolean {
    if (!this.asksFirst || this.among(players).length === 0) return false;
    return protocolsFor(...to).length < protocolsFor(...from).length;
  }
}
