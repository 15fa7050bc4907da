import { validate } from "@crds/validate";
import { RE2JS } from "re2js";
import { afterEach, expect, test, vi } from "vitest";
import { widget, widgetSchema } from "./support.js";

afterEach(() => vi.restoreAllMocks());

const verdictOn = (node, text) => validate(widgetSchema({ type: "string", ...node }), widget(text));

test("a pattern is checked through re2js's public methods alone", () => {
  const compile = RE2JS.compile.bind(RE2JS);
  const spy = vi.spyOn(RE2JS, "compile").mockImplementation((source) => {
    const compiled = compile(source);
    return Object.freeze({ test: (text) => compiled.test(text) }) as RE2JS;
  });
  const pattern = String.raw`^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$`;

  expect(verdictOn({ pattern }, "example.com")).toMatchObject({ valid: true, unchecked: [] });
  expect(verdictOn({ pattern }, "NOT A HOST")).toMatchObject({
    valid: false,
    issues: [{ path: "spec", message: `"NOT A HOST" must match ${pattern}` }],
    unchecked: [],
  });
  expect(spy).toHaveBeenCalledWith(pattern);
});

test.each(["(", "a{1001}", "(?=a)", String.raw`(a)\1`])(
  "%s is not RE2 syntax, so the value is unchecked",
  (pattern) => {
    expect(verdictOn({ pattern }, "a")).toMatchObject({
      issues: [],
      unchecked: [{ path: "spec", reason: "UnsupportedPattern" }],
    });
  },
);

test.each([
  ["a pattern", { pattern: "^in-keyword$" }],
  ["a rule", { "x-kubernetes-validations": [{ rule: "self.matches('^in-rule$')" }] }],
  ["the email format", { format: "email" }],
])("an unexpected error from re2js in %s is thrown, and is not remembered", (_, node) => {
  const cause = new TypeError("re2js is broken");
  vi.spyOn(RE2JS, "compile").mockImplementationOnce(() => {
    throw cause;
  });

  expect(() => verdictOn(node, "a")).toThrow(expect.objectContaining({ cause }));
  expect(verdictOn(node, "a")).toMatchObject({ valid: false, unchecked: [] });
});
