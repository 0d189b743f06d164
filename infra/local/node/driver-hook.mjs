// Loaded with `node --import`: when Lite imports the `postgres` driver, it gets driver.mjs.
import { registerHooks } from "node:module";

registerHooks({
  resolve(specifier, context, nextResolve) {
    const resolved = nextResolve(specifier, context);
    if (specifier !== "postgres") return resolved;
    const wrapper = new URL("./driver.mjs", import.meta.url);
    wrapper.searchParams.set("driver", resolved.url);
    return { url: wrapper.href, shortCircuit: true };
  },
});
