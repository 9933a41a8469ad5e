// Stays in touch with the room through locked screens, changes of Wi-Fi, and changes of host.

import type { Hello, Picture, Refused, ToPage, Use } from "./models";
import { Tunnel } from "./tunnel";
import { word } from "./words";

const USUAL_PORT = "27754";
const TICK_MS = 250;
const PING_MS = 500;
const SILENT_MS = 1500;
const LOST_MS = 20_000;
const GIVE_UP_MS = 3000; // on a socket
const RETRY_MS = 1000;
const KNOCK_MS = 2000;
const DIAL_MS = 6000; // a browser holds a socket back for up to 5 s after many have failed

export interface Contact {
  picture?: Picture;
  refused?: Refused;
  health: "good" | "silent" | "lost";
  pending: boolean;
}

export interface Listener {
  hello(): Hello;
  welcomed(token: string, host: string): void;
  changed(contact: Contact): void;
}

function changed(whole: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const parts = whole as Record<string, unknown>;
  return { ...parts, [key]: changed(parts[key], rest, value) };
}

export class Connection {
  private contact: Contact = { health: "good", pending: false };
  private live?: Tunnel;
  private readonly calls = new Map<string, { tunnel: Tunnel; until: number }>();
  private readonly knocks = new Set<string>(); // yet to be answered
  private readonly strangers = new Set<string>(); // hosts of other rooms
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private readonly stopping = new AbortController();
  private heardAt = Date.now();
  private pingedAt = 0;
  private sent = 0;
  private hostsOwn = false;

  constructor(private readonly listener: Listener) {
    const { signal } = this.stopping;
    document.addEventListener("visibilitychange", () => this.wake(), { signal });
    addEventListener("online", () => this.wake(), { signal });
    addEventListener("pageshow", (event) => event.persisted && this.wake(), { signal });
    this.dial(location.host);
  }

  /** What is tapped while out of touch is dropped: the table may have moved on. */
  take(use: Use): boolean {
    if (!this.live) return false;
    this.live.send({ type: "take", use });
    this.sent++;
    this.tell({ pending: true });
    return true;
  }

  stop() {
    clearInterval(this.timer);
    this.stopping.abort();
    this.hangUp();
  }

  /** Locking an iPhone kills the socket without a word, so the old one is never trusted. */
  private wake() {
    if (document.hidden) return;
    this.heardAt = Math.max(this.heardAt, Date.now() - SILENT_MS / 2);
    this.hangUp();
    this.dial(location.host);
  }

  private tick() {
    const now = Date.now();
    if (this.live && now - this.pingedAt > PING_MS - TICK_MS / 2) {
      this.pingedAt = now;
      this.live.send({ type: "ping" });
    }
    if (document.hidden) return; // a forgotten tab must not take the seat from the one in use
    const silence = now - this.heardAt;
    const health = silence > LOST_MS ? "lost" : silence > SILENT_MS ? "silent" : "good";
    if (health !== this.contact.health) this.tell({ health });
    if (this.live && silence > GIVE_UP_MS) this.hangUp();
    if (!this.live && this.due(location.host)) this.dial(location.host);
    if (!this.live || health !== "good") for (const host of this.heirs()) this.knock(host);
  }

  private due(host: string) {
    return Date.now() >= (this.calls.get(host)?.until ?? 0);
  }

  /** A browser punishes sockets that fail, but not requests. And a mere candidate may never win. */
  private async knock(host: string) {
    if (this.knocks.has(host) || !this.due(host)) return;
    this.knocks.add(host);
    const limit = new AbortController();
    setTimeout(() => limit.abort(), KNOCK_MS);
    const elected = await fetch(`http://${host}/elected`, { signal: limit.signal })
      .then((answer) => answer.json())
      .catch(() => false);
    // A room that never moves, as with two laptops, should not run the battery down.
    setTimeout(() => this.knocks.delete(host), this.contact.health === "lost" ? KNOCK_MS : 0);
    if (elected !== true || this.stopping.signal.aborted) return;
    if (this.hostsOwn) this.end({ type: "refused", reason: "moved", text: word("moved") });
    else this.dial(host);
  }

  private end(refused: Refused) {
    this.stop();
    this.tell({ refused });
  }

  private heirs() {
    return (this.contact.picture?.heirs ?? [])
      .map((address) => (address.includes(":") ? `[${address}]` : address))
      .flatMap((address) => [location.port, USUAL_PORT].map((port) => `${address}:${port}`))
      .filter((host) => host !== location.host && !this.strangers.has(host));
  }

  private dial(host: string) {
    this.calls.get(host)?.tunnel.close();
    const began = Date.now();
    const hear = (message: ToPage) => this.hear(message, host, tunnel);
    const tunnel = new Tunnel(host, this.listener.hello(), hear, () => {
      if (this.live === tunnel) this.live = undefined;
      this.calls.set(host, { tunnel, until: began + RETRY_MS });
    });
    this.calls.set(host, { tunnel, until: began + DIAL_MS });
  }

  private hangUp(except?: Tunnel) {
    this.live = except;
    for (const [host, { tunnel }] of this.calls) {
      if (tunnel === except) continue;
      tunnel.close();
      this.calls.delete(host);
    }
  }

  private hear(message: ToPage, host: string, tunnel: Tunnel) {
    if (message.type === "refused") {
      if (host === location.host) this.end(message);
      else if (message.reason === "wrong_code") this.strangers.add(host);
      return;
    }
    this.heardAt = Date.now();
    if (message.type === "welcome") {
      this.sent = 0;
      this.hostsOwn = !message.token;
      if (host === location.host) this.hangUp(tunnel);
      else this.stop();
      return this.listener.welcomed(message.token, host);
    }
    if (!message.changes.length) return;
    const picture = message.changes.reduce<unknown>(
      (whole, [path, value]) => changed(whole, path, value),
      this.contact.picture,
    ) as Picture;
    this.tell({ picture, health: "good", pending: picture.taken < this.sent });
  }

  private tell(news: Partial<Contact>) {
    this.contact = { ...this.contact, ...news };
    this.listener.changed(this.contact);
  }
}
