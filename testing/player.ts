import { quickMove } from '../shared/bots';
import { STANDARD_RULES, type Rules } from '../shared/engine';
import { parseHostMessage } from '../shared/protocol';
import type { ByeReason, HostMessage, Request, Snapshot } from '../shared/protocol';

export type Condition = (snapshot: Snapshot) => unknown;

/** The answer that a sensible player gives to the snapshot's prompt. */
export function answerTo({ prompt, game }: Snapshot): Request {
  const { id, choice } = prompt!;
  if (choice.kind === 'forehead-card') return { type: 'play', prompt: id };
  const move = game ? quickMove(game) : choice.options[0]!;
  return typeof move === 'number'
    ? { type: 'bid', prompt: id, bid: move }
    : { type: 'play', prompt: id, card: move };
}

/** Takes back what this viewer is offered: their own card, or else as a manager the last one. */
export function takeBackOffered({ takeBack, manage }: Snapshot): Request | undefined {
  const offer = takeBack ?? manage?.takeBack;
  return offer && { type: 'take-back', play: offer.id };
}

/** Whether the table waits for this viewer. A sealed bid has a prompt too, to change it. */
export function mustAct({ prompt, game, pad }: Snapshot): boolean {
  const round = game?.round ?? pad?.round;
  return prompt !== null && !(round?.phase === 'bidding' && round.sealedBid !== null);
}

/** What a manager sends to start with these changes to the standard rules. The last seat deals, so the first leads. */
export function requestsToStart({ players }: Snapshot, rules: Partial<Rules>): Request[] {
  return [
    { type: 'set-rules', rules: { ...STANDARD_RULES, ...rules } },
    { type: 'set-dealer', player: players.at(-1)!.id },
    { type: 'start' },
  ];
}

/**
 * A scripted player, display or manager, which checks every message against the protocol.
 * Its wire is a WebSocket (`Client`) or a call in memory (`Visitor`).
 */
export abstract class Player {
  snapshot!: Snapshot;
  token: string | undefined;
  bye: ByeReason | undefined;
  /** Every message as it came. */
  readonly texts: string[] = [];
  private readonly watchers = new Set<(snapshot: Snapshot) => void>();

  abstract ask(request: Request): unknown;

  /** Throws on a refusal. */
  abstract send(request: Request): unknown;

  get id(): string {
    return this.snapshot.players[this.snapshot.you.player!]!.id;
  }

  answer(): Request {
    return answerTo(this.snapshot);
  }

  watch(watcher: (snapshot: Snapshot) => void): () => void {
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  /** The first snapshot, from the current one on, that meets the condition. */
  until(condition: Condition): Promise<Snapshot> {
    if (this.snapshot && condition(this.snapshot)) return Promise.resolve(this.snapshot);
    return new Promise((resolve) => {
      const stop = this.watch((snapshot) => {
        if (!condition(snapshot)) return;
        stop();
        resolve(snapshot);
      });
    });
  }

  /** Waits for this seat's turn, and makes a sensible move. */
  async move(): Promise<void> {
    await this.send(answerTo(await this.until(mustAct)));
  }

  /** Moves by itself whenever `when` holds, at once or after `pauseMs`. Returns the way to stop. */
  autoplay({ when = () => true, pauseMs = 0 }: { when?: Condition; pauseMs?: number } = {}): () => void {
    let answered = '';
    const play = (snapshot: Snapshot) => {
      if (!snapshot.prompt) answered = '';
      if (!mustAct(snapshot) || snapshot.prompt!.id === answered || !when(snapshot)) return;
      answered = snapshot.prompt!.id;
      const answer = () => void Promise.resolve(this.ask(answerTo(snapshot))).catch(() => {});
      if (pauseMs > 0) setTimeout(answer, pauseMs);
      // A table in memory is still showing itself to the others.
      else queueMicrotask(answer);
    };
    play(this.snapshot);
    return this.watch(play);
  }

  protected receive(text: string): HostMessage {
    const message = parseHostMessage(text);
    if (!message || message.type === 'unknown') throw new Error(`The host broke the protocol: ${text}`);
    this.texts.push(text);
    if (message.type === 'seated') this.token = message.token;
    if (message.type === 'bye') this.bye = message.reason;
    if (message.type === 'snapshot') {
      this.snapshot = message;
      for (const watcher of [...this.watchers]) watcher(message);
    }
    return message;
  }
}
