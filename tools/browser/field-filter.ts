import type { Field, FieldTree } from "../src/commands/site/field-tree.js";
import { byId, element, steerWithKeys, tally } from "./dom.js";
import { fragmentOf, type Path, signature } from "./field-row.js";

/** A field at one of the places where it occurs. */
interface Place {
  readonly field: Field;
  readonly path: Path;
  /** The path in lower case, with dots. */
  readonly text: string;
}

const maxMatches = 100;

/**
 * Makes the filter list the fields whose paths hold its words. `reveal` shows the field that the
 * address names.
 */
export function enableFieldFilter(tree: FieldTree, reveal: () => void): void {
  const input = byId<HTMLInputElement>("field-filter");
  const matches = byId("field-matches");
  let places: Place[] | undefined;

  const update = (): void => {
    const query = input.value.trim().toLowerCase();
    places ??= placesIn(tree);
    const found = query ? places.filter(matcher(query)) : [];
    const shown = found.slice(0, maxMatches);
    matches.replaceChildren(...shown.map(matchRow));
    matches.hidden = shown.length === 0;
    byId("field-tree").hidden = query !== "";
    byId("field-count").textContent = query && tally(shown.length, found.length, "field");
  };
  input.addEventListener("input", update);
  steerWithKeys(input, matches);
  matches.addEventListener("click", ({ target, ctrlKey, metaKey }) => {
    const link = (target as Element).closest("a");
    if (!link || ctrlKey || metaKey) return;
    input.value = "";
    update();
    location.hash = link.hash;
    // There is no `hashchange` if the address named this field already.
    reveal();
  });
}

/** Lists every path of the tree, the shallowest first. */
function placesIn(tree: FieldTree): Place[] {
  const placesOf = (index: number, parent?: Place): Place[] =>
    (tree[index] ?? []).map((field) => ({
      field,
      path: [...(parent?.path ?? []), field.name],
      text: (parent ? `${parent.text}.` : "") + field.name.toLowerCase(),
    }));
  const places = placesOf(tree.length - 1);
  for (const place of places) {
    if (place.field.fields !== undefined) places.push(...placesOf(place.field.fields, place));
  }
  return places;
}

/**
 * Makes a filter for a query. The last word must overlap the field's own name; otherwise every
 * field below a match would match too.
 */
function matcher(query: string): (place: Place) => boolean {
  const words = query.split(/\s+/);
  const last = words.at(-1) ?? "";
  return ({ field, text }) =>
    text.includes(last, text.length - field.name.length - last.length + 1) &&
    words.every((word) => text.includes(word));
}

function matchRow({ field, path }: Place): HTMLElement {
  const parents = element(
    "span",
    { class: "quiet" },
    ...path.slice(0, -1).flatMap((name) => [`${name}.`, element("wbr", {})]),
  );
  const link = element("a", { class: "name", href: fragmentOf(path) }, parents, field.name);
  const head = element("div", { class: "head" }, link, ...signature(field));
  return element("li", {}, element("div", { class: "field" }, head));
}
