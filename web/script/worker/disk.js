// The files that the C sees. Between calls each is a Blob, of which only what the C asks for is read.

// Each read is a trip to another process, so it fetches more than was asked for.
const PIECE_BYTES = 1 << 19;

// O_WRONLY and O_RDWR. Emscripten's own `isWrite` is true of every stream.
const WRITING_FLAGS = 3;

const SYSTEM_FOLDERS = ["/dev", "/proc"];

export class Disk {
  #module;
  #reader = new FileReaderSync();
  /** @type {Map<string, Blob>} The files as the page knows them. */
  #known = new Map();

  /** @param {EmscriptenModule} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * @param {string} path  Absolute, as all paths here.
   * @param {Blob} blob
   */
  put(path, blob) {
    const { FS } = this.#module;
    this.remove(path);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    const node = FS.create(path);
    if (blob instanceof File) node.timestamp = blob.lastModified;
    this.#backWith(node, blob);
    this.#known.set(path, blob);
  }

  /** @param {string} path  Of a file or a whole folder. */
  remove(path) {
    const { FS } = this.#module;
    const node = FS.analyzePath(path).object;
    if (!node) return;
    this.#known.delete(path);
    if (!FS.isDir(node.mode)) return FS.unlink(path);
    for (const name of Object.keys(node.contents)) this.remove(`${path}/${name}`);
    FS.rmdir(path);
  }

  /** What the C has written since the last time, and with null what it has removed. */
  takeChanges() {
    const before = this.#known;
    /** @type {Map<string, Blob | null>} */
    const changes = new Map();
    this.#known = new Map();
    this.#collect(this.#module.FS.root, "");
    for (const [path, blob] of this.#known) if (before.get(path) !== blob) changes.set(path, blob);
    for (const path of before.keys()) if (!this.#known.has(path)) changes.set(path, null);
    return changes;
  }

  /**
   * @param {FileNode} folder
   * @param {string} folderPath
   */
  #collect(folder, folderPath) {
    const { FS } = this.#module;
    for (const [name, node] of Object.entries(/** @type {Record<string, FileNode>} */ (folder.contents))) {
      const path = `${folderPath}/${name}`;
      if (FS.isDir(node.mode) && !SYSTEM_FOLDERS.includes(path)) this.#collect(node, path);
      if (!FS.isFile(node.mode)) continue;
      const blob = node.blob ?? new File([node.contents?.subarray(0, node.usedBytes) ?? ""], name, { lastModified: node.timestamp });
      if (!node.blob) this.#backWith(node, blob);
      this.#known.set(path, blob);
    }
  }

  /** @param {Blob} blob */
  #bytesOf(blob) {
    try {
      return new Uint8Array(this.#reader.readAsArrayBuffer(blob));
    } catch {
      // The user's file has been changed or removed since it was chosen.
      throw new this.#module.FS.ErrnoError(this.#module.ERRNO_CODES.EIO);
    }
  }

  /**
   * @param {FileNode} node  An ordinary file in memory, which it becomes again when it is opened for writing.
   * @param {Blob} blob
   */
  #backWith(node, blob) {
    const ordinary = node.stream_ops;
    Object.assign(node, { blob, contents: null, usedBytes: blob.size });
    node.stream_ops = {
      ...ordinary,
      open: (stream) => {
        if (!(stream.flags & WRITING_FLAGS)) return;
        node.contents = this.#bytesOf(blob.slice(0, node.usedBytes));
        node.stream_ops = stream.stream_ops = ordinary;
        delete node.blob;
      },
      read: (stream, heap, offset, length, position) => {
        const end = Math.min(position + length, blob.size);
        if (end <= position) return 0;
        let { piece } = stream;
        if (!piece || position < piece.start || end > piece.start + piece.bytes.length) {
          const bytes = this.#bytesOf(blob.slice(position, Math.max(end, position + PIECE_BYTES)));
          piece = stream.piece = { start: position, bytes };
        }
        heap.set(piece.bytes.subarray(position - piece.start, end - piece.start), offset);
        return end - position;
      },
    };
  }
}
