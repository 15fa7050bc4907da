// cel-js exports no parser without its evaluator, and has no types for the module that holds it.
declare module "*/cel-js/lib/parser.js" {
  import type { ASTNode, Limits } from "@marcbachmann/cel-js";

  export class Parser {
    constructor(limits: Limits, registry: { enableOptionalTypes: boolean; findMacro(): undefined });
    parse(source: string): ASTNode;
  }
}

declare module "*/cel-js/lib/registry.js" {}
