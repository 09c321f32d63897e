import type { DeskCheck } from "../client-data.ts";
import type { Problem } from "../orders/problems.ts";

interface Props {
  check: DeskCheck;
  onLine(line: number): void;
  onFix(problem: Problem): void;
}

/** What a mailed receipt would say. */
export function Receipt({ check, onLine, onFix }: Props) {
  const { problems, warnings = [], forecast, design, idle, standing } = check;
  const units = check.units.filter(({ orders }) => orders.length > 0);
  const cancelled = check.units.filter(({ change }) => change === "cancelled").map(({ label }) => label);
  return (
    <>
      {problems.length > 0 && (
        <ul class="problems">
          {problems.map((problem) => (
            <li key={`${problem.line} ${problem.message}`}>
              <button type="button" class="link" onClick={() => onLine(problem.line)}>
                Line {problem.line}
              </button>
              : {problem.message}{" "}
              {problem.fix && (
                <button type="button" onClick={() => onFix(problem)}>
                  Write {problem.fix.replaceAll("\n", " / ")}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      {warnings.map((warning) => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
      {design && <p>{design}</p>}
      {forecast.length > 0 && (
        <table class="budget">
          <caption>Budget</caption>
          <tbody>
            {forecast.filter(Boolean).map((line) => {
              const [, what = line, figure] = /^(.*?)\s{2,}(\S+)$/.exec(line.trim()) ?? [];
              return (
                <tr key={line} class={/^ {3}/.test(line) ? "item" : undefined}>
                  <td colSpan={figure ? 1 : 2}>{what}</td>
                  {figure && <td class="figure">{figure}</td>}
                </tr>
              );
            })}
          </tbody>
        </table>
      )}
      {[...units, ...standing.map((unit) => ({ ...unit, label: `${unit.label} (standing)` }))].map(
        ({ label, orders }) => (
          <div key={label} class="meanings">
            <b>{label}</b>
            {orders.map(({ text, meaning }) => (
              <p key={text}>
                <code>{text}</code> {meaning}
              </p>
            ))}
          </div>
        ),
      )}
      {cancelled.length > 0 && <p class="aside">These take back your earlier orders for: {cancelled.join("; ")}.</p>}
      {idle.length > 0 && <p class="aside">Without orders: {idle.join("; ")}.</p>}
    </>
  );
}
