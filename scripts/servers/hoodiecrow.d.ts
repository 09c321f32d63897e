declare module "hoodiecrow-imap" {
  import type { Server, Socket } from "node:net";

  type Handler = (connection: { socket: Socket }, parsed: { tag: string }, line: string, done: () => void) => void;

  export default function hoodiecrow(options: object): {
    server: Server;
    getCommandHandler(command: string): Handler | false;
    close(done: () => void): void;
  };
}
