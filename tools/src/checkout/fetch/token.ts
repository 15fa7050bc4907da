/**
 * Returns the variables that make git send `GITHUB_TOKEN` to GitHub, and to no other host. As a
 * header, the token is sent before GitHub asks; in the environment, it is in no list of arguments.
 */
export function tokenEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const { GITHUB_TOKEN: token, GITHUB_SERVER_URL: server, GIT_CONFIG_COUNT: count } = env;
  if (!token) return {};
  const index = Number(count || 0);
  const login = Buffer.from(`x-access-token:${token}`).toString("base64");
  return {
    GIT_CONFIG_COUNT: String(index + 1),
    [`GIT_CONFIG_KEY_${index}`]: `http.${server || "https://github.com"}/.extraHeader`,
    [`GIT_CONFIG_VALUE_${index}`]: `Authorization: Basic ${login}`,
  };
}
