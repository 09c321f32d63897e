// The one script of the site's plain pages, which work without it: the reader's own clock, and word of unsent orders.
import { unsentKeys } from "./storage.ts";
import { timeInWords } from "./time.ts";

for (const time of document.querySelectorAll<HTMLTimeElement>("time[data-local]"))
  time.textContent = timeInWords(time.dateTime);
for (const field of document.querySelectorAll<HTMLInputElement>('input[type="hidden"][name="zone"]'))
  field.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
for (const note of document.querySelectorAll<HTMLElement>("[data-unsent]"))
  note.hidden = !unsentKeys().includes(`turnsheet ${note.dataset.unsent}`);
document.querySelector('form[action="/sign-out"]')?.addEventListener("submit", (event) => {
  if (unsentKeys().length > 0 && !confirm("You have unsent orders, which signing out deletes. Sign out?"))
    event.preventDefault();
});
