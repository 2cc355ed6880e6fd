// What is dropped on the page, as files. Each is named by its path.

/**
 * It must be called during the drop. A folder that cannot be opened is given as a file that cannot be read.
 * @param {DataTransferItem & { getAsFileSystemHandle?: () => Promise<FileSystemDirectoryHandle> }} item
 * @returns {Promise<File[]>}
 */
export async function droppedFiles(item) {
  const [entry, file] = [item.webkitGetAsEntry(), /** @type {File} */ (item.getAsFile())];
  if (!entry?.isDirectory) return [file];
  // Only Chromium has handles, and its entries cannot be read by a page that was opened from a disk.
  const files = item.getAsFileSystemHandle?.().then((folder) => underHandle(folder, folder.name)) ?? underEntry(entry);
  return files.catch(() => [file]);
}

/** @type {(file: File, path: string) => File} */
const named = (file, path) => new File([file], path, { lastModified: file.lastModified });

/**
 * @param {FileSystemHandle} handle
 * @param {string} path
 * @returns {Promise<File[]>}
 */
async function underHandle(handle, path) {
  if (handle instanceof FileSystemFileHandle) return [named(await handle.getFile(), path)];
  const files = [];
  for await (const [name, each] of /** @type {FileSystemDirectoryHandle} */ (handle)) files.push(...(await underHandle(each, `${path}/${name}`)));
  return files;
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function underEntry(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
    return [named(file, entry.fullPath.slice(1))];
  }
  const [reader, files] = [/** @type {FileSystemDirectoryEntry} */ (entry).createReader(), /** @type {File[]} */ ([])];
  // A folder is read some entries at a time, until none are left.
  for (;;) {
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return files;
    for (const each of entries) files.push(...(await underEntry(each)));
  }
}
