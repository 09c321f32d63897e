import { defineConfig } from "prisma/config";

// Offices apply their own migrations; the Prisma CLI needs a database only to write new ones.
export default defineConfig({
  schema: "prisma/schema.prisma",
  migrations: { path: "prisma/migrations" },
  datasource: { url: "file:node_modules/.scratch.db" },
});
