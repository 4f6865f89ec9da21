/** The pictures of a live table. */
import type { Page } from "playwright-core";
import { pointOfHex, pointOfSquare } from "../board-points.ts";
import { begin, dialogFrame, NIGHT, press, typeCommand } from "./steps.ts";
import { type Studio, shoot } from "./studio.ts";

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** The table listens on this machine only. With one port, and keys from the seed, its QR code is always the same. */
const WHERE = { address: "127.0.0.1", port: 5338 };

/** A hosted battle's own dice are secret and cannot be seeded, so the players type theirs. */
const DUEL = `
keelson: 1
system: wildspace
name: Red Gannet
sides: [{id: party, players: true, dice: typed}]
battle:
  - {id: kestrel, side: party, ship: kestrel, at: [0, 1], facing: 0, initiative: 20, posts: {helm: Ann, weapon-1: Bo, captain: Cy}}
  - {id: gannet, name: Red Gannet, side: pirates, ship: red-gannet, at: [1, -3], facing: 3, initiative: 10}
`;

async function beginDuel(studio: Studio): Promise<Page> {
  const gm = await studio.open("#/table", { viewport: { width: 1360, height: 1100 } });
  await begin(gm, DUEL);
  return gm;
}

async function invite(gm: Page): Promise<void> {
  await gm.evaluate((where) => {
    localStorage.setItem("keelson-live-where", JSON.stringify(where));
    crypto.getRandomValues = (array) => {
      const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
      bytes.set(bytes.map(() => 256 * Math.random()));
      return array;
    };
  }, WHERE);
  await press(gm, "Invite players");
}

async function join(studio: Studio, gm: Page, name: string): Promise<Page> {
  const phone = await studio.open(await gm.getByLabel("Invitation", { exact: true }).inputValue(), PHONE);
  await phone.getByLabel("Your name").fill(name);
  await press(phone, "Ask to join");
  await press(gm.getByRole("group", { name }), "Let in");
  await gm.getByRole("listitem", { name }).getByText("connected").waitFor();
  return phone;
}

export async function invitation(studio: Studio): Promise<Buffer[]> {
  const gm = await beginDuel(studio);
  await invite(gm);
  for (const name of ["Ann", "Bo", "Cy"]) await join(studio, gm, name);
  const picture = await shoot(dialogFrame(gm));
  await press(gm, "Close the table");
  return [picture];
}

async function steerAndFire(studio: Studio): Promise<Buffer[]> {
  const gm = await beginDuel(studio);
  await invite(gm);
  const helm = await join(studio, gm, "Ann");
  await helm.touchscreen.tap(...(await pointOfHex(helm, [-1, -1])));
  await helm.getByRole("button", { name: "Move here" }).waitFor();
  const steering = await shoot(helm);

  const gunner = await join(studio, gm, "Bo");
  await gunner.emulateMedia(NIGHT);
  await press(gunner, "Fire at Red Gannet");
  const die = gunner.getByRole("region", { name: "Dice" }).getByRole("textbox");
  await die.fill("17");
  await die.press("Enter");
  await gunner.getByText("17 + 6").first().waitFor();
  await die.fill("8 5 9");
  const firing = await shoot(gunner);
  await press(gm, "Close the table");
  return [steering, firing];
}

async function aimOnDeck(studio: Studio): Promise<Buffer> {
  const gm = await studio.open("#/table");
  await press(gm, "Play Boarding Action");
  await typeCommand(gm, "gm turn oriel");
  await invite(gm);
  const wizard = await join(studio, gm, "Cy");
  await gm.getByLabel("Give Cy").selectOption({ label: "Oriel" });
  await press(wizard.getByRole("region", { name: "On the decks" }), "Shatter");
  await wizard.touchscreen.tap(...(await pointOfSquare(wizard, [9, 7])));
  const aiming = await shoot(wizard);
  await press(gm, "Close the table");
  return aiming;
}

export async function posts(studio: Studio): Promise<Buffer[]> {
  return [...(await steerAndFire(studio)), await aimOnDeck(studio)];
}
