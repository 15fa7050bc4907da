// Shows the field tree. A row is made only when its parent opens, so large kinds load quickly.
import type { Field, FieldTree } from "../src/commands/site/field-tree.js";
import { byId, element } from "./dom.js";
import { enableFieldFilter } from "./field-filter.js";
import { fieldRow, fragmentOf, type Path, pathIn } from "./field-row.js";

/** A field on the page. */
interface Row {
  readonly item: HTMLElement;
  readonly name: HTMLElement;
  readonly path: Path;
  /** Shows its fields, and returns their rows by name. */
  open(): Rows;
}

type Rows = ReadonlyMap<string, Row>;

/** Fills the field tree of a kind's page, with `spec` open, or the field that the address names. */
export function showFields(): void {
  const data = document.getElementById("field-data");
  if (!data) return;
  const tree: FieldTree = JSON.parse(data.textContent);
  const roots = addRows(tree, tree.length - 1, [], byId("field-tree"));
  roots.get("spec")?.open();

  const reveal = (): void => {
    let row: Row | undefined;
    for (const name of pathIn(location.hash)) row = (row ? row.open() : roots).get(name) ?? row;
    if (!row) return;
    row.open();
    document.querySelector(".targeted")?.classList.remove("targeted");
    row.item.classList.add("targeted");
    // Name the field's parents, since their rows may have scrolled out of sight.
    row.item.firstElementChild?.setAttribute("data-parents", row.path.slice(0, -1).join(" › "));
    row.name.focus({ preventScroll: true });
    row.item.scrollIntoView();
  };
  addEventListener("hashchange", reveal);
  enableFieldFilter(tree, reveal);
  reveal();
}

function addRows(tree: FieldTree, index: number, parent: Path, list: HTMLElement): Rows {
  const rows = new Map(
    tree[index]?.map((field) => [field.name, makeRow(tree, field, [...parent, field.name])]),
  );
  list.append(...[...rows.values()].map(({ item }) => item));
  return rows;
}

function makeRow(tree: FieldTree, field: Field, path: Path): Row {
  const label = field.name || '""';
  const { fields } = field;
  if (fields === undefined) {
    const name = element("a", { class: "name", href: fragmentOf(path) }, label);
    return { item: element("li", {}, fieldRow(field, name)), name, path, open: () => new Map() };
  }

  const name = element(
    "button",
    { class: "name", type: "button", "aria-expanded": "false" },
    label,
  );
  const list = element("ul", { hidden: "" });
  let rows: Rows | undefined;
  const setOpen = (isOpen: boolean): Rows => {
    list.hidden = !isOpen;
    name.setAttribute("aria-expanded", String(isOpen));
    rows ??= addRows(tree, fields, path, list);
    return rows;
  };
  name.addEventListener("click", () => {
    setOpen(Boolean(list.hidden));
    if (!list.hidden) history.replaceState(null, "", fragmentOf(path));
  });
  return {
    item: element("li", {}, fieldRow(field, name), list),
    name,
    path,
    open: () => setOpen(true),
  };
}
