// Offers in a list: things to do, people to do things with, and settings.

import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Buttons } from "../kit/button";
import { Icon } from "../kit/icon";
import type { Offer } from "../models";
import { useRoom } from "../room";
import { word } from "../words";
import "./rows.css";

const TYPED = "…";

export function Rows({ rows }: { rows: Offer[] }) {
  return (
    <ul class="rows">
      {rows.map((offer) => (
        <li key={offer.id + offer.arg}>
          <Row offer={offer} />
        </li>
      ))}
    </ul>
  );
}

function Row({ offer }: { offer: Offer }) {
  if (!offer.id) return <h3>{offer.label}</h3>;
  if (offer.typed || (offer.choice && offer.value)) return <Setting offer={offer} />;
  const value = <span class="row-value">{offer.value}</span>;
  if (offer.actions.length) {
    return (
      <details name="row">
        <summary class="row">
          <span class="row-label">{offer.label}</span>
          {value}
          <Icon name="on" />
        </summary>
        <p class="row-help">{offer.help}</p>
        <Buttons offers={offer.actions} />
      </details>
    );
  }
  return (
    <Button offer={offer} class="row">
      <span class="row-label">
        {offer.label} <small class="row-help">{offer.help}</small>
      </span>
      {value}
    </Button>
  );
}

function Setting({ offer }: { offer: Offer }) {
  const { use, pending } = useRoom();
  const label = useId();
  const [wanted, setWanted] = useState(""); // shown until the host has answered
  const typing = wanted === TYPED || !offer.choices.length;
  useLayoutEffect(() => {
    if (!pending && !typing) setWanted("");
  }, [pending]);
  const listed = offer.choices.some(({ id }) => id === offer.choice);

  function choose(value: string) {
    setWanted(value);
    if (value && value !== TYPED && value !== offer.choice) use(offer, value);
  }

  return (
    <div class="row setting">
      <span class="row-label" id={label}>
        {offer.label}
      </span>
      {offer.why_not ? (
        <span class="row-value">{offer.value}</span>
      ) : typing ? (
        <Typed label={label} offer={offer} onDone={choose} />
      ) : (
        <select
          class="field"
          aria-labelledby={label}
          value={(pending && wanted) || offer.choice}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {[...offer.choices, ...(listed ? [] : [{ id: offer.choice, label: offer.value }])].map(
            (choice) => (
              <option key={choice.id} value={choice.id}>
                {choice.label}
              </option>
            ),
          )}
          {offer.typed && (
            <option value={TYPED}>
              {word(offer.typed === "number" ? "other_value" : "other_text")}
            </option>
          )}
        </select>
      )}
      <small class="row-help">{offer.help}</small>
    </div>
  );
}

function Typed(props: { label: string; offer: Offer; onDone(value: string): void }) {
  const isNumber = props.offer.typed === "number";
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (props.offer.choices.length) input.current?.focus();
  }, []);
  return (
    <input
      ref={input}
      class="field"
      aria-labelledby={props.label}
      placeholder={props.offer.value}
      inputMode={isNumber ? "decimal" : "text"}
      defaultValue={isNumber ? "" : props.offer.choice}
      maxLength={200}
      onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
      onBlur={({ currentTarget }) => {
        props.onDone(currentTarget.value.trim());
        if (!props.offer.choice) currentTarget.value = "";
      }}
    />
  );
}
