/** A code as the API writes it, from what someone typed or from a pasted join link. */
export function readCode(typed: string): string | null {
  const given = /\/j\/([^/?#]+)/.exec(typed)?.[1] ?? typed;
  const code = given.replace(/[\s-]/g, "").toUpperCase();
  return /^[A-Z0-9]{6,8}$/.test(code) ? code : null;
}
