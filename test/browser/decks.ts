// What a user does on the decks.
import { pointOfSquare } from "../../scripts/board-points.ts";

export { pointOfSquare as pointOn };

export async function pressSquare(page, square) {
  await page.mouse.click(...(await pointOfSquare(page, square)));
}

export async function hoverSquare(page, square) {
  await page.mouse.move(...(await pointOfSquare(page, square)));
}

export function piece(page, id) {
  return page.locator(`.piece[data-unit="${id}"]`);
}

/** The line under the board, which tells what the cursor is on. */
export function says(page, text) {
  return page.locator(".deck-told").getByText(text).waitFor();
}

export function isOnDecks(page) {
  return page.getByRole("application", { name: /^Decks/ }).isVisible();
}

/**
 * Twelve squares by five, open aft of a wall at x = 8 that has a door on row 2. The helm is in the cabin, and stairs at 1, 1
 * lead to a hold.
 */
export const PLAN = `{decks: [
        {weather: true, chassis: [{x: 0, y: 0, w: 12, h: 5}], walls: [[8, 0, 8, 5]], doors: [[8, 2, 8, 3]],
         furniture: [{id: helm, x: 11, y: 2}], stairs: [{id: stairs, x: 1, y: 1}], rooms: [{name: Strongroom, x: 10, y: 0}]},
        {deckName: Hold, chassis: [{x: 0, y: 0, w: 12, h: 5}]}]}`;
