#!/usr/bin/env node
import { CommanderError } from "commander";
import { InputError } from "../core/input-error.ts";
import { EXIT, Refusal } from "./exit.ts";
import { createProgram } from "./program.ts";
import { warn } from "./terminal.ts";

function report(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  } else if (error instanceof InputError || error instanceof Refusal) {
    warn(error.message);
    process.exitCode = error instanceof Refusal ? EXIT.againstTheRules : EXIT.badInput;
  } else {
    console.error("Keelson hit a bug of its own. Please report what follows.\n", error);
    process.exitCode = EXIT.bug;
  }
}

// A reader such as `head` may stop listening before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => (error.code === "EPIPE" ? process.exit() : report(error)));

createProgram().parseAsync().catch(report);
