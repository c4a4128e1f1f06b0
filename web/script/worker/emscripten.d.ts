// The part of emscripten's module that the worker uses. Its script precedes the worker's own.

interface FileNode {
  mode: number;
  timestamp: number;
  usedBytes: number;
  contents: any; // a file's bytes, or a folder's nodes by name
  stream_ops: StreamOperations;
  blob?: Blob; // ours: where the bytes are until the file is opened for writing
}

interface FileStream {
  node: FileNode;
  flags: number;
  stream_ops: StreamOperations;
  piece?: { start: number; bytes: Uint8Array }; // ours: what was read last
}

interface StreamOperations {
  open?(stream: FileStream): void;
  read(stream: FileStream, heap: Int8Array, offset: number, length: number, position: number): number;
}

interface EmscriptenModule {
  FS: {
    root: FileNode;
    ErrnoError: new (code: number) => Error;
    isDir(mode: number): boolean;
    isFile(mode: number): boolean;
    analyzePath(path: string): { object: FileNode | null };
    create(path: string): FileNode;
    mkdirTree(path: string): void;
    chdir(path: string): void;
    unlink(path: string): void;
    rmdir(path: string): void;
  };
  ERRNO_CODES: { EIO: number };
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  _malloc(size: number): number;
  _free(address: number): void;
  _web_start(): number;
  _web_answer(engine: number, job: number, words: number): number;
}

declare function createModule(options: {
  wasmBinary: ArrayBuffer;
  showProgress(done: number, total: number): void;
  printErr(text: string): void;
}): Promise<EmscriptenModule>;

declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
