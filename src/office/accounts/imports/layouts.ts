import { centsInCell } from "./cells.ts";

// The columns and signs of each kind of export. Headings are matched by their letters and digits alone.

export interface Row {
  /** The first cell that is not empty, under the headings that match these, in this order. */
  cell(...headings: RegExp[]): string;
  /** All such cells together, but for any that match `except`. */
  words(headings: RegExp, except?: RegExp): string;
}

/** What a row says of money. */
export interface Movement {
  /** A `refund` is negative, or positive if it has been reversed. Other money that goes out is `spent`. */
  kind: "payment" | "refund" | "spent";
  /** Empty where the file has none. */
  id: string;
  amount: number;
  /** What the provider kept of it. Negative if it gave a fee back. */
  fee?: number;
  email?: string;
  parent?: string;
  /** Of a payment: how much of it has gone back by now, in all. */
  returned?: number;
  returnedOn?: string;
}

/** Some banks' Details column has only the kind of row. */
export const KIND_OF_ROW = /^(credit|debit|dslip|check)$/i;

export interface Layout {
  via: string;
  /** Its heading row has each of these. */
  needs: RegExp[];
  date: RegExp[];
  amount: RegExp[];
  name: RegExp;
  memo: RegExp;
  /** Or why the row is passed over. */
  read(row: Row): Movement | "not completed" | "not a payment";
}

/** Some exports have a dash or dots where there is no fee. */
const feeIn = (cell: Row["cell"]): number => (/\d/.test(cell(/^fees?$/)) ? centsInCell(cell(/^fees?$/)) : 0);

const PAYPAL_AMOUNT = [/^gross$/, /^amount$/];
const PAYPAL_RETURN = /refund|reversal|chargeback|payment cancel/i;
/** PayPal's own shifting of the moderator's money. */
const PAYPAL_OWN =
  /deposit|withdraw|conversion|\bhold\b|release|review|reserve|\bfees?\b|authori[sz]ation|^order$|bonus|reward|cash ?back|funding|transfer/i;

/** The activity download, and the monthly statement, which has no status. Money that goes out, a fee too, is negative in both. */
const PAYPAL: Layout = {
  via: "PayPal",
  needs: [/^date$/, /^timezone$/, /^currency$/, /^(gross|amount)$/, /^(type|description)$/],
  date: [/^date$/],
  amount: PAYPAL_AMOUNT,
  name: /^name$/,
  memo: /^(note|subject|itemtitle|itemid|invoice(number|id)|custom(number|field)?|option\dvalue)$/,
  read({ cell }) {
    const [type, status, amount] = [
      cell(/^type$/, /^description$/),
      cell(/^status$/),
      centsInCell(cell(...PAYPAL_AMOUNT)),
    ];
    if (!/^(completed.*|cleared|(partially )?refunded|reversed|)$/i.test(status)) return "not completed";
    if (PAYPAL_OWN.test(type) || /^memo$/i.test(cell(/^balanceimpact$/))) return "not a payment";
    const [id, fee] = [cell(/^transactionid$/), -feeIn(cell) || 0];
    // The statement has one column for the other party's address, whichever way the money went.
    const email = amount > 0 ? cell(/^fromemailaddress$/) : cell(/^toemailaddress$/, /^fromemailaddress$/);
    if (PAYPAL_RETURN.test(type)) return { kind: "refund", id, amount, fee, email, parent: cell(/^referencetxnid$/) };
    if (amount < 0) return { kind: "spent", id, amount, fee, email };
    return { kind: "payment", id, amount, fee, email, returned: /^(refunded|reversed)$/i.test(status) ? amount : 0 };
  },
};

const STRIPE = {
  via: "Stripe",
  date: [/^created(date)?utc$/, /^created(date)?$/],
  name: /^(customername|cardname|customerdescription)$/,
  memo: /^description$|^clientreferenceid$|metadata|customfield\d*value$/,
};

/** The export of the Payments page: a row for each charge, whose refunds so far are a positive total beside it. */
const STRIPE_PAYMENTS: Layout = {
  ...STRIPE,
  needs: [/^id$/, /^created(date)?(utc)?$/, /^amount$/, /^status$/],
  amount: [/^amount$/],
  read({ cell }) {
    const isPaid = /^(paid|succeeded|(partial(ly)?[ _])?refund(ed)?|dispute.*)$/i.test(cell(/^status$/));
    if (!isPaid || /^false$/i.test(cell(/^captured$/))) return "not completed";
    const [id, amount] = [cell(/^id$/), centsInCell(cell(/^amount$/))];
    if (/^(po|tr)_/.test(id)) return "not a payment";
    const lost = /lost/i.test(cell(/^disputestatus$/, /^status$/))
      ? centsInCell(cell(/^disputedamount$/, /^amount$/))
      : 0;
    const refunded = cell(/^amountrefunded$/) || (/^refunded$/i.test(cell(/^status$/)) ? cell(/^amount$/) : "");
    const returned = Math.abs(centsInCell(refunded)) + Math.abs(lost);
    return {
      kind: "payment",
      id,
      amount,
      fee: feeIn(cell),
      email: cell(/^customeremail$/),
      returned,
      returnedOn: cell(/^refunded(date)?(utc)?$/),
    };
  },
};

const STRIPE_RETURN = /^(payment_)?(refund|dispute|charge_failure|failure_refund|partial_capture_reversal)/i;

/** The itemised balance report, and the Balance page's export: a row for each movement, negative if it went out. */
const STRIPE_BALANCE: Layout = {
  ...STRIPE,
  needs: [/^(balancetransaction)?id$/, /^created(date)?(utc)?$/, /^(reportingcategory|type)$/, /^net$/],
  amount: [/^gross$/, /^amount$/],
  read({ cell }) {
    const [category, own] = [cell(/^reportingcategory$/, /^type$/), cell(/^(balancetransaction)?id$/)];
    const [amount, email] = [centsInCell(cell(/^gross$/, /^amount$/)), cell(/^customeremail$/)];
    const [charge, fee] = [cell(/^chargeid$/, /^source(id)?$/), feeIn(cell)];
    if (STRIPE_RETURN.test(category)) return { kind: "refund", id: own, amount, fee, email, parent: charge };
    return /^(charge|payment)$/i.test(category)
      ? { kind: "payment", id: charge || own, amount, fee, email }
      : "not a payment";
  },
};

const BANK_DATE = [
  /^(transaction|trans|txn)?date(andtime|time)?$/,
  /^(post(ing|ed)?|booking|booked|completed|value|effective|entry)date$/,
  /^(createdon|posted)$/,
];
const BANK_AMOUNT = /^(transaction)?(amount|value)(in)?([a-z]{3})?$/;
const BANK_IN = /^(credits?|(paid|money)in|in|deposits?(credits)?|received|inflow)(amount)?([a-z]{3})?$|^amountcredit$/;
const BANK_OUT =
  /^(debits?|(paid|money)out|out|withdrawals?(debits)?|spent|outflow)(amount)?([a-z]{3})?$|^amountdebit$/;

/** One signed column; a column for each way; or amounts with no sign, beside a word that says which way. */
const BANK: Layout = {
  via: "the bank",
  needs: [anyOf(BANK_DATE), anyOf([BANK_AMOUNT, BANK_IN])],
  date: BANK_DATE,
  amount: [BANK_AMOUNT, BANK_IN, BANK_OUT],
  name: /^(name|payer|payee|counterparty|sender|from|paidby|merchant)(name)?$/,
  memo: /description|reference|^ref$|memo|narrative|details|particulars|^notes|message|remittance|purpose|email/,
  read({ cell }) {
    if (/pending|declined|failed|reverted|cancel|rejected/i.test(cell(/^(transaction)?(status|state)$/)))
      return "not completed";
    const signed = centsInCell(cell(BANK_AMOUNT));
    const way = cell(/^(debitcredit|creditdebit|drcr|crdr)(indicator)?$/, /^direction$/, /^(transaction)?type$/);
    const amount =
      (/^(debit|dr?|dbit|out|withdrawal)$/i.test(way) ? -Math.abs(signed) : signed) ||
      centsInCell(cell(BANK_IN)) - Math.abs(centsInCell(cell(BANK_OUT)));
    return { kind: amount > 0 ? "payment" : "spent", id: cell(/^transactionid$/), amount };
  },
};

function anyOf(patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}

/** A bank's is last, since it asks for the least. */
export const LAYOUTS = [PAYPAL, STRIPE_BALANCE, STRIPE_PAYMENTS, BANK];
