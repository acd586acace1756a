import { expect, it } from "vitest";
import { twinIs, waivedBy } from "@/test/evidence-moves";
import { after, configured, proposed, refund, REVIEWER, started } from "@/test/moves";
import { given, play } from "@/test/scenario";
import { twinKeyOf } from "../reads";
import { showCard } from "../views/show-card";
import { showDecided } from "../views/show-decided";

const guarding = (twins = {}) => configured({ default: "allow", operations: { "refund.create": { twins } } });
const RETRY = proposed(refund(80));

it.each(["executing", "unresolved"])(
  "holds an action behind a twin that is %s, which nobody can waive",
  (status) => {
    given(guarding(), twinIs(status), RETRY)
      .when(waivedBy(REVIEWER, "no-twin"))
      .then({ refused: "forbidden", verdicts: { "no-twin": "unknown" }, next: { step: "wait" } })
      .when(twinIs("failed"), started())
      .then({ status: "executing" });
  },
);

it.each([
  [{}, "1ms", "pass"],
  [{ window: "24h" }, "23h", "fail"],
  [{ window: "24h" }, "25h", "pass"],
])("under %j, a twin that completed %s earlier is a %s", (twins, ago, status) => {
  given(guarding(twins), twinIs("completed"), after(ago))
    .when(RETRY)
    .then({ verdicts: { "no-twin": status } });
});

it("cannot wait out a twin that completes after it was proposed", () => {
  given(guarding(), RETRY)
    .when(after("1s"), twinIs("completed"), after("20h"))
    .then({ invalidated: ["no-twin twin"], waiting_on: "reviewer" });
});

it("names a completed twin in the queue, even while an approval is wanted too", () => {
  const scene = play(
    configured({ operations: { "refund.create": { twins: {} } } }),
    RETRY,
    twinIs("completed"),
  );
  expect(showCard(scene.peek()).note).toBe("A twin has already done this: act_twin.");
});

it("takes a waiver for one twin, and not for the next", () => {
  given(guarding(), RETRY, twinIs("completed"))
    .when(waivedBy(REVIEWER, "no-twin"))
    .then({ status: "authorized" })
    .when(twinIs("completed", "act_third"))
    .then({ status: "needs-review" })
    .when(waivedBy(REVIEWER, "no-twin"))
    .then({ status: "authorized" });
});

it("credits a person, not a rule, for what their waiver released", () => {
  const { action } = play(guarding(), RETRY, twinIs("completed"), waivedBy(REVIEWER, "no-twin"));
  expect(showDecided(action).authority).toBe("person");
});

it("fails while an unauthorized effect on its target is open", () => {
  given(guarding(), RETRY)
    .when((scene) => scene.strayEffects.push("inc_1"))
    .then({ verdicts: { "no-twin": "fail" } })
    .when((scene) => scene.strayEffects.pop())
    .then({ status: "authorized" });
});

it("makes twins by the key, or else by target and payload", () => {
  const key = (twins, action) => twinKeyOf(play(guarding(twins), proposed(action)).action);
  expect(key({}, refund(1))).not.toBe(key({}, refund(2)));
  expect(key({ key: "payload.order" }, refund(1))).toBe(key({ key: "payload.order" }, refund(2)));
  given(guarding({ key: "payload.absent" }))
    .when(RETRY)
    .then({ verdicts: { "no-twin": "unknown" }, next: { step: "revise" } });
});
