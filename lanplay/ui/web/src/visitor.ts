// Who this page is: what its link says, and what the browser has kept.

import type { Hello, Preferences } from "./models";
import { browserLanguage } from "./words";

export type Visitor = Omit<Hello, "type">;

export const NAME_CHARS = 20;
export const CODE_CHARS = 64;
export const isDisplay = location.pathname === "/display";
const KEY = isDisplay ? "lanplay-display-1" : "lanplay-1"; // so one browser can be both

function recall(): Partial<Visitor> {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/** Made here, so that a first call which is cut off and made again is still one person. */
function freshToken(): string {
  const letters = "abcdefghjkmnpqrstuvwxyz23456789";
  const draws = crypto.getRandomValues(new Uint32Array(10));
  return Array.from(draws, (draw) => letters[draw % letters.length]).join("");
}

export function keep(visitor: Visitor) {
  try {
    localStorage.setItem(KEY, JSON.stringify(visitor));
  } catch {
    // Storage is switched off, so the seat lasts only as long as the page.
  }
}

/** Only the public code is six digits. Any other belongs to someone who already has a name. */
export function needsName(code: string): boolean {
  return !isDisplay && /^\d{6}$/.test(code.replace(/[\s-]/g, ""));
}

export function showCode(code: string) {
  history.replaceState(null, "", `#${encodeURIComponent(code)}`);
}

/** Another host is another origin, with storage of its own, so the link carries everything. */
export function linkAt(host: string, { code, ...rest }: Visitor): string {
  const carried = new URLSearchParams({ visitor: JSON.stringify(rest) });
  return `http://${host}${location.pathname}#${encodeURIComponent(code)}&${carried}`;
}

export function arrive(): { visitor: Visitor; known: boolean } {
  const fragment = new URLSearchParams(`code=${location.hash.slice(1)}`);
  const code = (fragment.get("code") ?? "").slice(0, CODE_CHARS);
  let carried: Partial<Visitor> | null = null;
  try {
    carried = JSON.parse(fragment.get("visitor") ?? "null");
  } catch {
    // A link that was cut short still has its code.
  }
  const kept = { ...recall(), ...carried };
  const returning = carried !== null || code === kept.code;
  const visitor: Visitor = {
    code,
    token: kept.token || freshToken(),
    name: kept.name ?? "",
    role: isDisplay ? "display" : (returning && kept.role) || "player",
    // The host fills in the preferences that are missing.
    preferences: { language: browserLanguage(), ...kept.preferences } as Preferences,
  };
  if (carried) showCode(code);
  return { visitor, known: code !== "" && (returning || !needsName(code)) };
}
