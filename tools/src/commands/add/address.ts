import { unescape as percentDecode } from "node:querystring";
import { Problem } from "../../base/problem.js";
import { repository as repositoryField } from "../../checkout/catalog/index.js";

/** The parts of an address that was pasted from a browser. */
export interface Pasted {
  readonly repository: string;
  /** `<owner>/<repo>`. */
  readonly name: string;
  /** The ref, then the path. A ref may hold slashes, so only the repository knows where it ends. */
  readonly segments: readonly string[];
  /** Whether the address is that of a file attached to a release. */
  readonly isAsset: boolean;
}

const forms = [
  /^raw\.githubusercontent\.com\/(?<project>[^/]+\/[^/]+)\/(?<rest>.+)$/,
  // GitLab nests groups, and ends a project's path with /-/.
  /^(?<host>[^/]+)\/(?<project>[^/]+\/.+?)\/-\/(blob|tree|raw|blame)\/(?<rest>.+)$/,
  /^(?<host>[^/]+)\/(?<project>[^/]+\/[^/]+)\/(blob|tree|raw|blame|(?<asset>releases\/download))\/(?<rest>.+)$/,
];

/** Parses the address of a file or folder on GitHub or GitLab, self-hosted ones included. */
export function parseAddress(address: string): Pasted {
  const url = URL.parse(address.includes("://") ? address : `https://${address.trim()}`);
  // Messages leave out the login and the query, since either may hold a token.
  const place = url ? `${url.protocol}//${url.host}${url.pathname}` : JSON.stringify(address);
  if (url?.protocol !== "https:") {
    throw new Problem(place, "this is not an https address", "Copy it from the browser.");
  }

  const plain = url.host.replace(/^www\./, "") + url.pathname;
  const match = forms.map((form) => form.exec(plain)).find(Boolean);
  const { host = "github.com", project, rest, asset } = match?.groups ?? {};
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
