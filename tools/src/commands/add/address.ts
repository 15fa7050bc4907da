import { unescape as percentDecode } from "node:querystring";
import { Problem } from "../../base/problem.js";
import { repository as repositoryField } from "../../checkout/catalog/index.js";

/** What an address from a browser says. */
export interface Pasted {
  readonly repository: string;
  /** `<owner>/<repo>`. */
  readonly name: string;
  /** The ref and then the path. A ref may hold slashes, so only the repository can tell where it ends. */
  readonly segments: readonly string[];
  /** Whether it is of a file that is attached to a release. */
  readonly isAsset: boolean;
}

const forms = [
  /^raw\.githubusercontent\.com\/(?<project>[^/]+\/[^/]+)\/(?<rest>.+)$/,
  // GitLab nests groups, and ends a project's path with /-/.
  /^(?<host>[^/]+)\/(?<project>[^/]+\/.+?)\/-\/(blob|tree|raw|blame)\/(?<rest>.+)$/,
  /^(?<host>[^/]+)\/(?<project>[^/]+\/[^/]+)\/(blob|tree|raw|blame|(?<asset>releases\/download))\/(?<rest>.+)$/,
];

/** Reads the address of a file or folder on GitHub or GitLab, or on a company's own server of either. */
export function parseAddress(address: string): Pasted {
  const url = URL.parse(address.includes("://") ? address : `https://${address.trim()}`);
  // The login and the query, either of which may hold a token, go no further than this.
  const place = url ? `${url.protocol}//${url.host}${url.pathname}` : JSON.stringify(address);
  if (url?.protocol !== "https:")
    throw new Problem(place, "this is not an https address", "Copy it from the browser.");

  const plain = url.host.replace(/^www\./, "") + url.pathname;
  const {
    host = "github.com",
    project,
    rest,
    asset,
  } = forms.map((form) => form.exec(plain)).find(Boolean)?.groups ?? {};
  const repository = `https://${host}/${project}`;
  const segments = percentDecode(rest ?? "")
    .replace(/^refs\/(heads|tags)\//, "")
    .split("/")
    .filter(Boolean);
  if (!project || segments.length < 2 || !repositoryField.safeParse(repository).success) {
    const remedy =
      "Open the file or folder with the CRDs on GitHub or GitLab, and copy its address.";
    throw new Problem(place, "this is not the address of a file or folder in a repository", remedy);
  }
  return {
    repository,
    name: project.replace(/\/.*\//, "/"),
    segments,
    isAsset: asset !== undefined,
  };
}
