// Asking the server. Requests go one at a time, so that no answer is older than an edit that was made before it.

export class Refused extends Error {
  /** @param {{kind?: string, message: string, hint?: string | null}} told */
  constructor({ kind, message, hint }) {
    super(sentence(message) + (hint ? ` ${sentence(hint)}` : ""));
    this.kind = kind ?? "refusal";
  }
}

/** @type {(text: string) => string} */
export function sentence(text) {
  const startsWithName = /^\S*[./]\w/.test(text);
  return (startsWithName ? text : text.charAt(0).toUpperCase() + text.slice(1)) + (/[.?]$/.test(text) ? "" : ".");
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/** @type {<T>(address: string, options?: RequestInit) => Promise<T>} */
function inTurn(address, options) {
  const answer = queue.then(async () => {
    const response = await fetch(address, options).catch(() => {
      throw new Refused({ message: "printkit edit has stopped", hint: "copy your text before you close this page" });
    });
    const told = await response.json().catch(() => ({ message: `printkit could not do that (${response.status})` }));
    if (!response.ok) throw new Refused(told);
    return told;
  });
  queue = answer.catch(() => {});
  return answer;
}

/** @type {(path: (string | number)[], query?: Record<string, string>) => string} */
export const addressOf = (path, query) =>
  path.map(encodeURIComponent).join("/") + (query ? `?${new URLSearchParams(query)}` : "");

/** @type {<T>(path: (string | number)[], query?: Record<string, string>) => Promise<T>} */
export const ask = (path, query) => inTurn(addressOf(path, query));

/** @type {<T = Answer>(address: string, body?: object) => Promise<T>} */
export function post(address, body = {}) {
  return inTurn(address, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  });
}

/** @type {<T = Answer>(address: string, query: Record<string, string>, file: File) => Promise<T>} */
export async function upload(address, query, file) {
  const headers = { "Content-Type": "application/octet-stream" };
  return inTurn(addressOf([address], { ...query, name: file.name }), { method: "POST", headers, body: file });
}
