import { defineStore } from 'pinia';
import { computed, ref, shallowRef, type Ref } from 'vue';
import type { Face, PlayerInfo, Request, Snapshot } from '../../shared/protocol';
import { disableTappedButtonUntil } from '../components/base/double-tap';
import { awaitOpenTable } from '../connection/await-host';
import { isAboutCode, type Bye } from '../connection/bye';
import { openConnection, type Connection } from '../connection/connection';
import { identityAt, type Identity, type Target } from '../connection/identity';
import { transportsTo } from '../connection/transports';
import { NO_CONNECTION, type RequestResult } from '../connection/outbox';
import { createPendingClaim, type PendingClaim } from '../connection/pending-claim';
import { deviceStorage, tabStorage } from '../connection/storage';
import { i18n } from '../i18n';
import { useToastsStore } from './toasts';

export type { RequestResult, Target };

/** `ended` waits for the user, and `bye` says why. */
export type Status = 'idle' | 'connecting' | 'connected' | 'reconnecting' | 'ended';

/** A table in the page itself, which the hand plays at while the real one waits. */
export interface Practice {
  readonly snapshot: Readonly<Ref<Snapshot | null>>;
  request(request: Request): Promise<RequestResult>;
}

export const useTableStore = defineStore('table', () => {
  const toasts = useToastsStore();
  /** Kept while reconnecting, so that the table stays on screen. */
  const snapshot = shallowRef<Snapshot | null>(null);
  const target = shallowRef<Target | null>(null);
  const status = ref<Status>('idle');
  const bye = shallowRef<Bye | null>(null);
  let connection: Connection | null = null;
  let claim: PendingClaim | null = null;
  let stopAwaitingOpenTable = (): void => {};
  let ownIdentity: Identity | null = null;

  /** The player whose seat this window holds. */
  const me = computed<PlayerInfo | null>(
    () => snapshot.value?.players[snapshot.value.you.player ?? -1] ?? null,
  );

  const practice = shallowRef<Practice | null>(null);
  /** The table that this window's bids and cards go to. */
  const inHand = computed(() => (practice.value ? practice.value.snapshot.value : snapshot.value));
  const canMove = computed(() => practice.value !== null || status.value === 'connected');

  function practiseAt(other: Practice | null): void {
    practice.value = other;
  }

  /** The desktop app shows the table in another window. */
  const hasDisplayWindow = ref(false);
  /** A table display, or else the host's window where it holds no hand. */
  const speaksForRoom = computed(() => {
    const onlyRunsTable = snapshot.value?.you.isHost === true && me.value === null;
    return target.value?.role === 'display' || (onlyRunsTable && !hasDisplayWindow.value);
  });

  function disconnect(): void {
    stopAwaitingOpenTable();
    connection?.close();
    connection = null;
    snapshot.value = target.value = bye.value = null;
    status.value = 'idle';
  }

  function connect(to: Target): void {
    disconnect();
    const identity = identityAt(to, { device: deviceStorage, tab: tabStorage, pageOrigin: location.origin });
    ownIdentity = identity;
    target.value = to;
    status.value = 'connecting';
    claim = createPendingClaim({
      askAgain: (again) => void request(again),
      seatIsGone: () => toasts.show(i18n.global.t('events.seatIsGone'), 'problem'),
    });
    connection = openConnection(transportsTo(to.origin), {
      hello: () => identity.hello(),
      seated: (token) => identity.seated(token),
      snapshot(next) {
        identity.saw(next);
        stopAwaitingOpenTable();
        claim?.saw(next, status.value === 'reconnecting');
        const code = next.table.code ?? undefined;
        if (code !== target.value?.code) target.value = { ...to, code };
        snapshot.value = next;
        status.value = 'connected';
        bye.value = null;
      },
      broken(reason, retrying) {
        if (reason?.reason === 'removed') identity.forgetToken();
        if (!retrying) snapshot.value = null;
        stopAwaitingOpenTable();
        // Nobody need get up and type on the TV when the table is opened again.
        if (isAboutCode(reason))
          stopAwaitingOpenTable = awaitOpenTable(to.origin, () => reconnect({ code: undefined }));
        bye.value = reason;
        status.value = !retrying ? 'ended' : snapshot.value ? 'reconnecting' : 'connecting';
      },
    });
  }

  /** Connects to the same table again, perhaps in another role or with another code. */
  function reconnect(changes: Partial<Target> = {}): void {
    if (target.value) connect({ ...target.value, ...changes });
  }

  /** Never rejects. A refusal is shown unless `quiet`, or unless it only means that a copy came first. */
  async function request(message: Request, { quiet = false } = {}): Promise<RequestResult> {
    if (practice.value && 'prompt' in message) return practice.value.request(message);
    const asked = connection;
    claim?.asked(message);
    const answer = asked ? await disableTappedButtonUntil(asked.request(message)) : NO_CONNECTION;
    const isWorthTelling =
      asked === connection && status.value !== 'ended' && answer.error !== 'stale-prompt';
    if (answer.error && isWorthTelling && !quiet)
      toasts.show(i18n.global.t(`errors.${answer.error}`), 'problem');
    return answer;
  }

  /** A refusal is left to the form. */
  async function join(name: string, face?: Face): Promise<RequestResult> {
    const identity = ownIdentity;
    const answer = await request(
      { type: 'join', name, face, token: identity?.proposeToken() },
      { quiet: true },
    );
    if (answer.error !== 'no-connection') identity?.withdrawProposal();
    return answer;
  }

  function wake(): void {
    connection?.wake();
  }

  return {
    snapshot,
    target,
    status,
    bye,
    me,
    inHand,
    canMove,
    hasDisplayWindow,
    speaksForRoom,
    connect,
    reconnect,
    disconnect,
    request,
    join,
    wake,
    practiseAt,
  };
});
