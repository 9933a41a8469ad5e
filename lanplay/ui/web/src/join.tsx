// The screens outside a room.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { CardFace } from "./kit/card";
import { CODE_CHARS, NAME_CHARS, type Visitor } from "./visitor";
import { languages, word } from "./words";
import "./join.css";

const ACES = [48, 49, 50, 51];

interface Props {
  visitor: Visitor;
  problem?: string;
  change(changes: Partial<Visitor>): void;
  onDone(): void;
}

function Door({ children }: { children: ComponentChildren }) {
  return (
    <main class="door">
      <div class="door-sign">
        <div class="door-cards" aria-hidden="true">
          {ACES.map((card) => (
            <CardFace key={card} card={card} />
          ))}
        </div>
        <h1>lanplay</h1>
      </div>
      <div class="door-way">{children}</div>
    </main>
  );
}

function Form(props: Props & { field: "name" | "code"; children?: ComponentChildren }) {
  const { visitor, problem, change, onDone, field, children } = props;
  const { preferences } = visitor;
  const isName = field === "name";
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (!input.current?.value) input.current?.focus();
  }, []);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const watching = event.submitter?.id === "watch";
    if (isName) change({ role: watching ? "watcher" : "player" });
    onDone();
  }

  return (
    <Door>
      <form onSubmit={submit}>
        <p role={problem ? "alert" : undefined} class={problem ? "tone-accent" : "tone-dim"}>
          {problem ?? word(isName ? "ask_name" : "ask_code")}
        </p>
        <input
          ref={input}
          class="field"
          aria-label={word(isName ? "your_name" : "code")}
          placeholder={word(isName ? "your_name" : "code")}
          value={visitor[field]}
          onInput={(event) => change({ [field]: event.currentTarget.value })}
          maxLength={isName ? NAME_CHARS : CODE_CHARS}
          autocapitalize={isName ? "words" : "none"}
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="go"
          pattern=".*\S.*"
          required
        />
        {children}
      </form>
      <select
        class="door-language"
        aria-label={word("language")}
        value={document.documentElement.lang}
        onChange={({ currentTarget }) =>
          change({ preferences: { ...preferences, language: currentTarget.value } })
        }
      >
        {languages.map(({ id, label }) => (
          <option key={id} value={id} lang={id}>
            {label}
          </option>
        ))}
      </select>
    </Door>
  );
}

export function NameForm(props: Props) {
  return (
    <Form {...props} field="name">
      <button type="submit" class="button primary">
        {word("sit_down")}
      </button>
      <button type="submit" class="button" id="watch">
        {word("just_watch")}
      </button>
    </Form>
  );
}

export function CodeForm(props: Props) {
  return (
    <Form {...props} field="code">
      <button type="submit" class="button primary">
        {word("continue")}
      </button>
    </Form>
  );
}

export function Refusal({ problem, onDone, onOtherCode }: Props & { onOtherCode(): void }) {
  return (
    <Door>
      <p role="alert">{problem}</p>
      <button type="button" class="button primary" onClick={onDone}>
        {word("try_again")}
      </button>
      <button type="button" class="button" onClick={onOtherCode}>
        {word("other_code")}
      </button>
    </Door>
  );
}

export function Connecting({ lost }: { lost: boolean }) {
  return (
    <Door>
      <p aria-live="polite">{lost ? `${word("silent")}. ${word("lost")}` : word("connecting")}</p>
    </Door>
  );
}
