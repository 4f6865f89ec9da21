// One short tour of the app in each of the engines that the other tests do not use.
import { join } from "node:path";
import { expect, test } from "vitest";
import { ENGINES, ENGINES_REQUIRED, notInstalled } from "../../scripts/find-engines.ts";
import { workspace } from "../cli/keelson.ts";
import { printedText } from "../exports.ts";
import { launch } from "./engines/launch.ts";
import { duel } from "./table.ts";

const DESK = { width: 1360, height: 900 };
const PHONE = { width: 375, height: 667 };

/** A folder, in which to leave a picture of each screen. */
const PICTURES = process.env.KEELSON_TOUR_PICTURES;

async function buildAndReload({ gm, look }) {
  await gm.sees("New ship");
  await look(gm, "first-screen");
  await gm.press("New ship");
  await gm.fill("Name", "Otter");
  await gm.press("d20");
  await look(gm, "new-ship");
  await gm.press("Lay the keel");
  await gm.fill("Tons", "40");
  // 40 tons of wood, at 1,350 gp a ton.
  await gm.sees("54,000 gp");
  await gm.sees("Saved");
  await gm.reload();
  expect([await gm.valueOf("Name"), await gm.valueOf("Tons")]).toEqual(["Otter", "40"]);
  await look(gm, "shipyard");
}

async function exportPdf({ gm, look }) {
  await gm.press("Actions for");
  await gm.press("Export");
  await gm.sees("Record sheet");
  const { name, bytes } = await gm.download("Download");
  await look(gm, "export");
  expect(name).toBe("otter.pdf");
  expect(bytes.toString("latin1")).toMatch(/^%PDF-1\.\d.*%%EOF\n$/s);
  expect(printedText(bytes)).toMatch(/Otter.*54,000 gp/);
  await gm.press("Close");
}

async function beginBattle({ gm, look, go }) {
  await go("table");
  await gm.sees("First Blood");
  await look(gm, "scenarios");
  await gm.drop("duel.yaml", duel({ blue: "captain: {auto: true}" }).replace("[0, -3]", "[0, 0]"));
  await gm.press("Roll initiative");
  await gm.sees(/Round 1/i);
  await look(gm, "hexes");
}

async function playRoundWithPhone({ gm, phone, look }) {
  // The test stays on this machine, so the table listens nowhere else.
  await gm.run(() => localStorage.setItem("keelson-live-where", '{"address":"127.0.0.1"}'));
  await gm.press("Invite players");
  const link = await gm.valueOf("Invitation");
  await look(gm, "invitation");
  await phone.visit(link);
  await phone.fill("Your name", "Bo");
  await phone.press("Ask to join");
  await gm.press("Let in");
  await gm.press("Back to the battle");
  await phone.sees("Your turn");
  await look(phone, "post");
  await phone.press("Fire at Blue");
  await gm.sees(/Red fires .* at Blue/);
  await gm.press("End turn");
  for (const user of [phone, gm]) await user.sees(/Round 2/i);
  expect(await phone.run(() => [innerWidth, document.documentElement.scrollWidth])).toEqual([375, 375]);
}

async function runLab({ gm, look, go }) {
  await go("lab");
  await gm.choose("Battles", "200");
  await gm.sees("200 battles from seed 1");
  await gm.seesPart("[aria-busy=false] figure svg");
  // A seed gives the same battles in every engine, so the command line's conclusions are the Lab's.
  const { stdout } = workspace().run("simulate", "first-blood", "--seed", "1", "--runs", "200", "--workers", "1");
  for (const sentence of stdout.match(/\S.* wins .*\.$/gm)) await gm.sees(sentence);
  await look(gm, "lab");
}

async function seeTheRest({ gm, phone, look, go }) {
  await go("ship/example.starship.harrier/decks");
  await gm.seesPart("[role=application] svg");
  await look(gm, "deck-editor");
  await go("table");
  await gm.press("Play Boarding Action");
  await gm.press("Decks");
  await gm.seesPart(".deck-board .piece");
  await look(gm, "decks");
  await gm.press("Bring the players here");
  await phone.press("Decks");
  await phone.seesPart(".deck-board .piece");
  await look(phone, "post-decks");
  await go("logbook");
  await gm.press("Play the ready adventure");
  await gm.sees("Set sail for");
  await look(gm, "logbook");
}

test.for(ENGINES)("a tour in $name", async (engine, { skip }) => {
  if (!ENGINES_REQUIRED && !engine.find()) {
    console.warn(notInstalled(engine));
    skip();
  }
  const { address, open, errors } = await launch(engine);
  const phone = await open(PHONE);
  const gm = await open(DESK);
  await gm.visit(address);
  const go = (path) => gm.run((hash) => location.assign(hash), `#/${path}`);
  const look = (user, screen) => PICTURES && user.photograph(join(PICTURES, `${engine.name}-${screen}.png`));
  for (const leg of [buildAndReload, exportPdf, beginBattle, playRoundWithPhone, runLab, seeTheRest]) {
    await leg({ gm, phone, go, look });
    expect(await errors(), leg.name).toEqual([]);
  }
});
