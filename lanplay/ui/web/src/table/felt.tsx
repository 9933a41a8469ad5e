import type { ComponentChildren } from "preact";
import type { Table } from "../models";
import { layRing } from "./ring";
import { type Dressing, Seat } from "./seat";
import { useSize } from "./size";
import "./felt.css";

interface Props {
  table: Table;
  depth: number; // in em, from top to bottom
  own?: ComponentChildren; // takes the place of the reader's avatar
  dress?: (seat: number) => Dressing;
  children: ComponentChildren;
}

/** The cloth and the seats around it. Its em is scaled so that all of it fits. */
export function Felt({ table, depth, own, dress, children }: Props) {
  const { ref, width, height } = useSize<HTMLDivElement>();
  const count = table.seats.length;
  const { points, em, shape } = layRing(count, width, height, depth);
  return (
    <div class="stage" ref={ref}>
      {width > 0 && (
        <div class={`ring ${shape} ${own ? "with-own" : ""}`} style={{ fontSize: `${em}px` }}>
          <div class="cloth" />
          <ul>
            {table.seats.map((seat, number) => {
              const [x, y] = points[(number - (table.me ?? 0) + count) % count] ?? [];
              const mine = number === table.me && own;
              return (
                <li key={number} class={mine ? "own" : ""} style={{ "--x": x, "--y": y }}>
                  <Seat seat={seat} number={number} {...dress?.(number)}>
                    {mine || undefined}
                  </Seat>
                </li>
              );
            })}
          </ul>
          <div class="middle" data-spot="middle">
            {children}
          </div>
        </div>
      )}
    </div>
  );
}
