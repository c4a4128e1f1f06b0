// What the browser remembers for the page: any value that can be cloned, Blobs too. Nothing here rejects. What the
// browser refuses to store lasts until the page is closed.

const STORE = "values";

/** @type {Map<string, any>} What could not be stored, with undefined for what could not be removed. */
const unsaved = new Map();

/** @type {() => void} */
let tellRefusal = () => {};

/** Settles when the browser first refuses something. The page should then say that it will not remember. */
export const refusal = new Promise((resolve) => (tellRefusal = () => resolve(undefined)));

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const request = indexedDB.open("hexlint", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});
database.catch(tellRefusal);

/**
 * Null if the browser refuses.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<{result: T} | null>}
 */
async function transact(mode, ask) {
  try {
    const transaction = (await database).transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    return request;
  } catch {
    tellRefusal();
    return null;
  }
}

/**
 * Undefined if there is none.
 * @param {string} key
 * @returns {Promise<any>}
 */
export async function get(key) {
  return unsaved.has(key) ? unsaved.get(key) : (await transact("readonly", (store) => store.get(key)))?.result;
}

/**
 * @param {string} key
 * @param {unknown} value  Undefined removes the key.
 */
export async function set(key, value) {
  unsaved.set(key, value);
  /** @type {(store: IDBObjectStore) => IDBRequest} */
  const change = (store) => (value === undefined ? store.delete(key) : store.put(value, key));
  if (await transact("readwrite", change) && unsaved.get(key) === value) unsaved.delete(key);
}

/** @param {string} key */
export function remove(key) {
  return set(key, undefined);
}

/** Sorted. */
export async function keys(prefix = "") {
  const stored = (await transact("readonly", (store) => store.getAllKeys()))?.result.map(String) ?? [];
  const isWanted = (/** @type {string} */ key) => key.startsWith(prefix) && (!unsaved.has(key) || unsaved.get(key) !== undefined);
  return [...new Set([...stored, ...unsaved.keys()])].filter(isWanted).sort();
}

export async function clear() {
  unsaved.clear();
  await transact("readwrite", (store) => store.clear());
}
