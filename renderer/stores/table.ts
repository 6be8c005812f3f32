import { replaceEqualDeep } from '@tanstack/query-core';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, type Ref } from 'vue';
import type { Face, PlayerInfo, Request, RequestOf, Snapshot } from '../../shared/protocol';
import { disableTappedButtonUntil } from '../components/base/double-tap';
import { awaitOpenTable } from '../connection/await-host';
import { isAboutCode, type Bye } from '../connection/bye';
import { Device, type DevicePorts, type DeviceView } from '../connection/device';
import type { Target } from '../connection/identity';
import { NO_CONNECTION, type RequestResult } from '../connection/outbox';
import type { Status } from '../connection/seat-connection';
import { deviceStorage, tabStorage } from '../connection/storage';
import { transportsTo } from '../connection/transports';
import { i18n } from '../i18n';
import { useSeatMovesStore } from './seat-moves';
import { useToastsStore } from './toasts';

export type { RequestResult, Status, Target };

/** A table in the page itself, which the hand plays at while the real one waits. */
export interface Practice {
  readonly snapshot: Readonly<Ref<Snapshot | null>>;
  request(request: Request): Promise<RequestResult>;
}

export const useTableStore = defineStore('table', () => {
  const toasts = useToastsStore();
  const seatMoves = useSeatMovesStore();
  /** Kept while reconnecting, so that the table stays on screen. */
  const snapshot = shallowRef<Snapshot | null>(null);
  const target = shallowRef<Target | null>(null);
  const status = ref<Status>('idle');
  const bye = shallowRef<Bye | null>(null);
  let device: Device | null = null;
  let stopAwaitingOpenTable = (): void => {};

  /** Everyone who plays on this device. `snapshot` is the view of the one whom it is turned to. */
  const people = shallowRef<readonly PlayerInfo[]>([]);
  const isShared = computed(() => people.value.length > 1);
  /** Then `snapshot` holds no card and no sealed bid. */
  const isCovered = ref(false);
  /** A request for one more seat on this device, while it waits for a yes. */
  const asking = shallowRef<DeviceView['asking']>(null);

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
    device?.close();
    device = null;
    snapshot.value = target.value = bye.value = asking.value = null;
    people.value = [];
    isCovered.value = false;
    status.value = 'idle';
  }

  function show(view: DeviceView): void {
    // A spare phone whose loan is over has nothing to decide.
    if (view.bye?.seatMove?.kind === 'returned') return reconnect();
    const to = target.value;
    const code = view.snapshot?.table.code ?? undefined;
    if (to && view.snapshot && code !== to.code) target.value = { ...to, code };
    stopAwaitingOpenTable();
    // Nobody need get up and type on the TV when the table is opened again.
    if (to && isAboutCode(view.bye))
      stopAwaitingOpenTable = awaitOpenTable(to.origin, () => reconnect({ code: undefined }));
    // A shared device's view is made anew for every message on any of its connections.
    const isPutTogether = view.isCovered || view.snapshot?.you.sharesDevice !== undefined;
    snapshot.value = isPutTogether ? replaceEqualDeep(snapshot.value, view.snapshot) : view.snapshot;
    people.value = replaceEqualDeep(people.value, view.people);
    isCovered.value = view.isCovered;
    asking.value = view.asking;
    status.value = view.status;
    bye.value = view.bye;
  }

  const claimFailed: DevicePorts['claimFailed'] = (error) => {
    const { t } = i18n.global;
    if (error === 'refused') toasts.show(t('join.claim.refused'), 'problem');
    else toasts.show(error === 'seat-is-gone' ? t('events.seatIsGone') : t(`errors.${error}`), 'problem');
  };

  function connect(to: Target): void {
    disconnect();
    target.value = to;
    status.value = 'connecting';
    device = new Device(to, {
      device: deviceStorage,
      tab: tabStorage,
      pageOrigin: location.origin,
      transports: transportsTo(to.origin),
      show,
      claimFailed,
      seatMoves: seatMoves.see,
      lostToOtherTab: seatMoves.tellOtherTabs,
    });
  }

  /** Connects to the same table again, perhaps in another role or with another code. */
  function reconnect(changes: Partial<Target> = {}): void {
    if (target.value) connect({ ...target.value, ...changes });
  }

  async function ask(send: (to: Device) => Promise<RequestResult>, quiet: boolean): Promise<RequestResult> {
    const asked = device;
    const answer = asked ? await disableTappedButtonUntil(send(asked)) : NO_CONNECTION;
    const isWorthTelling = asked === device && status.value !== 'ended' && answer.error !== 'stale-prompt';
    if (answer.error && isWorthTelling && !quiet)
      toasts.show(i18n.global.t(`errors.${answer.error}`), 'problem');
    return answer;
  }

  /** Never rejects. A refusal is shown unless `quiet`, or unless it only means that a copy came first. */
  function request(message: Request, { quiet = false } = {}): Promise<RequestResult> {
    if (practice.value && 'prompt' in message) return practice.value.request(message);
    return ask((to) => to.request(message), quiet);
  }

  /** A refusal is left to the form. */
  function join(name: string, face?: Face): Promise<RequestResult> {
    return ask((to) => to.join(name, face), true);
  }

  /** Takes or asks for one more seat on this device. */
  function addPlayer(message: RequestOf<'join' | 'claim'>, { quiet = false } = {}): Promise<RequestResult> {
    return ask((to) => to.addPlayer(message), quiet);
  }

  return {
    snapshot,
    target,
    status,
    bye,
    me,
    people,
    isShared,
    isCovered,
    asking,
    inHand,
    canMove,
    hasDisplayWindow,
    speaksForRoom,
    connect,
    reconnect,
    disconnect,
    request,
    join,
    addPlayer,
    practiseAt,
    wake: (): void => device?.wake(),
    cancelAsking: (): void => device?.cancelAsking(),
    turnTo: (playerId: string): void => device?.turnTo(playerId),
    cover: (): void => device?.cover(),
    uncover: (): void => device?.uncover(),
    viewOf: (playerId: string): Snapshot | null => device?.viewOf(playerId) ?? null,
  };
});
