/** What a seat may ask without changing anything: an order's form, an area's squares, or a picture. */
import { hasOverride } from "../table/commands.ts";
import type { Host } from "../table/host.ts";
import type { Guest } from "./guests.ts";
import { type Draw, pictureJob } from "./pictures.ts";
import type { PictureWanted, Question } from "./protocol.ts";
import { formForSeat } from "./seat-form.ts";
import { seatOf } from "./submissions.ts";
import type { Visitor } from "./visitor.ts";

interface Asking {
  readonly visitor: Visitor;
  readonly guest: Guest;
  /** Undefined between battles. */
  readonly host: Host | undefined;
  readonly draw: Draw;
}

function sendPicture({ visitor, draw }: Asking, id: number, wanted: PictureWanted): void {
  const snapshot = visitor.screen?.battle?.snapshot;
  const job = snapshot && pictureJob(snapshot, wanted);
  const key = JSON.stringify(job);
  const sentFor = visitor.picturesSent.get(key);
  // It is asking again for one that is still being drawn.
  if (sentFor === id) return;
  // A few bytes could otherwise ask for megabytes, twenty times a second.
  const isNew = job && sentFor === undefined;
  if (isNew) visitor.picturesSent.set(key, id);
  const drawn = isNew ? draw(job) : Promise.resolve(undefined);
  void drawn.then((picture) => visitor.tell({ kind: "answer", id, answer: picture ?? null }));
}

/** Throws an InputError for a command that cannot be read. */
export function answer(asking: Asking, { id, question }: { id: number; question: Question }): void {
  const { visitor, guest, host } = asking;
  if (question.kind === "picture") sendPicture(asking, id, question);
  else if (question.kind === "form") {
    const view = visitor.screen?.battle?.snapshot.view;
    const form = host && view && formForSeat(host.table, seatOf(guest), view, question);
    visitor.tell({ kind: "answer", id, answer: form ?? null });
  } else {
    const isOwn = host && !hasOverride(host.table.rules, [question.command]);
    visitor.tell({ kind: "answer", id, answer: (isOwn && host.template(seatOf(guest), question.command)) || null });
  }
}
