export interface Stored<Value> {
  read(): Value | null;
  write(value: Value | null): void;
}

/** JSON in localStorage, or in memory where the browser forbids that or it is full. */
export function stored<Value>(key: string): Stored<Value> {
  let unsaved: { value: Value | null } | null = null;
  return {
    read() {
      if (unsaved) return unsaved.value;
      try {
        return JSON.parse(localStorage.getItem(key) ?? "null") as Value | null;
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(value));
        unsaved = null;
      } catch {
        unsaved = { value };
      }
    },
  };
}
