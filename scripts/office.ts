import { type Office, openOffice } from "../src/office/office.ts";

export async function inOffice<Result>(home: string, work: (office: Office) => Promise<Result>): Promise<Result> {
  const office = await openOffice(home, {});
  return work(office).finally(() => office.database.close());
}
