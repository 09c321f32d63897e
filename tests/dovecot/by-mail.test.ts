import { startDovecot } from "../../scripts/servers/dovecot.ts";
import { mailJourney } from "../journeys/by-mail.ts";

mailJourney(startDovecot);
