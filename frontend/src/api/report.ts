/** In a report there is no server. The page holds the answers that it would have given. */

import type { Failure, RecordingList, ReportContent } from "../generated/wire";

/** Only a report can come with a diff that is already made. */
export type Listing = RecordingList & { has_diff?: boolean };

const element = globalThis.document?.getElementById("modtime-report");
export const isReport = Boolean(element);
let content: Promise<ReportContent> | undefined;

export async function answerFromReport(
  route: string,
  query: Record<string, string>,
): Promise<unknown> {
  const { title, has_trace, answers } = await (content ??= unpack(element!.textContent));
  if (route === "recordings") {
    const recording = {
      id: title,
      run: "",
      worker: "",
      rank: null,
      job: null,
      cycle: 1,
      written_ms: 0,
      version: "",
      has_trace,
      is_unreadable: false,
      ledger: null,
    };
    return {
      folders: [],
      folder_to_record_in: "",
      problems: [],
      default: title,
      recordings: [recording],
      ledgers: [],
      has_diff: Boolean(answers.diff),
    } satisfies Listing;
  }
  const ofRow = query.rows ? null : answers[`${route} ${query.module ?? ""}`];
  const answer = answers[route] ? (answers[`${route} ${query.clock}`] ?? answers[route]) : ofRow;
  if (!answer)
    throw new Error("This report has such figures only for the heaviest single modules.");
  const { error } = answer as Partial<Failure>;
  if (error) throw new Error(error);
  return answer;
}

function unpack(base64: string): Promise<ReportContent> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).json();
}
