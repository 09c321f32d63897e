import { openDesk } from "./desk.tsx";

openDesk(() => ({ pages: [] }));
