import { expect, test } from "vitest";
import { campaign } from "../../../test/campaign.ts";
import { formOf, isStale, optionsOf, previewOf, retyped } from "./entry-form.ts";

const form = (log, deed, typed = {}) => formOf(log.book, { deed, ship: "otter" }, typed);
const boxes = ({ params }) => params.map(([name]) => name);

function labels({ params, her }, name, typed = {}) {
  return optionsOf(Object.fromEntries(params)[name], her, typed).map(({ label }) => label);
}

test("a voyage's form has the boxes of her own system, and asks for weather once there is a planet", () => {
  expect(boxes(form(campaign("sail"), "voyage"))).toEqual(["to", "miles", "days"]);
  expect(boxes(form(campaign("arcane"), "voyage"))).not.toContain("fromWeather");
  expect(boxes(form(campaign("arcane"), "voyage", { from: "c" }))).toContain("fromWeather");
});

test("no choice is offered twice", () => {
  const voyage = form(campaign("wildspace"), "voyage", { from: "c" });
  expect(labels(voyage, "surface").filter((label) => label.startsWith("Land"))).toEqual(["Land"]);
  expect(labels(voyage, "helm")).toEqual(["Cold", "Ready", "Running"]);
});

test("a refit's settings go when another refit is chosen, and its place stays", () => {
  const { deed } = form(campaign("sail"), "refit");
  const typed = { refit: "more-sail", by: "handling", at: "sea" };
  expect(retyped(deed, typed, "refit", "lighten-hull")).toEqual({ refit: "lighten-hull", at: "sea" });
});

test("Full Repairs is offered only to a damaged ship", () => {
  expect(labels(form(campaign("sail"), "refit"), "refit")).not.toContain("Full Repairs");
  expect(labels(form(campaign("sail", { damage: 1 }), "refit"), "refit")).toContain("Full Repairs");
});

test("a quote is stale once her damage has changed, and not for a note", () => {
  const log = campaign("wildspace", { damage: 10 });
  const shown = log.book;
  const repair = form(log, "repair");
  log.do("note", { text: "Rain" });
  expect(isStale(shown, log.book, repair)).toBe(false);
  log.do("set", { damage: 200 });
  expect(isStale(shown, log.book, repair)).toBe(true);
});

test("a bill that the purse cannot pay is shown with the refusal", () => {
  const log = campaign("wildspace", { damage: 10 });
  log.do("money", { amount: -999_950, currency: "gp" });
  const { quote, refusal } = previewOf(log.book, form(log, "repair"));
  expect([quote.figures[0].value, refusal]).toEqual([100, "That costs 100 gp, and the purse holds 50 gp."]);
});

test("a new row is asked for by its name, and never takes the id of a row with another name", () => {
  const log = campaign("astral");
  log.do("set-good", { id: "wine", name: "Claret" });
  const good = (typed) => formOf(log.book, { deed: "set-good" }, typed);
  expect(boxes(good({}))).toEqual(["name", "price"]);
  expect(good({ price: 5 }).isComplete).toBe(false);
  const ids = ["Smoke Powder", "claret", "Wine", "?"].map((name) => good({ name }).request.args.id);
  expect(ids).toEqual(["smoke-powder", "wine", "wine-2", "good"]);
  expect(good({ id: "salt", name: "Sea salt" }).request.args.id).toBe("salt");
});

test("an upgrade's numbers are offered in the players' words", () => {
  const upgrade = formOf(campaign("astral").book, { deed: "set-upgrade" }, {});
  expect(labels(upgrade, "raises").slice(1, 3)).toEqual(["Armor Class", "Hit points"]);
});
