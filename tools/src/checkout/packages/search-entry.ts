/** One kind in the search index. The command and the site's pages read the same entries. */
export interface SearchEntry {
  readonly kind: string;
  readonly plural: string;
  readonly shortNames: readonly string[];
  readonly group: string;
  /** The served versions, the preferred one first. */
  readonly versions: readonly string[];
  /** The source's name: `<owner>/<repo>`. */
  readonly project: string;
  /** Of the preferred version. */
  readonly usage: Usage;
}

/** How to get one kind at one version. */
export interface Usage {
  readonly package: string;
  readonly module: string;
  readonly exportName: string;
  /** A private package is never published. */
  readonly private: boolean;
}
