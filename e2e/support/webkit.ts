import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';

const ELEMENT_ID = 'element-6066-11e4-a52e-4f735466cecf';
const PRESS = { type: 'pointerDown', button: 0 };
const RELEASE = { type: 'pointerUp', button: 0 };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** Safari's engine as WebKitGTK builds it, driven by plain WebDriver. It needs a display. */
export class WebKit {
  private constructor(
    private readonly driver: ChildProcess,
    private address: string,
  ) {}

  static async start(): Promise<WebKit> {
    const port = await freePort();
    const browser = new WebKit(
      spawn('WebKitWebDriver', [`--port=${port}`], { stdio: 'ignore' }),
      `http://127.0.0.1:${port}`,
    );
    try {
      await expect(() => browser.call('GET', '/status')).toPass({ timeout: 30_000 });
      const capabilities = { alwaysMatch: { timeouts: { implicit: 30_000 } } };
      const { sessionId } = await browser.call<{ sessionId: string }>('POST', '/session', { capabilities });
      browser.address += `/session/${sessionId}`;
      return browser;
    } catch (error) {
      browser.driver.kill();
      throw error;
    }
  }

  async open(url: string): Promise<void> {
    await this.call('POST', '/url', { url });
  }

  /** The value of an expression in the page. */
  read<Value>(expression: string): Promise<Value> {
    return this.call('POST', '/execute/sync', { script: `return ${expression}`, args: [] });
  }

  async type(selector: string, text: string): Promise<void> {
    await this.call('POST', `/element/${await this.find(selector)}/value`, { text });
  }

  /** Waits for the element, and clicks it with the mouse, near its top left corner. */
  async click(selector: string): Promise<void> {
    await this.useMouse([await this.moveTo(selector), PRESS, RELEASE]);
  }

  async drag(from: string, to: string): Promise<void> {
    await this.useMouse([await this.moveTo(from), PRESS, await this.moveTo(to), RELEASE]);
  }

  async stop(): Promise<void> {
    try {
      await this.call('DELETE', '');
    } finally {
      this.driver.kill();
    }
  }

  private async moveTo(selector: string): Promise<object> {
    await this.find(selector);
    const box = await this.read<DOMRect>(
      `document.querySelector(${JSON.stringify(selector)}).getBoundingClientRect().toJSON()`,
    );
    return { type: 'pointerMove', x: Math.round(box.x + 24), y: Math.round(box.y + 24) };
  }

  private async useMouse(actions: object[]): Promise<void> {
    await this.call('POST', '/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  }

  private async find(selector: string): Promise<string> {
    const found = await this.call<Record<string, string>>('POST', '/element', {
      using: 'css selector',
      value: selector,
    });
    return found[ELEMENT_ID]!;
  }

  private async call<Value>(method: string, path: string, body?: object): Promise<Value> {
    const response = await fetch(this.address + path, { method, body: body && JSON.stringify(body) });
    const { value } = (await response.json()) as { value: Value };
    if (!response.ok)
      throw new Error(`WebKit refused ${path} ${JSON.stringify(body)}: ${JSON.stringify(value)}`);
    return value;
  }
}
