/** Where a board's hexes and squares are in the window, for the tests and the screenshots to press. */
import type { Locator, Page } from "playwright-core";
import { type Hex, hexCentre } from "../src/geometry/hex.ts";

type Point = [x: number, y: number];

/** In the board's own units. A hex is measured from its centre to a corner. */
const HEX_SIZE = 44;
const SQUARE_SIZE = 48;

function inWindow(world: Locator, place: Point): Promise<Point> {
  return world.evaluate((element: SVGGraphicsElement, [x, y]): Point => {
    const point = new DOMPoint(x, y).matrixTransform(element.getScreenCTM() ?? undefined);
    return [point.x, point.y];
  }, place);
}

export function pointOfHex(page: Page, hex: Hex): Promise<Point> {
  const { x, y } = hexCentre(hex);
  return inWindow(page.locator(".map-world[transform]"), [HEX_SIZE * x, HEX_SIZE * y]);
}

/** The square is one of the grid that the ships share. */
export async function pointOfSquare(page: Page, [x, y]: Point): Promise<Point> {
  const world = page.locator(".deck-board .map-world[transform]");
  await world.waitFor();
  return inWindow(world, [SQUARE_SIZE * (x + 0.5), SQUARE_SIZE * (y + 0.5)]);
}
