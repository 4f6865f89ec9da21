import type { Extension } from "../extensions.ts";

const found = Object.values(import.meta.glob<Extension>("../**/extension.ts", { eager: true, import: "default" }));

export const SCREENS = found.flatMap(({ screens = [] }) => screens);
export const TABS = found.flatMap(({ tabs = [] }) => tabs);
export const ACTIONS = found.flatMap(({ actions = [] }) => actions);
export const READERS = found.flatMap(({ readers = [] }) => readers);
