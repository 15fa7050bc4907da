// CEL expressions with their outcomes, which a cluster test confirms on the API server.

const text = { type: "string", maxLength: 40 };
const integer = { type: "integer" };
const listOf = (items, more = {}) => ({ type: "array", maxItems: 8, items, ...more });
const port = { type: "object", required: ["name"], properties: { name: text, number: integer } };
const keyed = listOf(port, {
  "x-kubernetes-list-type": "map",
  "x-kubernetes-list-map-keys": ["name"],
});
const either = { "x-kubernetes-int-or-string": true, maxLength: 40 };

const fields = {
  word: [text, "héllo😀"],
  empty: [text, ""],
  absent: [text, undefined],
  nothing: [{ ...text, nullable: true }, null],
  one: [integer, 1],
  zero: [integer, 0],
  whole: [{ type: "number" }, 2],
  half: [{ type: "number" }, 0.5],
  count: [either, 80],
  percent: [either, "50%"],
  span: [{ ...text, format: "duration" }, "1h30m"],
  days: [{ ...text, format: "duration" }, "2 days"],
  day: [{ ...text, format: "date" }, "2024-02-29"],
  moment: [{ ...text, format: "date-time" }, "2024-03-31T01:30:15.123456789Z"],
  blob: [{ ...text, format: "byte" }, "aGk="],
  slashed: [{ ...text, format: "byte" }, "a+/b"],
  blobs: [listOf({ ...text, format: "byte" }), ["a+/b"]],
  numbers: [listOf(integer), [3, 1, 2]],
  noSpans: [listOf({ ...text, format: "duration" }), []],
  noShares: [listOf({ type: "number" }), []],
  none: [listOf(integer), []],
  gaps: [listOf({ ...integer, nullable: true }), [1, null]],
  words: [listOf(text), ["a", "b"]],
  set: [listOf(text, { "x-kubernetes-list-type": "set" }), ["b", "a"]],
  lists: [
    listOf(keyed),
    [
      [{ name: "a", number: 1 }, { name: "b" }],
      [{ name: "b" }, { name: "a", number: 1 }],
      [{ name: "a", number: 2 }],
    ],
  ],
  ports: [listOf(port), [{ name: "a" }, { name: "a" }, { name: "a", number: 1 }]],
  labels: [
    { type: "object", maxProperties: 8, additionalProperties: { ...text, nullable: true } },
    { a: "x", "b-c": "y", constructor: "z", n: null },
  ],
  sizes: [
    { type: "object", maxProperties: 8, additionalProperties: integer },
    { a: 1, b: 2 },
  ],
  open: [
    listOf({ type: "object", "x-kubernetes-preserve-unknown-fields": true }),
    [{ a: 1 }, { a: 1 }, { a: 2 }],
  ],
  pod: [
    {
      type: "object",
      "x-kubernetes-embedded-resource": true,
      "x-kubernetes-preserve-unknown-fields": true,
    },
    { apiVersion: "v1", kind: "Pod", metadata: { name: "p" } },
  ],
  job: [
    {
      type: "object",
      "x-kubernetes-embedded-resource": true,
      properties: {
        apiVersion: text,
        kind: text,
        metadata: {
          type: "object",
          properties: { name: text, generateName: text, namespace: text },
        },
      },
    },
    { apiVersion: "batch/v1", kind: "Job", metadata: { namespace: "n" } },
  ],
  "a-b": [integer, 1],
  "a.b/c": [integer, 2],
  a__b: [integer, 3],
  namespace: [integer, 4],
};

/** The schema of a spec with these rules, and the spec on which they are run. */
export function subjectOf(rules) {
  const entries = Object.entries(fields);
  const properties = Object.fromEntries(entries.map(([name, [schema]]) => [name, schema]));
  return {
    node: {
      type: "object",
      properties,
      "x-kubernetes-validations": rules.map((rule) => ({ rule })),
    },
    spec: Object.fromEntries(entries.map(([name, [, value]]) => [name, value])),
  };
}

const lines = (strings) => strings.raw[0].trim().split(/\s*\n\s*/);

/** Each of these is true. */
export const truths = lines`
  type(self.one) == int && type(self.whole) == double && self.whole / 4.0 == 0.5
  .self.one == 1 && .size(self.words) == 2
  9007199254740992 + self.one <= 9007199254740992.0 && !(9007199254740992.0 < 9007199254740992 + self.one)
  dyn(9007199254740992 + self.one) == 9007199254740992.0 && 9007199254740992 + self.one > 9007199254740992
  '%e %e %f'.format([self.half / 0.0, 0.0 / double(self.zero), -self.half / 0.0]) == '     ∞    NaN -∞'
  '%e %.15e'.format([1234.56789, -0.00012]) == '1.234568×10⁰³ -1.200000×10⁻⁰⁴'
  '%s'.format([[self.half / 0.0, -self.half / 0.0, 0.0 / double(self.zero)]]) == '["+Inf", "-Inf", "NaN"]'
  '%s %f %e'.format([self.half / 0.0, 'NaN', '-Infinity']) == '+Inf NaN     -∞'
  type(self.count) == int && type(self.percent) == string
  self.count == 80 && self.percent != 80 && self.count != '80' && self.count == 80.0
  self.count > 79.5 && self.one < 1.5 && self.one >= 1u && self.half < 1
  type(self.percent) == string ? self.percent.endsWith('%') : self.percent > 0
  7 / -2 == -3 && -7 % 2 == -1 && 7u / 2u == 3u && -9223372036854775808 < 0
  self.half / 0.0 > 1e308 && 0x10 == 16
  !has(self.absent) && !has(self.nothing) && has(self.empty)
  has(self.labels.a) && !has(self.labels.z) && has(self.labels.n) && has(self.labels.constructor)
  'b-c' in self.labels && self.labels['b-c'] == 'y' && !('toString' in self.labels)
  has(self.ports[2].number) && !has(self.ports[0].number)
  self.a__dash__b == 1 && self.a__dot__b__slash__c == 2 && self.a__underscores__b == 3
  self.__namespace__ == 4 && self.namespace == 4
  self.pod.kind == 'Pod' && self.pod.metadata.name == 'p' && !has(self.pod.metadata.generateName)
  self.absent == 'a' || true
  !(self.absent == 'a' && false)
  self.ports.exists(p, p.number == 1) && !self.ports.all(p, p.number == 2)
  self.numbers.exists_one(n, n > 2) && !self.numbers.exists_one(n, n > 1)
  self.numbers.filter(n, n > 1) == [3, 2] && self.numbers.map(n, n > 1, n * 2) == [6, 4]
  self.numbers.all(n, self.numbers.exists(m, m == n) && self.numbers.map(n, n + 1).size() == 3 && n < 4)
  self.sizes.all(k, self.sizes[k] > 0) && self.sizes.filter(k, k == 'a') == ['a']
  self.numbers.all(i, n, self.numbers[i] == n) && self.sizes.exists(k, v, k == 'b' && v == 2)
  self.numbers.existsOne(i, n, i == 1 && n == 1)
  self.numbers.transformList(i, n, i > 0, i + n) == [2, 4]
  self.sizes.transformMap(k, v, v + 1) == {'a': 2, 'b': 3} && self.words.transformMap(i, w, w)[1] == 'b'
  self.sizes.transformMapEntry(k, v, {v: k}) == {1: 'a', 2: 'b'}
  self.set == ['a', 'b'] && ['a', 'b'] != self.set && self.words != ['b', 'a']
  (self.set + ['a', 'c']).size() == 3 && (self.words + ['a']).size() == 3
  self.lists[0] == self.lists[1] && self.lists[0] != self.lists[2]
  (self.lists[0] + self.lists[2]).map(p, p.?number.orValue(0)) == [2, 0]
  self.ports[0] == self.ports[1] && self.ports[0] != self.ports[2] && self.ports[1] in self.ports
  self.open[0] == self.open[1] && self.open[0] != self.open[2]
  type(self.gaps[1]) == null_type && type(self.labels.n) == null_type
  {'constructor': 1}['constructor'] == 1 && {1: 'a'}[1] == 'a' && {true: 1}[true] == 1
  self.?absent.orValue('x') == 'x' && self.?one.hasValue() && !self.?nothing.hasValue()
  !self.numbers[?5].hasValue() && self.sizes[?'a'].value() == 1 && self.?pod.metadata.name.value() == 'p'
  self.?absent.or(self.?word).hasValue() && self.?one.orValue(1 / self.zero) == 1
  self.?one.optMap(n, n + 1).value() == 2 && !self.?one.optFlatMap(n, self.?absent).hasValue() && self.?one == optional.of(1)
  !optional.ofNonZeroValue(self.empty).hasValue() && optional.ofNonZeroValue(self.one).hasValue()
  has(self.?pod.metadata.name) && !has(self.ports[?7].name)
  [?self.?one, 2, ?self.?zero, ? self.ports[0].?number] == [1, 2, 0] && 1 in [?self.?one] && [[?self.numbers[?7]]] == [self.none]
  {?'a': self.?word, ?'b': self.?absent, 'c': 'x'} == {'a': self.word, 'c': 'x'} && {?self.one > 0 ? 'a' : 'b': self.?one}.a == 1
  [?self.one > 1 ? self.?one : optional.none()].size() == 0 && [1, 2][?1].value() == 2 && (self.numbers)[?0].hasValue()
  {'a': 1, ?'a': self.ports[0].?number}.size() == 0
  self.half == .5 && [.25,.5e1] == [0.25, 5.0] && 1.5 - .5 == 1.0 && 0.05 * 10.0 == self.half
  '[?.5'.size() == 4 && r'\' + ",?.5" == '\\,?.5' && """a"[?.5""".size() == 6 && '\'{?'.size() == 3 && .5 > 0.0
  b'é' == b'\xc3\xa9' && b'héllo😀' == bytes(self.word) && br'\a' == b'\\a' && R"\d".size() == 2
  self.numbers.first() == optional.of(3) && !self.none.last().hasValue()
  optional.unwrap([self.?one, self.ports[0].?number]) == [1]
  self.word.size() == 6 && size(bytes(self.word)) == 10 && self.word.charAt(5) == '😀' && self.word.charAt(6) == ''
  self.word.substring(1, 3) == 'él' && self.word.substring(6) == '' && '😀a'.indexOf('a') == 1
  self.word.indexOf('l', 3) == 3 && self.word.lastIndexOf('l', 2) == 2 && self.word.lastIndexOf('') == 6
  self.word.upperAscii() == 'HéLLO😀' && 'ÉA'.lowerAscii() == 'Éa' && '\u0085 a\u3000'.trim() == 'a'
  'a,b,c'.split(',', 2) == ['a', 'b,c'] && 'a,b'.split(',', 0) == [] && ''.split(',') == [''] && 'a😀'.split('') == ['a', '😀']
  'aaa'.replace('a', '$&', 2) == '$&$&a' && 'ab'.replace('', '-') == '-a-b-' && 'aa'.replace('a', 'b', 0) == 'aa'
  self.words.join('-') == 'a-b' && self.words.join() == 'ab' && strings.quote('a"\n') == '"a\\"\\n"'
  '\uffff' < '😀' && 'a' < 'ab' && b'a' < b'b' && false < true
  self.word.matches('^\\pL+\\x{1F600}$') && 'A'.matches('(?i)a') && !'a\n'.matches('^a$') && matches('a', r'\w')
  'a1b22'.findAll('[0-9]+') == ['1', '22'] && 'a1b22'.findAll('[0-9]*') == ['', '1', '22'] && 'a'.find('b') == ''
  'a1b22'.findAll('[0-9]', 2) == ['1', '2'] && 'a1'.findAll('[0-9]', 0) == []
  '%s %d %.2f %x %X %o %b %%'.format(['a', 1, 0.5, 255, 'hi', 8, 5]) == 'a 1 0.50 ff 6869 10 101 %'
  '%s'.format([self.words]) == '["a", "b"]' && '%s'.format([self.sizes]) == '{"a":1, "b":2}'
  '%f'.format([1234.5]) == '1,234.500000'
  '%s %s %s'.format([self.span, self.half, true]) == '5400s 0.5 true'
  string(self.half) == '0.5' && string(self.whole) == '2' && string(1000000.0) == '1e+06' && string(0.00001) == '1e-05'
  int('+12') == 12 && int(-2.9) == -2 && double('1e3') == 1000.0 && uint(self.one) == 1u && bool('T')
  self.blobs.size() == 1 && self.blob == b'hi' && string(self.blob) == 'hi'
  self.span == duration('90m') && self.days == duration('48h') && self.span.getMinutes() == 90
  string(duration('1.5s')) == '1.5s' && duration('1500ms').getMilliseconds() == 1500 && duration('1ns') > duration('0')
  self.day < self.moment && self.moment - self.day > duration('744h') && self.day + duration('24h') == timestamp('2024-03-01T00:00:00Z')
  self.moment > timestamp('2024-03-31T01:30:15.123456788Z') && string(self.moment) == '2024-03-31T01:30:15.123456789Z'
  self.moment.getMonth() == 2 && self.moment.getDate() == 31 && self.moment.getDayOfMonth() == 30 && self.moment.getDayOfYear() == 90
  self.moment.getHours('-02:30') == 23 && self.moment.getDayOfWeek() == 0 && self.moment.getMilliseconds() == 123
  self.moment.getHours('Europe/Oslo') == 3 && self.moment.getHours('UTC') == 1
  int(timestamp('1970-01-01T01:00:10+01:00')) == 10 && type(self.span) == google.protobuf.Duration
  self.numbers.sum() == 6 && self.none.sum() == 0 && [0.5, 1.0].sum() == 1.5 && [self.span, self.span].sum() == duration('3h')
  self.noSpans.sum() <= duration('1h') && duration('0s') == self.noSpans.sum() && self.noSpans.sum().getHours() == 0
  self.noShares.sum() + 0.5 == 0.5 && 2.0 * self.noShares.sum() == 0.0 && self.none.sum() + 1 == 1 && type(self.none.sum()) == int
  self.words.filter(w, false).map(w, duration(w)).sum() + self.noSpans.sum() < self.span && self.day + self.noSpans.sum() == self.day
  [self.noSpans.sum(), self.span].sum() == self.span && [self.noSpans.sum(), self.span].max() == self.span
  '%d %s %.1f'.format([self.none.sum(), self.none.sum(), self.noShares.sum()]) == '0 0 0.0' && self.numbers[self.none.sum()] == 3
  '%.1f %.0f %.0f %.1f %.1f'.format([0.25, 2.5, 3.5, 0.35, 0.45]) == '0.2 2 4 0.3 0.5'
  self.job.metadata.namespace == 'n' && !has(self.job.metadata.name)
  has(self.absent) == has(self.nothing) in [true, false] && false == false < true == false && true == (1 in [1]) && 1 <= 1 != false
  type(dyn(self.ports[0])) == map && size(dyn(self.ports[2])) == 2 && 'name' in dyn(self.ports[0])
  optional.ofNonZeroValue(self.none).hasValue() && !optional.ofNonZeroValue(self.numbers.filter(n, false)).hasValue()
  ['::1'].all(ip, ip.isCanonical(ip)) && self.moment.getHours('Local') == 1
  quantity('700m').asApproximateFloat() > 0.7 && quantity('1.5Gi').asApproximateFloat() == 1610612736.0
  self.numbers.min() == 1 && self.words.max() == 'b' && !self.numbers.isSorted() && self.words.isSorted()
  self.numbers.indexOf(2) == 2 && [1, 1].lastIndexOf(1) == 1 && self.words.indexOf('z') == -1
  sets.contains(self.numbers, [1, 1]) && sets.equivalent(self.set, self.words) && !sets.intersects(self.numbers, self.none)
  cidr('10.1.2.3/8').masked() == cidr('10.0.0.0/8') && cidr('10.1.2.3/8').ip() == ip('10.1.2.3') && cidr('::/0').prefixLength() == 0
  cidr('10.0.0.0/8').containsCIDR('10.1.0.0/16') && !cidr('10.0.0.0/8').containsCIDR('10.0.0.0/7') && !cidr('::/0').containsIP('10.0.0.1')
  quantity('1Gi') == quantity('1024Mi') && quantity('1').add(quantity('500m')).sub(1) == quantity('0.5')
  quantity('50k').add(20).asInteger() == 50020 && !quantity('1000m').isInteger() && sign(quantity('-1')) == -1
  semver('1.0.0-alpha').isLessThan(semver('1.0.0-alpha.1')) && semver('1.0.0+a') == semver('1.0.0+b') && semver('v1.2', true).minor() == 2
  url('https://a:1/x y?k=1&k=2#f').getQuery() == {'k': ['1', '2']} && url('https://[::1]:80/').getHostname() == '::1'
  format.named('uuid').hasValue() && !format.named('other').hasValue() && format.dns1123Label().validate('A').value().size() == 1
`;

/** Each of these ends in an error, and not in true or false. */
export const failures = lines`
  self.absent == ''
  self.nothing == ''
  self.labels.z == ''
  self.numbers[3] == 0
  self.numbers[self.zero - 1] == 0
  self.ports.all(p, p.number == 1)
  self.ports.exists_one(p, p.number == 1)
  self.ports.filter(p, p.number == 1).size() == 1
  self.absent == '' || false
  self.absent == '' ? true : true
  self.one / self.zero == 0
  self.one % self.zero == 0
  9223372036854775807 + self.one > 0
  uint(self.zero) - 1u > 0u
  self.percent > 1
  self.count.startsWith('8')
  self.count + 0.5 > 1.0
  self.gaps[1] > 0
  has(self.slashed)
  self.blobs.all(b, b.size() > 0)
  int(self.percent) == 50
  int(self.half * 1e30) == 0
  double(self.empty) == 0.0
  duration(self.empty) == duration('0')
  timestamp(self.word) > self.day
  self.word.substring(7) == ''
  self.word.substring(3, 2) == ''
  self.word.charAt(7) == ''
  self.word.matches('(' + self.empty)
  self.none.min() == 0
  self.?absent.value() == ''
  [?optional.of(self.absent)].size() == 0
  self.moment.getHours(self.word) == 0
  self.words.transformMapEntry(i, w, {'k': w}).size() == 1
  url(self.word).getHost() == ''
  ip(self.word).family() == 4
  quantity('0.5').asInteger() == 0
  semver(self.word).major() == 0
`;
