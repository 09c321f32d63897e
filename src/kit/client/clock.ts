// The one script of the site's plain pages, which work without it: it gives them the reader's own clock.
import { timeInWords } from "./time.ts";

for (const time of document.querySelectorAll<HTMLTimeElement>("time[data-local]"))
  time.textContent = timeInWords(time.dateTime);
for (const field of document.querySelectorAll<HTMLInputElement>('input[type="hidden"][name="zone"]'))
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
