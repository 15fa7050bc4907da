// Strings near the edges of the formats and of the CEL libraries' parsers.
import fc from "fast-check";

export const seeds = {
  ip: [
    "192.0.2.1",
    "0.0.0.0",
    "255.255.255.255",
    "127.0.0.1",
    "169.254.0.1",
    "224.0.0.1",
    "010.0.2.1",
    "::",
    "::1",
    "2001:db8::1",
    "2001:db8:0:0:1:0:0:1",
    "1:2:3:4:5:6:7::",
    "::ffff:192.0.2.1",
    "::192.0.2.1",
    "fe80::1%eth0",
    "ff02::1",
    "1:2:3:4:5:6:1.2.3.4",
    "00001::",
  ],
  cidr: [
    "192.0.2.0/24",
    "192.0.2.7/32",
    "0.0.0.0/0",
    "010.0.0.0/08",
    "2001:db8::/32",
    "::/128",
    "::ffff:1.2.3.4/120",
    "0001::1/64",
  ],
  mac: ["00:00:5e:00:53:01", "00-00-5E-00-53-01", "0000.5e00.5301", "02:00:5e:10:00:00:00:01", "00005e005301"],
  hostname: [
    "example.com",
    "a",
    "a-b",
    "ab-c",
    "my-host.example.com",
    "a.b1",
    "é.example",
    "xn--a.org",
    "a+b.co",
    "1.2.3.4",
    `${"a".repeat(63)}.io`,
  ],
  url: [
    "https://example.com/a/b?c=d&c=e+f#g",
    "http://u:p@host:80/%41 b",
    "/path",
    "//host/p",
    "mailto:a@b",
    "http://[::1]:80/",
    "http://[fe80::1%25en0]/",
    "http://[1.2.3.4]",
    "a://%c3%a9/é",
    "*",
    "file:///x",
    "http://h#f",
    "HTTP://h?a;b&%zz&k",
  ],
  email: [
    "a@example.com",
    "a.b+c@d",
    "Ann <a@b.c>",
    '"a b"@c',
    '"A, B" <a@b>',
    "a@b (Ann)",
    "<a@b>",
    "a@[192.0.2.1]",
    "g: a@b;",
    "é@é",
    "A. B (c) <a@b>",
  ],
  uuid: [
    "123e4567-e89b-32d3-a456-426614174000",
    "123E4567E89B42D3A456426614174000",
    "123e4567-e89b-52d3-c456-426614174000",
    "123e4567-e89b-52d3-9456-426614174000",
    "507f1f77bcf86cd799439011",
  ],
  digits: [
    "0321751043",
    "0-8044-2957-X",
    "978-0321751041",
    "4111 1111 1111 1111",
    "378282246310005",
    "123-45-6789",
    "123456789",
    "#fff",
    "A0B1C2",
    "rgb(0, 128,255 )",
  ],
  byte: ["aGk=", "YQ==", "YWJj", "a+/b", "a-_b", "YWJjZA=="],
  time: [
    "2024-02-29",
    "0000-01-01",
    "2024-02-29T23:59:59Z",
    "2024-01-01t00:00:00.5z",
    "2024-01-01T10:00:00+24:00",
    "2024-01-01T10:00:00,25-07:30",
    "2024-01-01T1:00:00Z",
    "0001-01-01T00:00:00Z",
  ],
  duration: ["1h30m", "-1.5s", "0", ".5ms", "1.µs", "3 days", "1w2d", "10 Seconds", "2562047h", "100ns", "5 hr"],
  quantity: [
    "1",
    "100m",
    "1.5Gi",
    "1Ki",
    "1e3",
    "-1E-2",
    "+.5",
    "1.0",
    "9Ei",
    "1E",
    "0.0000000001",
    "12345678901234567890",
    "007k",
    "100Ti",
    "1000Ti",
  ],
  semver: ["1.2.3", "v1.2", "1", "01.02.03", "1.0.0-alpha.1+b.01", "1.0.0-0", "1.0.0-rc.x", "1.0.0+a"],
  name: ["a", "a-b", "a-", "a.b-c", "example.com/Name_1", "1a", "A", "a".repeat(63)],
  number: ["12", "-7", "+1.5e3", "9223372036854775807", "inf", "NaN", "0x1p2", "1_0", "true", "123456.7"],
};

/** The seeds, and this many strings that are one or two edits away from one. */
export function textsNear(near, amount) {
  const character = fc.constantFrom(...new Set([...near.join(""), ...' -.:/%@"\\[]()<>,+_0159aAzTé\t\n']));
  const edit = fc.tuple(fc.nat(), fc.nat(2), fc.oneof(character, fc.constant("")));
  const edited = fc
    .tuple(fc.constantFrom(...near), fc.array(edit, { minLength: 1, maxLength: 2 }))
    .map(([seed, edits]) =>
      edits.reduce((text, [at, cut, insert]) => {
        const start = at % (text.length + 1);
        return text.slice(0, start) + insert + text.slice(start + cut);
      }, seed),
    );
  return [...new Set(["", ...near, ...fc.sample(edited, { numRuns: amount, seed: 5, unbiased: true })])];
}
