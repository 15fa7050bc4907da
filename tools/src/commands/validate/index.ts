// The flags and help of `crds validate`. Its job is in run.ts.

import { type Command, InvalidArgumentError, Option } from "commander";
import { collect, lazily } from "../terminal/index.js";
import { kubernetesMinors } from "./schemas/built-in-kinds.js";

const [oldestMinor = ""] = kubernetesMinors;

const examples = `
Examples:
  crds validate --fetch .
  crds validate deploy/ --crds config/crd
  helm template ./chart --include-crds | crds validate -
  crds validate clusters/ --variables --exclude 'charts/**' --sarif > crds.sarif`;

const formats = {
  json: "print the report as JSON",
  github: "print findings as GitHub Actions annotations",
  sarif: "print the report as SARIF, for code scanning",
  junit: "print the report as JUnit XML",
};

/** Adds `crds validate`. */
export function registerValidate(program: Command): void {
  const command = program
    .command("validate")
    .description("check manifests as the API server would")
    .argument("<inputs...>", "files, folders, or - for standard input")
    .option("--config <file>", "read settings from here, not from the nearest crds.config.yaml")
    .optionsGroup("Schemas, beside the installed @crds packages:")
    .option("--fetch", "get missing schemas from the scope's npm registry, into a cache")
    .option("--registry <url>", "with --fetch, use this registry, not the one that npm has")
    .option("--cluster", "use the schemas in the cluster of the current kubeconfig context")
    .option("--context <name>", "use the schemas in the cluster of this context")
    .option(
      "--crds <path>",
      "use the CRDs in this file, folder or <owner>/<repo>@<ref> first; repeatable",
      collect,
    )
    .option("--channel <name>", "use this channel, such as experimental, of each group that has it")
    .option(
      "--scope <scope>",
      "also use the packages of this npm scope, before @crds; repeatable",
      collectIf(/^@?\w[-\w.]*$/, "Give an npm scope such as @acme."),
    )
    .optionsGroup("Checks:")
    .option("--kubernetes <minor>", `answer for this minor, ${oldestMinor} or later`, parseMinor)
    .option("--require-schemas", "fail on a custom resource for which there is no schema")
    .option("--variables", "allow for Flux's variables, and fill in their defaults")
    .option(
      "--exclude <glob>",
      "leave these files or folders out; repeatable",
      collectIf(/[^/]/, "Give a glob such as charts/**."),
    )
    .option(
      "--skip-kind <kind>",
      "leave the objects of a Kind or <group>/Kind out; repeatable",
      collectIf(/^([\w.-]+\/){0,2}[\w-]+$/, "Give one kind, such as Secret or keda.sh/ScaledJob."),
    )
    .option(
      "--skip-path <[kind:]path>",
      "leave a field out; repeatable",
      collectIf(
        /^([\w-]+:)?[^.[\]:/]+(\.[^.[\]]+|\[[^\]]+\])*$/,
        "Give a path such as HTTPRoute:spec.rules[*].timeouts.",
      ),
    )
    .optionsGroup("Reports:");
  for (const [name, description] of Object.entries(formats)) {
    const others = Object.keys(formats).filter((other) => other !== name);
    command.addOption(new Option(`--${name}`, description).conflicts(others));
  }
  command.addHelpText("after", examples).action(lazily(() => import("./run.js")));
}

function collectIf(pattern: RegExp, remedy: string): typeof collect {
  return (value, earlier) => {
    if (!pattern.test(value)) throw new InvalidArgumentError(remedy);
    return collect(value, earlier);
  };
}

/** Takes a whole version too, as `kubectl version` prints it. */
function parseMinor(text: string): string {
  const minor = /^v?(1\.[1-9]\d*)(\.\d+.*)?$/.exec(text)?.[1];
  if (minor && minor.localeCompare(oldestMinor, "en", { numeric: true }) >= 0) return minor;
  throw new InvalidArgumentError(`Give ${oldestMinor} or a later minor.`);
}
