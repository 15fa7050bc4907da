/** The object types of one module. Each is declared once, however many fields have it. */
export class Shapes {
  /** The declarations of the private shapes, each after those that it uses. */
  readonly declarations: string[] = [];
  readonly #names = new Map<string, string>();
  readonly #taken: Set<string>;

  constructor(publicNames: Iterable<string>) {
    this.#taken = new Set(publicNames);
  }

  /** The name of the shape with this body. A new one is named after the end of its path, from the kind down. */
  nameOf(body: string, path: readonly string[]): string {
    let name = this.#names.get(body);
    if (name === undefined) {
      name = this.#freeName(path);
      this.#taken.add(name);
      this.#names.set(body, name);
      this.declarations.push(`type ${name} = ${body};\n`);
    }
    return name;
  }

  /** What a public name stands for: the body itself, or the name that the same shape already has. */
  publish(name: string, body: string): string {
    const earlier = this.#names.get(body);
    if (earlier === undefined) this.#names.set(body, name);
    return earlier ?? body;
  }

  #freeName(path: readonly string[]): string {
    let name = "";
    for (const segment of path.toReversed()) {
      name = pascalCase(segment) + name;
      if (/^[A-Z]/.test(name) && !this.#taken.has(name)) return name;
    }
    let suffix = 2;
    while (this.#taken.has(name + suffix)) suffix++;
    return name + suffix;
  }
}

function pascalCase(text: string): string {
  return text
    .split(/[^A-Za-z\d]+/)
    .map((word) => word.charAt(0).toUpperCase() + word.slice(1))
    .join("");
}
