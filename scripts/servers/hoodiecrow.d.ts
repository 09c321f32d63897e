declare module "hoodiecrow-imap" {
  import type { Server } from "node:net";

  export default function hoodiecrow(options: object): { server: Server; close(done: () => void): void };
}
