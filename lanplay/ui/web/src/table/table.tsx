import type { ComponentChildren } from "preact";
import { HoldemTable } from "../holdem/table";
import type { Table } from "../models";
import { PokeranTable } from "../pokeran/table";
import { useRoom } from "../room";
import "./table.css";

export type Mode = "seat" | "display" | "replay";

export interface GameProps<F> {
  table: Table;
  felt: F;
  mode: Mode;
  children?: ComponentChildren; // for the foot of the table
}

export function TableView(props: Omit<GameProps<never>, "felt">) {
  const { felt } = props.table;
  const colours = useRoom().preferences.four_colours ? "" : "two-colours";
  return (
    <div class={`table as-${props.mode} ${felt.type} ${colours}`}>
      {felt.type === "holdem" ? (
        <HoldemTable {...props} felt={felt} />
      ) : (
        <PokeranTable {...props} felt={felt} />
      )}
    </div>
  );
}
