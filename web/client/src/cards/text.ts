// The API's checks on text, so that a card made in the browser can always be imported.
import { ApiError } from "../errors";

export const invalid = (field: string, problem: string) =>
  new ApiError(422, "invalid_input", `${field}: ${problem}`);

function cleanText(field: string, given: string, least: number, most: number): string {
  if (/\p{M}{101}/u.test(given.normalize("NFD"))) {
    throw invalid(field, "must not have over 100 combining marks in a row");
  }
  const text = given.normalize("NFC").trim();
  if (text.includes("\0") || /\p{Surrogate}/u.test(text)) {
    throw invalid(field, "must not contain NUL characters or lone surrogates");
  }
  const { length } = Array.from(text);
  if (length < least || length > most)
    throw invalid(field, `must have ${least} to ${most} characters`);
  return text;
}

export const itemContent = (given: string) => cleanText("content", given, 1, 500);

export const optionalText = (field: string, given: string | null | undefined, most: number) =>
  cleanText(field, given ?? "", 0, most) || null;

export function headerText(given: string, size: number): string {
  const header = cleanText("header_text", given.toUpperCase(), 1, size);
  if (/\p{Cc}/u.test(header)) throw invalid("header_text", "must not contain control characters");
  return header;
}
