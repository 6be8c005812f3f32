import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from '../../shared/protocol/bridge';
import type { Translate } from '../texts';

export interface MenuState {
  readonly t: Translate;
  readonly isAtTable: boolean;
  readonly isDisplayOpen: boolean;
}

export interface MenuActions {
  command(command: MenuCommand): void;
  toggleDisplay(): void;
  chooseFiles(): void;
  openLog(): void;
  openLicences(): void;
}

type Item = MenuItemConstructorOptions;

const IS_MAC = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };

const onMac = (...items: Item[]): Item[] => (IS_MAC ? items : []);
const offMac = (...items: Item[]): Item[] => (IS_MAC ? [] : items);

function editItems(t: Translate): Item[] {
  const roles = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const;
  return roles.map((role) => ({ role, label: t(`native.${role}`) }));
}

function template({ t, isAtTable, isDisplayOpen }: MenuState, actions: MenuActions): Item[] {
  const command = (id: MenuCommand, accelerator: string, enabled = true): Item => ({
    id,
    label: t(`native.${id}`),
    accelerator,
    enabled,
    click: () => actions.command(id),
  });
  const about: Item = { role: 'about', label: t('native.about') };
  const quit: Item = { role: 'quit', label: t('native.quit'), accelerator: 'CmdOrCtrl+Q' };
  const settings = command('menu', 'CmdOrCtrl+,');
  const hiding = (['hide', 'hideOthers', 'unhide'] as const).map((role) => ({
    role,
    label: t(`native.${role}`),
  }));

  const game: Item[] = [
    command('host', 'CmdOrCtrl+N', !isAtTable),
    command('pad', 'CmdOrCtrl+Shift+N', !isAtTable),
    command('solo', 'CmdOrCtrl+G', !isAtTable),
    SEPARATOR,
    command('book', 'CmdOrCtrl+B'),
    { id: 'open', label: t('native.open'), accelerator: 'CmdOrCtrl+O', click: actions.chooseFiles },
    SEPARATOR,
    command('leave', 'CmdOrCtrl+Shift+W', isAtTable),
    ...offMac(settings, SEPARATOR, quit),
  ];
  const view: Item[] = [
    command('sheet', 'CmdOrCtrl+L', isAtTable),
    command('qr', 'CmdOrCtrl+J', isAtTable),
    {
      id: 'display',
      label: isDisplayOpen ? t('native.closeDisplay') : t('native.showDisplay'),
      accelerator: 'CmdOrCtrl+T',
      enabled: isAtTable,
      click: actions.toggleDisplay,
    },
    SEPARATOR,
    { role: 'zoomIn', label: t('native.zoomIn') },
    // The role's own shortcut needs Shift on many keyboards, and ignores the number pad.
    ...['=', 'numadd'].map((key): Item => ({
      role: 'zoomIn',
      accelerator: `CmdOrCtrl+${key}`,
      visible: false,
    })),
    { role: 'zoomOut', label: t('native.zoomOut') },
    { role: 'resetZoom', label: t('native.resetZoom') },
    { role: 'togglefullscreen', label: t('native.fullScreen') },
  ];
  const window: Item[] = [
    { role: 'minimize', label: t('native.minimize') },
    { role: 'close', label: t('native.closeWindow') },
  ];
  const help: Item[] = [
    command('rules', IS_MAC ? 'Cmd+R' : 'F1'),
    { id: 'log', label: t('native.log'), click: actions.openLog },
    { id: 'licences', label: t('native.licences'), click: actions.openLicences },
    ...offMac(SEPARATOR, about),
  ];

  return [
    ...onMac({
      label: 'Bondebridge',
      submenu: [about, SEPARATOR, settings, SEPARATOR, ...hiding, SEPARATOR, quit],
    }),
    { label: t('native.game'), submenu: game },
    { label: t('native.edit'), submenu: editItems(t) },
    { label: t('native.view'), submenu: view },
    ...onMac({ role: 'window', label: t('native.window'), submenu: window }),
    { role: 'help', label: t('native.help'), submenu: help },
  ];
}

/** Returns a function that updates the menu bar. It rebuilds only on a change, as that closes an open menu. */
export function createMenu(actions: MenuActions): (state: MenuState) => void {
  let shown = '';
  return (state) => {
    const key = [state.t('native.game'), state.isAtTable, state.isDisplayOpen].join();
    if (key === shown) return;
    shown = key;
    Menu.setApplicationMenu(Menu.buildFromTemplate(template(state, actions)));
  };
}

/** Electron gives text fields no menu of their own, and addresses get pasted. */
export function offerEditMenu(window: BrowserWindow, t: Translate): void {
  window.webContents.on('context-menu', (_event, { isEditable }) => {
    if (isEditable) Menu.buildFromTemplate(editItems(t)).popup({ window });
  });
}
