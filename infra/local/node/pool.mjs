// Lends connections in place of the driver's own `reserve`. When a connection is lost, that one
// forgets a waiting borrower, and lets its holder go on sending: into nothing, or into the
// transaction of whoever holds it next.
import { isConnectionError } from "./errors.mjs";

/** One connection, never reopened: a transaction must not go on over another. */
class Line {
  loss;
  #sql;
  #waiting = new Set();

  constructor(connect) {
    const closed = Object.assign(new Error("Postgres hung up"), { code: "CONNECTION_CLOSED" });
    this.#sql = connect({ max: 1, max_lifetime: null, onclose: () => this.#lose(closed) });
  }

  async query(text, values) {
    // Postgres has already rolled back, and a failure here would hide the cause.
    if (this.loss && text === "rollback") return [];
    if (this.loss) throw this.loss;
    const { promise, resolve, reject } = Promise.withResolvers();
    this.#waiting.add(reject);
    this.#sql.unsafe(text, values).then(resolve, reject);
    try {
      return await promise;
    } catch (error) {
      if (isConnectionError(error)) this.#lose(error);
      throw error;
    } finally {
      this.#waiting.delete(reject);
    }
  }

  end() {
    return this.#sql.end({ timeout: 0 });
  }

  #lose(error) {
    this.loss ??= error;
    for (const reject of this.#waiting) reject(this.loss);
    void this.end();
  }
}

/** The part of the driver that Lite uses. `connect(options)` makes a client of the real one. */
export function pool(connect, size) {
  const free = Array.from({ length: size }, () => new Line(connect));
  const borrowers = [];

  async function reserve() {
    const handed = free.pop() ?? (await new Promise((resolve) => borrowers.push(resolve)));
    const line = handed.loss ? new Line(connect) : handed;
    return {
      unsafe: (text, values) => line.query(text, values),
      release: () => (borrowers.length > 0 ? borrowers.shift()(line) : free.push(line)),
    };
  }

  // Kysely knows the driver as a function with a `reserve`.
  return Object.assign(() => {}, { reserve, end: () => Promise.all(free.map((line) => line.end())) });
}
