import { validate } from "@crds/validate";
import { expect, test } from "vitest";
import { failures, subjectOf, truths } from "./expressions.js";
import { widget, widgetSchema } from "./support.js";

function verdictOn(rule) {
  const { node, spec } = subjectOf([rule]);
  return validate(widgetSchema(node), widget(spec));
}

test.each(truths)("%s", (rule) => {
  expect(verdictOn(rule)).toMatchObject({ issues: [], unchecked: [] });
  expect(verdictOn(`!(${rule})`).issues).toMatchObject([{ message: `failed rule: !(${rule})` }]);
});

test.each(failures)("%s fails, and so does its opposite", (rule) => {
  for (const form of [rule, `!(${rule})`]) {
    expect(verdictOn(form).issues).toMatchObject([
      { message: expect.stringContaining(`evaluating rule: ${form}`) },
    ]);
  }
});

test("the functions that came with Kubernetes 1.34 work", () => {
  const rules = [
    "self.numbers.sort() == [1, 2, 3] && self.numbers.sortBy(n, -n) == [3, 2, 1]",
    "self.numbers.reverse() == [2, 1, 3]",
    "self.numbers.slice(1, 2) == [1] && [[1], [1, 2]].flatten().distinct() == [1, 2]",
    "lists.range(2) == [0, 1]",
  ];
  for (const rule of rules) expect(verdictOn(rule)).toMatchObject({ issues: [], unchecked: [] });
});

test("a quote in a comment opens no string", () => {
  expect(verdictOn("[ // it's\n ?self.?one] == [1] // isn't it")).toMatchObject({
    issues: [],
    unchecked: [],
  });
});

test.each([
  ["self.one.isOdd() || true", "unknown function isOdd()"],
  ["request.user == 'a'", "unknown name request"],
  ["self.numbers.all(1, true)", "something other than a name for its variable"],
  ["self.numbers.sortBy(1, 1) == []", "something other than a name for its variable"],
  ["self.one >", "does not parse"],
  ["self.undeclared == 1 || true", "does not declare"],
])("%s is unchecked, and neither passes nor fails", (rule, cause) => {
  expect(verdictOn(rule)).toMatchObject({
    issues: [],
    unchecked: [
      { path: "spec", reason: "UnsupportedRule", message: expect.stringContaining(cause) },
    ],
  });
});
