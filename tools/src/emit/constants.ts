import { key, literal } from "./syntax.js";

/** Below this many characters, a value is written where it is used. */
const inlineLength = 48;

/** The JSON values of one module. Each long part is declared once, however often it repeats. */
export class Constants {
  readonly #names = new Map<string, string>();

  /** An expression for a value, which may use {@link declarations}. */
  expression(value: unknown): string {
    const text = this.#text(value);
    if (text.length < inlineLength) return text;
    let name = this.#names.get(text);
    if (name === undefined) {
      name = `$${this.#names.size}`;
      this.#names.set(text, name);
    }
    return name;
  }

  /** The constants so far, each after those that it uses. */
  get declarations(): string {
    return [...this.#names].map(([text, name]) => `const ${name} = ${text};\n`).join("");
  }

  #text(value: unknown): string {
    if (typeof value !== "object" || value === null) return literal(value);
    if (Array.isArray(value)) return `[${value.map((item) => this.expression(item)).join(", ")}]`;
    const entries = Object.entries(value).map(([name, member]) => `${key(name)}: ${this.expression(member)}`);
    return entries.length === 0 ? "{}" : `{ ${entries.join(", ")} }`;
  }
}
