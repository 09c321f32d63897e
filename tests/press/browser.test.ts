import { chmodSync, existsSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { browserFault, installedBrowsers } from "../../src/press/browser.ts";
import { withPrinter } from "../../src/press/printer.ts";
import { aFolder } from "../support/office.ts";
import { readPdf } from "../support/pdf.ts";

const NEEDS_SNAP = `echo "
Command '$0' requires the chromium snap to be installed.
Please install it with:

snap install chromium
" >&2; exit 1`;
const NO_SANDBOX = `echo "[7:7:0101/120000.000000:ERROR:bus.cc(407)] Failed to connect to the bus
[7:7:0101/120000.000000:FATAL:zygote_host_impl_linux.cc(128)] No usable sandbox! See the manual." >&2
frame=0; while [ $frame -lt 99 ]; do echo "#$frame 0x55d0c0ffee00 base::debug::StackTrace()" >&2; frame=$((frame + 1)); done
exit 134`;

const { PATH, HOME, TURNSHEET_BROWSER } = process.env;

/** A machine whose only browsers are these scripts. The answer gives the path of each. */
function aMachine(scripts: Record<string, string>) {
  const folder = aFolder();
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  vi.stubEnv("PATH", folder);
  vi.stubEnv("HOME", folder);
  return (name = "") => join(folder, name);
}

/** A script that runs the first true browser that starts. */
async function aWorkingScript() {
  for (const path of TURNSHEET_BROWSER ? [TURNSHEET_BROWSER] : installedBrowsers())
    if (await print(path).catch(() => null)) return `PATH="${PATH}" HOME="${HOME}" exec "${path}" "$@"`;
  throw new Error("These tests need a browser.");
}

const print = (browser?: string) => withPrinter({ browser, tagged_pdf: false }, (printer) => printer.print("<p>Ahoy"));

async function failureOf(browser?: string) {
  const error = await print(browser).catch((error) => error);
  expect(error.code).toBe("no-browser");
  return error.message;
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

// Elsewhere a browser is found outside PATH, where a test cannot hide it.
describe.runIf(process.platform === "linux")("among scripts on PATH", () => {
  test("a browser that will not start is passed over for the next", async () => {
    aMachine({ chromium: NO_SANDBOX, "chromium-browser": NEEDS_SNAP, "google-chrome": await aWorkingScript() });
    expect((await readPdf(await print())).text).toContain("Ahoy");
  });

  test("one that is named in the settings is the only one tried", async () => {
    const pathOf = aMachine({ chromium: ': > "$0.ran"', named: NEEDS_SNAP });
    expect(await failureOf(pathOf("named"))).toContain("requires the chromium snap");
    expect(await browserFault(pathOf("named"))).toContain("requires the chromium snap");
    expect(await browserFault(pathOf("absent"))).toContain(`there is none at ${pathOf("absent")}`);
    expect(existsSync(pathOf("chromium.ran"))).toBe(false);
  });

  test("the failure quotes each browser once, on one line", async () => {
    const pathOf = aMachine({ "chromium-browser": NEEDS_SNAP, "google-chrome": "echo no libnss3 >&2; exit 127" });
    symlinkSync(pathOf(), pathOf("again"));
    vi.stubEnv("PATH", [pathOf(), pathOf("again")].join(delimiter));
    for (const message of [await failureOf(), await browserFault(undefined)]) {
      expect(message).toMatch(/^.*chromium-browser would not start .*with: snap install chromium.*no libnss3.*$/);
      expect(message.match(/would not start/g)).toHaveLength(2);
      expect(message).not.toContain("AppArmor");
    }
  });

  test("a browser without a sandbox brings advice, and no stack trace", async () => {
    aMachine({ chromium: NO_SANDBOX });
    const message = await failureOf();
    expect(message).toContain('("No usable sandbox! See the manual.")');
    expect(message).toMatch(/Install Chrome.*AppArmor profile/);
  });

  test("a browser that says nothing, or cannot be run at all, is a failure like any other", async () => {
    const pathOf = aMachine({ chromium: "exit 3", "google-chrome": "" });
    chmodSync(pathOf("google-chrome"), 0o644);
    for (const message of [await failureOf(), await browserFault(undefined)])
      expect(message).toMatch(/chromium would not start \(exit status 3\).*google-chrome would not start .*EACCES/);
    expect(await failureOf(pathOf())).toContain("EACCES");
  });

  test("the quick check sees through a stub to a browser behind it, or to none", async () => {
    aMachine({ "chromium-browser": NEEDS_SNAP, "google-chrome": '[ "$*" = --version ]' });
    expect(await browserFault(undefined)).toBeNull();
    aMachine({});
    expect(await browserFault(undefined)).toContain("none was found");
  });

  test("the quick check does not wait long for a slow browser, nor blame it", async () => {
    aMachine({ chromium: "exec /bin/sleep 60" });
    expect(await browserFault(undefined)).toBeNull();
  }, 20_000);

  test.each(["win32", "darwin"] as const)("the quick check runs nothing on %s", async (platform) => {
    const pathOf = aMachine({ chromium: ': > "$0.ran"' });
    vi.spyOn(process, "platform", "get").mockReturnValue(platform);
    expect(await browserFault(undefined)).toBeNull();
    expect(existsSync(pathOf("chromium.ran"))).toBe(false);
  });
});
