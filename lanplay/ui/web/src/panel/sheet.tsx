import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../kit/icon";
import { useRoom } from "../room";
import { word } from "../words";
import "./sheet.css";

interface Props {
  title: string;
  children: ComponentChildren;
  onClose(): void;
  /** It has buttons of its own for that. */
  noCross?: boolean;
  /** The table stays undimmed behind it. */
  clear?: boolean;
}

const DOUBLE_TAP_MS = 400;

/** It rises over the page, and the reader's turn and clock stay in sight above it. */
export function Sheet({ title, children, onClose, noCross, clear }: Props) {
  const { status } = useRoom().model;
  const heading = useId();
  const sheet = useRef<HTMLDivElement>(null);
  const openedAt = useRef(performance.now());
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    sheet.current?.focus({ preventScroll: true });
    return () => void setTimeout(() => document.activeElement === document.body && opener?.focus());
  }, []);
  const tapOutside = (event: Event) =>
    event.timeStamp - openedAt.current > DOUBLE_TAP_MS && onClose();

  return (
    <div
      class={clear ? "veil clear" : "veil"}
      ref={sheet}
      role="dialog"
      aria-labelledby={heading}
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && onClose()}
      onClick={(event) => event.target === event.currentTarget && tapOutside(event)}
    >
      {status.mine && (
        <p class={status.clock?.urgent ? "sheet-turn urgent" : "sheet-turn"}>
          <span>{word("your_turn")}</span>
          <span>{status.clock?.text}</span>
        </p>
      )}
      <div class="sheet">
        <div class="sheet-head">
          <h2 id={heading}>{title}</h2>
          {!noCross && (
            <button type="button" class="button bare" aria-label={word("close")} onClick={onClose}>
              <Icon name="close" />
            </button>
          )}
        </div>
        {children}
      </div>
    </div>
  );
}

/** The part of a sheet that scrolls. With `end`, it goes to its end whenever that changes. */
export function SheetBody({ children, end }: { children: ComponentChildren; end?: unknown }) {
  const body = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  useLayoutEffect(() => {
    if (end !== undefined && following.current)
      body.current?.scrollTo(0, body.current.scrollHeight);
  }, [end]);
  return (
    <div
      class="sheet-body"
      ref={body}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) => {
        following.current = scrollTop + clientHeight > scrollHeight - 40;
      }}
    >
      {children}
    </div>
  );
}
