export interface OAuthEndpoints {
  authorize_url: string;
  token_url: string;
  scope: string;
}

export interface Provider {
  label: string;
  imap: { scheme: string; host: string };
  smtp: { scheme: string; host: string };
  perMinute?: number;
  perDay?: number;
  /** Where to make an app password; absent where there are none. */
  appPassword?: string;
  oauth?: OAuthEndpoints;
}

export const PROVIDER_NAMES = ["gmail", "microsoft", "fastmail"] as const;
export type ProviderName = (typeof PROVIDER_NAMES)[number];

export const PROVIDERS: Record<ProviderName, Provider> = {
  gmail: {
    label: "Gmail",
    imap: { scheme: "imaps", host: "imap.gmail.com" },
    smtp: { scheme: "smtps", host: "smtp.gmail.com" },
    perDay: 500,
    appPassword: "your Google account, under Security, once 2-step verification is on",
    oauth: {
      authorize_url: "https://accounts.google.com/o/oauth2/v2/auth?access_type=offline&prompt=consent",
      token_url: "https://oauth2.googleapis.com/token",
      scope: "https://mail.google.com/",
    },
  },
  microsoft: {
    label: "Microsoft 365",
    imap: { scheme: "imaps", host: "outlook.office365.com" },
    smtp: { scheme: "smtp", host: "smtp.office365.com" },
    perMinute: 30,
    perDay: 10_000,
    oauth: {
      authorize_url: "https://login.microsoftonline.com/common/oauth2/v2.0/authorize",
      token_url: "https://login.microsoftonline.com/common/oauth2/v2.0/token",
      scope: "offline_access https://outlook.office.com/IMAP.AccessAsUser.All https://outlook.office.com/SMTP.Send",
    },
  },
  fastmail: {
    label: "Fastmail",
    imap: { scheme: "imaps", host: "imap.fastmail.com" },
    smtp: { scheme: "smtps", host: "smtp.fastmail.com" },
    appPassword: "Fastmail's settings, under Privacy & Security",
  },
};

/** Known by its SMTP server, so that its limits hold however the office was set up. */
export const providerAt = (smtpUrl = ""): Provider | undefined =>
  Object.values(PROVIDERS).find(({ smtp }) => smtp.host === URL.parse(smtpUrl)?.hostname.toLowerCase());

export function serversOf({ imap, smtp }: Provider, address: string): { imap: string; smtp: string } {
  const url = ({ scheme, host }: Provider["imap"]): string => `${scheme}://${encodeURIComponent(address)}@${host}`;
  return { imap: url(imap), smtp: url(smtp) };
}
