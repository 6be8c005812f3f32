import { viewFor, type Card, type Game } from '../engine';
import { paceFactor, waitMs, type Prompt } from '../protocol';
import { asDealt, type StandInMark } from '../record';
import { makeMove } from './moves';
import type { TableContext } from './context';
import { DEFAULT_BOT_LEVEL } from './seats';
import { earlierBotCard } from './take-backs';

/** Bots seal their bids one after another, as people do. */
const SEALING_GAP_MS = 150;

interface Turn {
  readonly prompt: string;
  readonly cancelWait: () => void;
}

/** Makes the moves of bots and stand-ins. */
export class BotSeats {
  private readonly turns = new Map<number, Turn>();

  /** `change` makes a change, and then shows the table to everyone. */
  constructor(
    private readonly table: TableContext,
    private readonly change: (make: () => void) => void,
  ) {}

  /** Starts the turns that have come, and drops those that have gone. */
  sync(): void {
    const { record, players } = this.table;
    const game = asDealt(record)?.game;
    for (const [seat, turn] of this.turns) {
      if (game && this.promptForBot(game, seat)?.id === turn.prompt) continue;
      turn.cancelWait();
      this.turns.delete(seat);
    }
    for (const seat of players.keys()) {
      const prompt = game && !this.turns.has(seat) && this.promptForBot(game, seat);
      if (prompt) this.takeTurn(game, seat, prompt);
    }
  }

  stop(): void {
    for (const turn of this.turns.values()) turn.cancelWait();
    this.turns.clear();
  }

  private promptForBot({ round }: Game, seat: number): Prompt | null {
    const player = this.table.players[seat];
    const hasSealed = round?.phase === 'bidding' && round.sealed[seat] !== null;
    return (player?.kind === 'bot' || player?.standIn) && !hasSealed ? this.table.promptFor(seat) : null;
  }

  /** The bot thinks while it waits, and the wait is the same for every move, so a hard choice does not show. */
  private takeTurn(game: Game, seat: number, { id, choice }: Prompt): void {
    const { ports, state, players } = this.table;
    const level = players[seat]?.level ?? DEFAULT_BOT_LEVEL;
    const record = asDealt(this.table.record);
    const earlier = record ? earlierBotCard(record) : undefined;
    const thought =
      choice.kind === 'forehead-card' ? null : (earlier ?? ports.thinker.move(viewFor(game, seat), level));
    const gap = choice.kind === 'bid' && game.rules.bidding === 'together' ? seat * SEALING_GAP_MS : 0;

    const move = (chosen: number | Card | null): void => {
      if (this.turns.get(seat) !== turn) return;
      this.turns.delete(seat);
      this.change(() => {
        const mark: StandInMark = this.table.players[seat]?.standIn ? { standIn: true } : {};
        const error = makeMove(this.table, seat, id, chosen, mark);
        if (!error || error === 'cannot-save' || !('options' in choice)) return;
        ports.log(`A bot's move was refused: ${error}`);
        makeMove(this.table, seat, id, choice.options[0] ?? null, mark);
      });
    };
    const cancelWait = ports.clock.after(waitMs('bot', state.pace) + gap * paceFactor(state.pace), () => {
      Promise.resolve(thought)
        .then(move)
        .catch((error: unknown) => ports.log(`A bot's move failed: ${String(error)}`));
    });
    const turn = { prompt: id, cancelWait };
    this.turns.set(seat, turn);
  }
}
