import { expect, test } from "vitest";
import { parseExactly, unmarkIntegers } from "../src/http/integers.js";
import { restoreDigits } from "../src/resource/rounding.js";

// Both round to 2^53.
const [odd, even] = ["9007199254740993", "9007199254740992"];

function written(stored: string, change: (read: never) => unknown) {
  const body = change(JSON.parse(stored) as never);
  return unmarkIntegers(JSON.stringify(restoreDigits(body, [parseExactly(stored)])));
}

test.each([
  `[${odd},${even},-${odd},1.5,1e+30,0.${odd.slice(1)}]`,
  `{"${odd}":"${odd}","a\\"":${odd},"b":"\\\\","c":${even}}`,
  `{"__proto__":{"a":${odd}},"constructor":[[${odd}],[${even}]]}`,
])("%s goes back as it came", (stored) => {
  expect(written(stored, (read) => read)).toBe(stored);
});

test("items that are all changed, or one of which is removed, keep their own integers", () => {
  const stored = `[{"id":${odd},"name":"a"},{"id":${even},"name":"b"}]`;
  expect(written(stored, (read: object[]) => read.map((item) => ({ ...item, name: "c" })))).toBe(
    `[{"id":${odd},"name":"c"},{"id":${even},"name":"c"}]`,
  );
  expect(written(stored, (read: object[]) => read.slice(1))).toBe(`[{"id":${even},"name":"b"}]`);
});

test("a new number does not take the digits of another field", () => {
  expect(written(`{"a":${odd}}`, (read: object) => ({ ...read, b: 2 ** 53 }))).toBe(
    `{"a":${odd},"b":${even}}`,
  );
});

test("where either of two integers may be meant, the write is refused", () => {
  const dropOne = ({ ids }: { ids: number[] }) => ({ ids: ids.slice(1) });
  expect(() => written(`{"ids":[${odd},${even}]}`, dropOne)).toThrow(
    `ids[0] was read as ${even}, and may be the stored ${odd} or ${even}`,
  );
});
