// The flags and help of `crds serve`. Its job is in run.ts.

import { type Command, InvalidArgumentError } from "commander";
import { lazily } from "../terminal/index.js";

/** Adds `crds serve`. */
export function registerServe(program: Command): void {
  program
    .command("serve")
    .summary("serve the site and the registry on this machine")
    .description(
      "Build packages, and serve them with the site on loopback until stopped. Nothing is committed.",
    )
    .argument("[source or group...]", "only these, with the libraries (default: everything)")
    .option(
      "--port <port>",
      "the port; 0 picks a free one (default: 4280, if it is free)",
      parsePort,
    )
    .addHelpText("after", "\nExample:\n  crds serve argoproj.io")
    .action(lazily(() => import("./run.js")));
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a number from 0 to 65535.");
}
