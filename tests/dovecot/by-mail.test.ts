import { mailJourney } from "../journeys/by-mail.ts";
import { startDovecot } from "../support/dovecot.ts";

mailJourney(startDovecot);
