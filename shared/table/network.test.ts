import { describe, expect, test } from 'vitest';
import type { LocalNetwork } from './ports';
import { newTableState, tableStateSchema } from './state';
import { MemoryStore, TestTable } from '../../testing/table';

const WIFI = { name: 'Hytta', password: 'fjellvettregel' };
const heardPassword = ({ messages }: { messages: unknown }) =>
  JSON.stringify(messages).includes(WIFI.password);

describe('the Wi-Fi', () => {
  function tableWithWifi() {
    const table = new TestTable();
    table.host.send({ type: 'set-wifi', wifi: { name: 'Hytta ', password: ` ${WIFI.password}\n` } });
    return table;
  }

  test('is shown to a display, is remembered through a restart and for a new table, and can be forgotten', () => {
    const table = tableWithWifi();
    expect(table.visit().snapshot.table.wifi).toEqual(WIFI);
    expect(new TestTable(table.store).host.snapshot.manage!.withheldWifi).toEqual(WIFI);
    expect(newTableState('next', table.store.table).wifi).toEqual(WIFI);
    table.host.send({ type: 'set-wifi', wifi: null });
    expect(JSON.stringify(table.store.table)).not.toContain(WIFI.password);
  });

  test('is withheld after a restart, from the holder of the controls too, until the host confirms it', () => {
    const before = tableWithWifi();
    const [kari] = before.seat('Kari');
    before.host.send({ type: 'give-controls', player: kari.id });
    const table = new TestTable(before.store);
    const present = [table.visit(), table.visit({ token: kari.token })];
    expect([present.filter(heardPassword), table.host.snapshot.table.wifi]).toEqual([[], null]);
    table.host.send({ type: 'set-wifi', wifi: table.host.snapshot.manage!.withheldWifi! });
    expect(present.map(({ snapshot }) => snapshot.table.wifi)).toEqual([WIFI, WIFI]);
    expect(table.host.snapshot.manage!.withheldWifi).toBeUndefined();
  });

  test('is absent from a table that was saved before it existed', () => {
    expect(tableStateSchema.parse({ ...newTableState('old', null), wifi: undefined }).wifi).toBeNull();
  });

  test('is kept when a player, or a bad value, would change it', () => {
    const table = tableWithWifi();
    const [kari] = table.seat('Kari');
    kari.session.receive(JSON.stringify({ id: 90, type: 'set-wifi', wifi: null }));
    table.host.session.receive(
      JSON.stringify({ id: 91, type: 'set-wifi', wifi: { ...WIFI, password: 'kort' } }),
    );
    expect([kari.lastReply, table.host.lastReply]).toMatchObject([
      { error: 'not-allowed' },
      { error: 'bad-message' },
    ]);
    expect(table.host.snapshot.table.wifi).toEqual(WIFI);
  });

  test('reaches nobody outside a private table', () => {
    const table = new TestTable();
    const onlooker = table.visit();
    table.host.send({ type: 'configure', private: true });
    table.host.send({ type: 'set-wifi', wifi: WIFI });
    const code = table.host.snapshot.table.code!;
    expect([onlooker, table.visit(), table.visit({ code: 'x' })].filter(heardPassword)).toEqual([]);
    expect(heardPassword(table.visit({ code }))).toBe(true);
  });
});

describe('the network', () => {
  const DOCKER = { address: '172.17.0.1', adapter: 'docker0', isDoubtful: true };
  const HOTSPOT = { address: '192.168.137.1', adapter: 'Lokal tilkobling* 2' };

  function tableOn(...first: LocalNetwork['addresses']) {
    let addresses: LocalNetwork['addresses'] = first;
    const table = new TestTable(new MemoryStore(), 1, { network: () => ({ port: 5252, addresses }) });
    function change(...next: LocalNetwork['addresses']) {
      const before = addresses;
      addresses = next;
      table.table.followNetwork(before);
      return table.host.snapshot.table;
    }
    return { table, change };
  }

  test('goes from none to doubtful to up, where the hotspot replaces a pick that let nobody in', () => {
    const { table, change } = tableOn();
    expect(table.host.snapshot.table.network).toBe('none');
    expect(change(DOCKER).network).toBe('doubtful');
    table.host.send({ type: 'configure', address: DOCKER.address });
    expect(change(HOTSPOT, DOCKER)).toMatchObject({ network: 'up', joinUrl: 'http://192.168.137.1:5252/' });
  });

  test('the Wi-Fi is withheld once the address has changed, also if the same address comes back', () => {
    const { table, change } = tableOn(HOTSPOT, DOCKER);
    table.host.send({ type: 'set-wifi', wifi: WIFI });
    expect(change(DOCKER, HOTSPOT).wifi).toEqual(WIFI);
    change(DOCKER);
    expect([change(HOTSPOT, DOCKER).wifi, heardPassword(table.visit())]).toEqual([null, false]);
  });

  test('a doubtful address that someone has come in by is up, and stays picked', () => {
    const { table, change } = tableOn(DOCKER);
    table.host.send({ type: 'configure', address: DOCKER.address });
    expect(table.visit().snapshot.table.network).toBe('up');
    expect(change(HOTSPOT, DOCKER).joinUrl).toBe('http://172.17.0.1:5252/');
  });
});
