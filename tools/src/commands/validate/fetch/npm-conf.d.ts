declare module "@pnpm/npm-conf" {
  /** Reads npm's configuration: its variables, and the project's, user's and global `.npmrc`. */
  export default function readNpmConfig(): { config: { snapshot: Record<string, string> } };
}
