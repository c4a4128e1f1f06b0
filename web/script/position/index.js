// The editor of positions.

/** @type {(app: import("../main.js").App, start: unknown) => Promise<unknown>} */
export const openEditor = async (app) => app.home();

export async function hasWork() {
  return false;
}
