import "./kit/theme.css";
import { render } from "preact";
import { useState } from "preact/hooks";
import { CodeForm, NameForm, Refusal } from "./join";
import type { Refused } from "./models";
import { Visit } from "./visit";
import { arrive, isDisplay, keep, needsName, showCode, type Visitor } from "./visitor";
import { browserLanguage, speak } from "./words";

type Stage = "code" | "name" | "room" | "refused";

const arrival = arrive();
const firstStage: Stage = arrival.known ? "room" : arrival.visitor.code ? "name" : "code";

function Page() {
  const [visitor, setVisitor] = useState(arrival.visitor);
  const [stage, setStage] = useState(firstStage);
  const [refused, setRefused] = useState<Refused>();
  const change = (changes: Partial<Visitor>) => setVisitor((old) => ({ ...old, ...changes }));
  const go = (next: Stage) => {
    setRefused(undefined);
    setStage(next);
  };
  speak(visitor.preferences.language ?? browserLanguage());

  function turnedAway(why: Refused, latest: Visitor) {
    if (why.reason === "left") keep({ ...latest, code: "" }); // a reload must not sit down again
    setVisitor(latest);
    setRefused(why);
    setStage(why.reason === "wrong_code" ? "code" : why.reason === "name" ? "name" : "refused");
  }

  function withCode() {
    showCode(visitor.code);
    go(needsName(visitor.code) ? "name" : "room");
  }

  const form = { visitor, change, problem: refused?.text };
  if (stage === "room") return <Visit visitor={visitor} onRefused={turnedAway} />;
  if (stage === "code") return <CodeForm {...form} onDone={withCode} />;
  if (stage === "name") return <NameForm {...form} onDone={() => go("room")} />;
  const again = refused?.reason === "left" ? withCode : () => go("room");
  return <Refusal {...form} onDone={again} onOtherCode={() => go("code")} />;
}

// Scanning the next room's code changes only the fragment.
addEventListener("hashchange", () => location.reload());
document.documentElement.classList.toggle("on-display", isDisplay);
render(<Page />, document.getElementById("page") as HTMLElement);
