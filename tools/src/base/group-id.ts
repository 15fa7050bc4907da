// A channel's copy of a group is planned, released and shown as a group of its own. The browser
// runs this too.

/** An API group, as a source ships it by default or in a channel. */
export interface GroupName {
  readonly group: string;
  readonly channel?: string;
}

/** Returns `<group>`, or `<group>_<channel>`. No group has an underscore, so the two never clash. */
export function groupIdOf({ group, channel }: GroupName): string {
  return channel ? `${group}_${channel}` : group;
}

/** Splits what {@link groupIdOf} returned. */
export function parseGroupId(id: string): GroupName {
  const [group = "", channel] = id.split("_");
  return channel ? { group, channel } : { group };
}

/** Names a group, or one version of it, for a reader. */
export function describeGroup({ group, channel }: GroupName, version?: string): string {
  return `${group}${version ? `/${version}` : ""}${channel ? `, ${channel} channel` : ""}`;
}
