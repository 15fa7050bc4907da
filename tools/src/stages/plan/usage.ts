/** How to get one kind at one version. */
export interface Usage {
  readonly package: string;
  readonly module: string;
  readonly exportName: string;
  /** A private package is never published. */
  readonly private: boolean;
}

import { folderOf } from "./packages.js";

/** A version package, and whether it and its group package are private. */
export interface Packaging {
  readonly scope: string;
  readonly group: string;
  readonly version: string;
  readonly isGroupPrivate: boolean;
  readonly isVersionPrivate: boolean;
}

/** People install the group package, unless another version keeps that one off the registry. */
export function usageOf(packaging: Packaging, exportName: string): Usage {
  const { scope, group, version, isGroupPrivate, isVersionPrivate } = packaging;
  const standsAlone = isGroupPrivate && !isVersionPrivate;
  const name = `${scope}/${folderOf(group, standsAlone ? version : undefined)}`;
  return {
    package: name,
    module: standsAlone ? name : `${name}/${version}`,
    exportName,
    private: isVersionPrivate,
  };
}

/** The command that installs a kind's package, unless that is private. */
export function installLine(usage: Usage): string | undefined {
  return usage.private ? undefined : `npm i ${usage.package}`;
}

/** The statement that imports a kind's type and descriptor. */
export function importLine({ exportName, module }: Usage): string {
  return `import { ${exportName} } from "${module}";`;
}
