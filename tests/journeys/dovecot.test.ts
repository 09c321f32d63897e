import { startDovecot } from "../support/dovecot.ts";
import { mailJourney } from "./by-mail.ts";

mailJourney(startDovecot);
