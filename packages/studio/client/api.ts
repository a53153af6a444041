import { signal } from "@preact/signals";

/** How many answers the screen is waiting for. */
export const pendingReads = signal(0);

type Query = Readonly<Record<string, string | number | boolean | undefined>>;

export function address(path: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]));
  return `api/${path}?${new URLSearchParams(given)}`;
}

async function request(url: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, init).catch(() => {
    throw new Error("The studio's server does not answer.");
  });
  if (response.ok) return response;
  const isJson = response.headers.get("Content-Type")?.includes("json");
  throw new Error(isJson ? (await response.json()).error : await response.text());
}

export async function get<T>(path: string, query?: Query): Promise<T> {
  pendingReads.value = pendingReads.peek() + 1;
  try {
    return await (await request(address(path, query))).json();
  } finally {
    // The caller shows the answer first.
    setTimeout(() => pendingReads.value--);
  }
}

export async function post<T>(path: string, body: unknown): Promise<T> {
  const init = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return (await request(address(path), init)).json();
}

/**
 * Calls back with each event of a stream, and with undefined while there is no connection. A browser opens at most six
 * connections to one server, so the tab that holds the lock reads the stream and passes it on to the others.
 */
export function follow<T>(path: string, onEvent: (event: T | undefined) => void): void {
  const name = new URL(address(path), location.href).href;
  const tabs = new BroadcastChannel(name);
  let latest: { event: T | undefined } | undefined;
  tabs.onmessage = ({ data }: MessageEvent<typeof latest | "joined">): void => {
    if (data !== "joined") onEvent(data?.event);
    else if (latest) tabs.postMessage(latest);
  };
  tabs.postMessage("joined");
  const pass = (event: T | undefined): void => {
    latest = { event };
    tabs.postMessage(latest);
    onEvent(event);
  };
  void navigator.locks.request(name, () => {
    const events = new EventSource(name);
    events.onmessage = ({ data }: MessageEvent<string>): void => pass(JSON.parse(data));
    events.onerror = (): void => pass(undefined);
    // The lock is held until the tab goes.
    return new Promise(() => {});
  });
}

export async function download(name: string, path: string, query?: Query): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await request(address(path, query))).blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
