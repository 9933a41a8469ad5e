import type { ComponentChildren } from "preact";
import type { Table } from "../models";

export type Mode = "seat" | "display" | "replay";

export function TableView(props: { table: Table; mode: Mode; children?: ComponentChildren }) {
  return (
    <div class={`table ${props.mode}`}>
      <p role="status">{props.table.status.text}</p>
      {props.children}
    </div>
  );
}
