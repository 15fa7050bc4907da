import type { Fact, Field } from "../src/commands/site/field-tree.js";
import { element } from "./dom.js";

/** The names from the root down to a field. */
export type Path = readonly string[];

/** Returns the URL fragment of a field. Dots separate names, so a dot in a name is escaped. */
export function fragmentOf(path: Path): string {
  return `#.${path.map((name) => encodeURIComponent(name).replaceAll(".", "%2E")).join(".")}`;
}

/** Parses a URL fragment into a path, which is empty if the fragment names no field. */
export function pathIn(fragment: string): Path {
  try {
    return fragment.startsWith("#.") ? fragment.slice(2).split(".").map(decodeURIComponent) : [];
  } catch {
    return [];
  }
}

/** Renders a field's type, and whether it is required. */
export function signature({ type, required }: Field): HTMLElement[] {
  const mark = required ? [element("span", { class: "required" }, "required")] : [];
  return [element("span", { class: "type" }, type), ...mark];
}

/** Renders a field's own row. `name` is its name as a button, or as a link to itself. */
export function fieldRow(field: Field, name: HTMLElement): HTMLElement {
  const { description, more, facts, rules } = field;
  return element(
    "div",
    { class: "field" },
    element("div", { class: "head" }, name, ...signature(field)),
    description && element("p", { class: "prose" }, description),
    more &&
      element(
        "details",
        {},
        element("summary", {}, "More"),
        element("p", { class: "prose" }, more),
      ),
    facts && element("div", { class: "limits" }, ...facts.map(factOf)),
    rules && ruleList(rules),
  );
}

function factOf([label, ...values]: Fact): HTMLElement {
  return element(
    "span",
    {},
    label,
    ...values.flatMap((value) => [" ", element("code", {}, value)]),
  );
}

function ruleList(rules: NonNullable<Field["rules"]>): HTMLElement {
  const items = rules.map(({ rule, message }) =>
    element("li", {}, message, element("code", {}, rule)),
  );
  const summary = element("summary", {}, rules.length === 1 ? "1 rule" : `${rules.length} rules`);
  return element("details", { class: "rules" }, summary, element("ul", {}, ...items));
}
