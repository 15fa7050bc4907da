import { unlessAborted } from "../time.js";
import type { Login } from "./plugin.js";

/** One run of a plugin, which all calls share until its answer expires or is refused. */
interface Run {
  readonly key: string;
  readonly answer: Promise<Login>;
  readonly controller: AbortController;
  waiting: number;
  login?: Login;
}

/** Keeps the answer of one connection's credential plugin. */
export class Logins {
  #run: Run | undefined;

  /**
   * Returns the current login, and starts the plugin if there is none. The plugin is stopped once
   * no call waits for it.
   *
   * @param key Changes when the plugin's entry in the kubeconfig does.
   */
  async get(
    key: string,
    start: (signal: AbortSignal) => Promise<Login>,
    signal: AbortSignal | undefined,
  ): Promise<Login> {
    if (this.#run?.key !== key || hasExpired(this.#run.login)) {
      const controller = new AbortController();
      this.#run = { key, answer: start(controller.signal), controller, waiting: 0 };
    }
    const run = this.#run;
    run.waiting++;
    try {
      run.login = await unlessAborted(run.answer, signal);
      return run.login;
    } finally {
      if (--run.waiting === 0 && !run.login) {
        run.controller.abort();
        if (this.#run === run) this.#run = undefined;
      }
    }
  }

  /** Drops a login that the server refused, unless a newer one has already replaced it. */
  forget(refused: Login | undefined): void {
    if (refused && this.#run?.login === refused) this.#run = undefined;
  }
}

/** As in kubectl, a login without an expiry lasts until the server refuses it. */
function hasExpired(login: Login | undefined): boolean {
  return new Date(login?.expirationTimestamp ?? Number.NaN).getTime() <= Date.now();
}
