import type { Stage } from "../models";
import { isDisplay } from "../visitor";
import "./stage.css";

/** A tournament's level and clock. On the table display it is read from across the room. */
export function StageView({ stage }: { stage: Stage }) {
  return (
    <p class={isDisplay ? "level large" : "level"}>
      <span>
        {stage.title} <b>{stage.stakes}</b>
      </span>
      <b role="timer">{stage.left}</b>
      <span>{stage.coming}</span>
    </p>
  );
}
