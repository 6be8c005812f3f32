import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from '@playwright/test';
import { OLD_CHROMIUM, type OldChromiumVersion } from '../../scripts/machine/programs';

/** A page in a real old Chromium, which Playwright cannot drive. It needs the test LAN and a display. */
export class OldChromium {
  /** The errors in the page's console. */
  readonly errors: string[] = [];
  private readonly process;
  private readonly ended;
  private answer: (value: unknown) => void = () => {};

  constructor(version: OldChromiumVersion, url: string) {
    const [shell, tool] = OLD_CHROMIUM;
    this.process = spawn(shell, [tool, String(version), url], { stdio: ['pipe', 'pipe', 'ignore'] });
    this.ended = once(this.process, 'exit');
    createInterface(this.process.stdout).on('line', (line) => {
      const { error, answer } = JSON.parse(line) as { error?: string; answer?: unknown };
      if (error) this.errors.push(error);
      else this.answer(answer);
    });
  }

  /** The value of an expression in the page. */
  read<Value>(expression: string): Promise<Value> {
    return this.ask({ read: expression });
  }

  async waitFor(selector: string): Promise<void> {
    const isThere = () => this.read(`document.querySelector(${JSON.stringify(selector)}) !== null`);
    await expect.poll(isThere, { message: selector, timeout: 60_000 }).toBe(true);
  }

  /** Saves a screenshot among the test's results, once all motion has ended. */
  async photograph(name: string): Promise<void> {
    const isStill = `(!document.getAnimations || document.getAnimations().every((each) => each.playState !== 'running'))`;
    await expect.poll(() => this.read(isStill)).toBe(true);
    await this.read(
      'window.drawn = false, requestAnimationFrame(() => requestAnimationFrame(() => (drawn = true)))',
    );
    await expect.poll(() => this.read('drawn')).toBe(true);
    expect(await this.ask({ picture: test.info().outputPath(`${name}.png`) })).toBe(true);
  }

  async stop(): Promise<void> {
    this.process.stdin.end();
    await this.ended;
  }

  private ask<Value>(command: object): Promise<Value> {
    return new Promise((resolve, reject) => {
      this.answer = (value) => resolve(value as Value);
      void this.ended.then(() => reject(new Error('The old Chromium has ended')));
      this.process.stdin.write(`${JSON.stringify(command)}\n`);
    });
  }
}
