// The floor of start-up and memory: one window of the app's size, with one word so that it paints.
import { app, BrowserWindow, Menu } from 'electron';

Menu.setApplicationMenu(null);
void app
  .whenReady()
  .then(() => new BrowserWindow({ width: 1180, height: 800 }).loadURL('data:text/html,Empty'));
