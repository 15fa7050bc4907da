import { expect, test } from "vitest";
import { Problem } from "../../src/base/problem.js";
import { formatReport } from "../../src/commands/refresh/report.js";

const empty = { outcomes: [], failures: [], warnings: [], changesets: [], added: [], dropped: [] };
const changesets = (bump: string, amount: number) =>
  Array.from({ length: amount }, (_, index) => ({
    name: `@crds/${bump}-${index}`,
    bump,
    summary: `From \`acme/a\` \`v2\`:\n\n${"- `Widget.spec.größe` changed\n".repeat(50)}`,
  }));

test("failures and breaking changes come first, and the whole fits a pull request", () => {
  const body = formatReport({
    ...empty,
    changesets: [
      ...changesets("patch", 1000),
      ...changesets("minor", 1000),
      ...changesets("major", 400),
    ],
    failures: [new Problem("acme/b", "it is unreachable", "Try later.")],
  });
  expect(body.match(/^## .*/gm)).toEqual([
    "## Failures (1)",
    "## Breaking changes (400)",
    "## Minor changes (1000)",
    "## Patches (1000)",
  ]);
  expect(Buffer.byteLength(body)).toBeLessThanOrEqual(65_536);
  expect(body.match(/@crds\/major-/g)).toHaveLength(400);
  const [, more] = /And (\d+) more\.\n$/.exec(body);
  expect(body.match(/@crds\/patch-/g).length + Number(more)).toBe(1000);
});

test("a failure that repeats upstream's text is one code span", () => {
  const failures = [new Problem("crds/`@everyone`.yaml", "invalid YAML:\n# <b>", "Mend it.")];
  expect(formatReport({ ...empty, failures })).toBe(
    "## Failures (1)\n\n- `crds/'\\u0040everyone'.yaml: invalid YAML: # \\u003cb>. Mend it.`\n",
  );
});
