import { join } from "node:path";
import Handlebars from "handlebars";
// What each system needs in order to keep the service running.

export const SYSTEMS = ["systemd", "launchd", "windows"] as const;
export type System = (typeof SYSTEMS)[number];

export interface Launch {
  /** Different for each office of one user. */
  name: string;
  home: string;
  /** Node, Turnsheet, and its arguments. */
  command: string[];
  user: { name: string; home: string; configuration: string };
}

export interface ServiceUnit {
  file: string;
  content: Buffer;
  /** For the moderator to give. */
  start: string[];
  stop: string[];
}

const escapeXml = Handlebars.escapeExpression;

/** systemd.syntax(7) and systemd.service(5): a per cent sign begins a specifier, and a dollar a variable. */
const forSystemd = (word: string): string => JSON.stringify(word).replace(/[%$]/g, "$&$&");

const forShell = (word: string): string => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** A path there can have no quotation mark, but a backslash before the last would take it for one. */
const forWindows = (word: string): string => `"${word.replace(/\\+$/, "$&$&")}"`;

function systemd({ name, command, user }: Launch): ServiceUnit {
  const lines = [
    "[Unit]",
    `Description=Turnsheet (${name})`,
    "StartLimitIntervalSec=0",
    "",
    "[Service]",
    `ExecStart=${command.map(forSystemd).join(" ")}`,
    "Restart=always",
    "RestartSec=30",
    "",
    "[Install]",
    "WantedBy=default.target",
  ];
  return {
    file: join(user.configuration, "systemd", "user", `${name}.service`),
    content: Buffer.from(`${lines.join("\n")}\n`),
    start: ["systemctl --user daemon-reload", `systemctl --user enable --now ${name}`, "loginctl enable-linger"],
    stop: [`systemctl --user disable --now ${name}`],
  };
}

function launchd({ name, home, command, user }: Launch): ServiceUnit {
  const file = join(user.home, "Library", "LaunchAgents", `${name}.plist`);
  const text = (value: string): string => `<string>${escapeXml(value)}</string>`;
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<plist version="1.0"><dict>',
    `<key>Label</key>${text(name)}`,
    `<key>ProgramArguments</key><array>${command.map(text).join("")}</array>`,
    "<key>KeepAlive</key><true/>",
    "<key>ThrottleInterval</key><integer>30</integer>",
    `<key>StandardErrorPath</key>${text(join(home, "serve.log"))}`,
    "</dict></plist>",
  ];
  return {
    file,
    content: Buffer.from(`${lines.join("\n")}\n`),
    start: [`launchctl bootstrap gui/$(id -u) ${forShell(file)}`],
    stop: [`launchctl bootout gui/$(id -u)/${name}`],
  };
}

/** It is tried every five minutes, and left alone if it is running. S4U runs it with no window and no stored password. */
function windows({ name, home, command: [node = "", ...rest], user }: Launch): ServiceUnit {
  const file = join(home, `${name}.xml`);
  const lines = [
    '<?xml version="1.0" encoding="UTF-16"?>',
    '<Task version="1.2" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">',
    "<Triggers><TimeTrigger><Repetition><Interval>PT5M</Interval></Repetition><StartBoundary>2020-01-01T00:00:00</StartBoundary></TimeTrigger></Triggers>",
    `<Principals><Principal id="Author"><UserId>${escapeXml(user.name)}</UserId><LogonType>S4U</LogonType></Principal></Principals>`,
    "<Settings><MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy><DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>",
    "<StopIfGoingOnBatteries>false</StopIfGoingOnBatteries><StartWhenAvailable>true</StartWhenAvailable><ExecutionTimeLimit>PT0S</ExecutionTimeLimit></Settings>",
    `<Actions Context="Author"><Exec><Command>${escapeXml(forWindows(node))}</Command><Arguments>${escapeXml(rest.map(forWindows).join(" "))}</Arguments></Exec></Actions>`,
    "</Task>",
  ];
  return {
    file,
    content: Buffer.from(`\ufeff${lines.join("\r\n")}\r\n`, "utf16le"),
    start: [`schtasks /create /f /tn ${name} /xml ${forWindows(file)}`, `schtasks /run /tn ${name}`],
    stop: [`schtasks /end /tn ${name}`, `schtasks /delete /f /tn ${name}`],
  };
}

export const UNITS: Record<System, (launch: Launch) => ServiceUnit> = { systemd, launchd, windows };
