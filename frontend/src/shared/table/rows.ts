/** Sorting and filtering of the flat tables. */

export interface NamedRow {
  name: string;
  short_name: string;
}

export type CellValue = string | number | null;

export interface Field<Row> {
  id: string;
  value: (row: Row) => CellValue;
}

/** `sort` is a field's id: numbers go from the largest, text from A. A leading minus reverses it. */
export function sortRows<Row>(rows: Row[], fields: Field<Row>[], sort: string): Row[] {
  const field = sortField(fields, sort);
  if (!field) return rows;
  const sign = sort.startsWith("-") ? -1 : 1;
  const compare = (a: CellValue, b: CellValue) => {
    if (a === b) return 0;
    // Unknown values go last in either direction.
    if (a === null) return 1;
    if (b === null) return -1;
    if (typeof a === "number") return sign * (Number(b) - a);
    return sign * a.localeCompare(String(b), "en", { numeric: true });
  };
  return rows.toSorted((a, b) => compare(field.value(a), field.value(b)));
}

/** A link can ask for a sort by a field that the table lacks. */
export function sortField<Row>(fields: Field<Row>[], sort: string): Field<Row> | undefined {
  return fields.find((field) => field.id === sort.replace(/^-/, ""));
}

/** A header cycles through largest first, smallest first and "", which is the table's default. */
export function nextTableSort(sort: string, id: string, defaultSort: string): string {
  if (sort === id) return `-${id}`;
  return sort === `-${id}` && sort !== defaultSort ? "" : id;
}

/** The query that finds this name and no other. */
export function exactly(name: string): string {
  return `"${name}"`;
}

/** Whether every word of the query occurs in the text. A query in double quotes is a whole name. */
export function isMatch(query: string, name: string, text = name): boolean {
  if (/^".*"$/s.test(query.trim())) return query.trim() === exactly(name);
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return words.every((word) => text.toLowerCase().includes(word));
}

export function filterRows<Row extends { name: string }>(
  rows: Row[],
  text: (row: Row) => string,
  query: string,
): Row[] {
  return query ? rows.filter((row) => isMatch(query, row.name, text(row))) : rows;
}

/** Names a row in the URL by all that it holds, since names repeat and places change. */
export function fingerprint(row: object): string {
  const text = JSON.stringify(row);
  let hash = 0;
  for (let index = 0; index < text.length; index++)
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return (hash >>> 0).toString(36);
}
