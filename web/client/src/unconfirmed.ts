import { ApiError } from "./errors";
import { newKey } from "./keys";

// After this long, the same request is a new wish and no longer a second try.
const RETRY_WITHIN = 10 * 60_000;
const SECOND_TAP_WITHIN = 1_000;

interface Write {
  method: string;
  path: string;
  body: Blob | string | undefined;
  key?: string;
  once?: boolean;
}

interface Doubt {
  write: Write;
  key: string;
  at: number;
}

/**
 * Writes that may have landed although no reply said so. When a person tries one again, it goes
 * with the Idempotency-Key that it had.
 */
export class UnconfirmedWrites {
  private readonly doubts = new Map<string, Doubt>();

  async send<Reply>(write: Write, attempt: (key: string) => Promise<Reply>): Promise<Reply> {
    this.forgetOvertaken(write);
    const { method, path, body, once } = write;
    // A PUT or PATCH can be repeated as it is.
    if (write.key || method === "PUT" || method === "PATCH") return attempt(write.key ?? newKey());

    const name = JSON.stringify([method, path, once || body]);
    const key = this.doubts.get(name)?.key ?? newKey();
    const remember = () => this.doubts.set(name, { write, key, at: Date.now() });
    if (once) remember();
    try {
      const reply = await attempt(key);
      this.doubts.delete(name);
      return reply;
    } catch (error) {
      if (error instanceof ApiError && error.code === "idempotency_mismatch") {
        // Not at once, or the second half of a double tap would send it after all.
        setTimeout(
          () => this.doubts.get(name)?.key === key && this.doubts.delete(name),
          SECOND_TAP_WITHIN,
        );
        const message = "Your earlier try did go through. Check before you send this one too.";
        throw new ApiError(error.status, error.code, message);
      }
      // Also after a refusal, which says nothing about the attempts before it.
      remember();
      throw error;
    }
  }

  /** An undo that follows a new photo is another undo, and must not be taken for the last one. */
  private forgetOvertaken(next: Write): void {
    for (const [name, { write, at }] of this.doubts) {
      const isOtherChange =
        subjectOf(write) === subjectOf(next) &&
        (write.method !== next.method || write.path !== next.path);
      if (!write.once && (isOtherChange || Date.now() - at > RETRY_WITHIN))
        this.doubts.delete(name);
    }
  }
}

/** Such as `/api/cards/<id>`. */
const subjectOf = ({ path }: Write) => path.split("/", 4).join("/");
