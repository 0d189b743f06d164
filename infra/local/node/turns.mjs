const queues = new Map();

/** Runs `work` once all earlier work under the same key has ended. */
export function inTurn(key, work) {
  const result = (queues.get(key) ?? Promise.resolve()).then(work);
  const ended = Promise.allSettled([result]).then(() => queues.get(key) === ended && queues.delete(key));
  queues.set(key, ended);
  return result;
}
