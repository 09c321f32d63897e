import { startImap } from "../../scripts/servers/imap.ts";
import { mailJourney } from "./by-mail.ts";

mailJourney(startImap);
