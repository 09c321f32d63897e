import { existsSync, realpathSync, statfsSync } from "node:fs";
import { dirname, join } from "node:path";

/** Linux's numbers for NFS, the three of SMB, AFS, Ceph and 9P. */
const NETWORK = [0x6969, 0x517b, 0xff534d42, 0xfe534d42, 0x5346414f, 0xc36400, 0x1021997];
const SYNCED =
  /[\\/](Dropbox|OneDrive|Google ?Drive|My Drive|iCloud ?Drive|Mobile Documents|CloudStorage|Nextcloud|ownCloud)\b/i;
const SYNC_MARKERS = [".stfolder", ".dropbox.cache"];

const foldersAbove = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...foldersAbove(dirname(folder))];

/** SQLite's log needs every process on one host, and a copy that is taken in mid-transaction may be corrupt. */
export function sharingOf(home: string): string | null {
  const folder = realpathSync(home);
  if (folder.startsWith("\\\\") || NETWORK.includes(statfsSync(folder).type)) return "on a network drive";
  const isSynced =
    SYNCED.test(folder) ||
    foldersAbove(folder).some((above) => SYNC_MARKERS.some((name) => existsSync(join(above, name))));
  return isSynced ? "in a synced folder" : null;
}
