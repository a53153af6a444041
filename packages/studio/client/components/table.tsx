import { useSignal } from "@preact/signals";
import { ChevronDown, ChevronUp, Maximize2, Minimize2, Tag, TriangleAlert } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Overview, Row, Rows } from "../../src/protocol.ts";
import { get } from "../api.ts";
import { dotted, holdsFields, innermostLists, isMap, isPartOfMap, plural } from "../fields.ts";
import { toggleTable } from "../keyboard.ts";
import { fail, fields, message, openPage, page, selectedName, tableSize, wantedRecord } from "../state.ts";
import { Button, Swatch } from "./controls.tsx";

/** As in table.css. Only the rows near the view are fetched and drawn. */
const ROW_HEIGHT = 28;
const WINDOW = { step: 20, rows: 100 };

export function Table({ state }: { readonly state: Overview }): VNode {
  const { pageCount, rowsDone, rowsWithWarnings, phase, stamp } = state;
  const scroller = useRef<HTMLDivElement>(null);
  const loaded = useSignal<Rows>({ total: pageCount, from: 0, rows: [], firstOfPage: -1 });
  const [from, name, onlyWarnings] = [useSignal(0), useSignal(""), useSignal(false)];
  const chosenList = useSignal<string | undefined>(undefined);
  const lists = innermostLists(fields.value);
  const list = [...lists, ""].find((own) => own === chosenList.value) ?? lists[0] ?? "";
  /** The page and the kind of row that the table was last scrolled for. */
  const scrolledFor = useRef("");

  useLayoutEffect(() => {
    let isCurrent = true;
    const query = { from: from.value, count: WINDOW.rows, name: name.value, onlyWarnings: onlyWarnings.value };
    get<Rows>("rows", { ...query, list, page: page.value }).then((answer) => {
      if (isCurrent) loaded.value = answer;
    }, fail);
    return () => {
      isCurrent = false;
    };
  }, [from.value, name.value, onlyWarnings.value, stamp, rowsDone, phase, pageCount, list, page.value]);

  useLayoutEffect(() => {
    const [element, { from: start, rows: own, firstOfPage }] = [scroller.current, loaded.value];
    if (!element || firstOfPage < 0 || scrolledFor.current === `${page.value} ${list}`) return;
    scrolledFor.current = `${page.value} ${list}`;
    // A row of the page may be in view already, as when it was clicked.
    const last = start + own.findLastIndex((row) => row.page === page.value);
    const [top, bottom] = [firstOfPage * ROW_HEIGHT, Math.max(firstOfPage, last < start ? 0 : last) * ROW_HEIGHT];
    if (bottom < element.scrollTop) element.scrollTop = top;
    else element.scrollTop = Math.max(element.scrollTop, top + 2 * ROW_HEIGHT - element.clientHeight);
  }, [loaded.value]);

  const onScroll = (): void => {
    const step = Math.floor((scroller.current?.scrollTop ?? 0) / ROW_HEIGHT / WINDOW.step);
    from.value = Math.max(0, step - 1) * WINDOW.step;
  };
  const columns = fields.value
    .filter((field) => (holdsFields(field) ? isMap(field) : !isPartOfMap(field)))
    .map(({ path }) => path);
  const { total, rows } = loaded.value;
  const [before, after] = [Math.min(loaded.value.from, total), Math.max(0, total - loaded.value.from - rows.length)];
  const size = tableSize.value;
  return (
    <section class="results" aria-label="All pages">
      <div class="bar">
        <h2>{plural(pageCount, "page")}</h2>
        {phase === "filling" && <progress max={pageCount} value={rowsDone} aria-label="Pages extracted" />}
        {(rowsWithWarnings > 0 || onlyWarnings.value) && (
          <Button
            icon={TriangleAlert}
            look="quiet"
            title="Show only these pages"
            pressed={onlyWarnings.value}
            onClick={() => (onlyWarnings.value = !onlyWarnings.value)}
          >
            {rowsWithWarnings.toLocaleString("en")} with warnings
          </Button>
        )}
        {lists.length > 0 && (
          <select
            aria-label="Rows"
            value={list}
            onChange={({ currentTarget }) => {
              chosenList.value = currentTarget.value;
              currentTarget.blur();
            }}
          >
            {lists.map((own) => (
              <option key={own} value={own}>
                A row for each of {own}
              </option>
            ))}
            <option value="">A row for each page</option>
          </select>
        )}
        <input
          aria-label="Filter pages by name"
          placeholder="Filter by name"
          onInput={({ currentTarget }) => (name.value = currentTarget.value)}
        />
        <Button
          icon={size === "full" ? Minimize2 : Maximize2}
          title={size === "full" ? "Shrink the table (T)" : "Enlarge the table (T)"}
          onClick={toggleTable}
        />
        <Button
          icon={size === "closed" ? ChevronUp : ChevronDown}
          title={size === "closed" ? "Show the table" : "Hide the table"}
          onClick={() => (tableSize.value = size === "closed" ? "open" : "closed")}
        />
      </div>
      <div ref={scroller} class="scroller" onScroll={onScroll}>
        <table style={{ minWidth: `${200 + 130 * columns.length}px` }} aria-rowcount={total + 1}>
          <thead>
            <tr>
              <th>Page</th>
              {columns.map((path) => (
                <th key={dotted(path)} title={dotted(path)}>
                  <Swatch path={path} /> {dotted(path)}
                </th>
              ))}
              {columns.length === 0 && <th class="empty">Each field that you label becomes a column here.</th>}
            </tr>
          </thead>
          <tbody>
            <tr style={{ height: `${before * ROW_HEIGHT}px` }} />
            {rows.map((row) => (
              <TableRow key={`${row.page} ${row.record}`} row={row} list={list} columns={columns.map(dotted)} />
            ))}
            <tr style={{ height: `${after * ROW_HEIGHT}px` }} />
          </tbody>
        </table>
        {total === 0 && <p class="hint padded">No page matches.</p>}
      </div>
    </section>
  );
}

interface RowProps {
  readonly row: Row;
  /** The list whose records are the rows, if they are not pages. */
  readonly list: string;
  readonly columns: readonly string[];
}

function TableRow({ row, list, columns }: RowProps): VNode {
  const cells = new Map(row.cells);
  const say = (warnings: Row["warnings"]): string =>
    warnings.map(({ field, message: text }) => (field ? `${field}: ${text}` : text)).join("\n");
  const plainly = (warnings: Row["warnings"]): string => say(warnings).replaceAll("`", "");
  const open = (column?: string): void => {
    openPage(row.page);
    if (row.record !== undefined) wantedRecord.value = { list, index: row.record };
    if (column) selectedName.value = column;
    if (tableSize.value === "full") tableSize.value = "open";
    if (row.warnings.length > 0) message.value = { text: say(row.warnings), isError: false };
  };
  return (
    <tr class={`${row.page === page.value ? "current" : ""} ${row.isStale ? "stale" : ""}`}>
      <th>
        <button type="button" title={`${row.name}\n${plainly(row.warnings)}`.trim()} onClick={() => open()}>
          <span>{row.name}</span>
          {row.record !== undefined && <small>{row.record + 1}</small>}
          {row.warnings.length > 0 && <TriangleAlert class="caution" size={13} aria-label="Has warnings" />}
          {row.isLabelled && <Tag class="labelled" size={13} aria-label="Labelled" />}
        </button>
      </th>
      {columns.map((column) => {
        const cell = cells.get(column);
        const warnings = row.warnings.filter(
          ({ field, marksCells }) => marksCells && `${column}.`.startsWith(`${field}.`),
        );
        return (
          <td key={column} class={warnings.length > 0 ? "warned" : ""}>
            <button
              type="button"
              tabIndex={-1}
              title={plainly(warnings) || cell?.values.join("\n")}
              onClick={() => open(column)}
            >
              {cell && cell.count > 1 && <small>{cell.count}</small>}
              <span class={cell?.count ? "" : "empty"}>
                {cell && (cell.values.join(" · ") + (cell.count > cell.values.length ? " …" : "") || "—")}
              </span>
            </button>
          </td>
        );
      })}
      {columns.length === 0 && <td />}
    </tr>
  );
}
