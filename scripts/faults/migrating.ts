// Upgrades the database of the office in TURNSHEET_HOME by the migrations in a folder, as a later version would.

import { join } from "node:path";
import { migrate } from "../../src/store/migrate.ts";
import { migrationsIn } from "../../src/store/schema.ts";

migrate(join(process.env.TURNSHEET_HOME ?? "", "turnsheet.db"), { migrations: migrationsIn(process.argv[2]) });
