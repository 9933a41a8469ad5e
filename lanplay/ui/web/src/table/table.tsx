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
  teaching?: boolean; // a lesson takes the place of the buttons
  children?: ComponentChildren; // for the foot of the table
}

export function TableView(props: Omit<GameProps<never>, "felt">) {
  const { felt } = props.table;
  const { page } = useRoom().model;
  const teaching = page.type === "room" && page.lesson !== null;
  return (
    <div class={`table as-${props.mode} ${felt.type}`}>
      {felt.type === "holdem" ? (
        <HoldemTable {...props} felt={felt} teaching={teaching} />
      ) : (
        <PokeranTable {...props} felt={felt} teaching={teaching} />
      )}
    </div>
  );
}
