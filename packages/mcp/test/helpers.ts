import { Client, InMemoryTransport } from "@modelcontextprotocol/client";
import { createServer } from "@wrapsmith/mcp";
import { defaultBias, defaultConversions } from "@wrapsmith/preset";
import { onTestFinished } from "vitest";
import { project } from "../../wrapsmith/test/helpers.ts";

/** A client of a server whose folder is `work` in a scratch project. The files' names start from the project. */
export async function connect(files: Parameters<typeof project>[0] = {}, options: object = {}) {
  const own = project({ "work/.keep": "", ...files });
  const home = process.cwd();
  process.chdir(own.path("work"));
  const server = createServer({ version: "1.0.0", bias: defaultBias(), conversions: defaultConversions(), ...options });
  const client = new Client({ name: "test", version: "1.0.0" });
  const [near, far] = InMemoryTransport.createLinkedPair();
  await Promise.all([server.connect(far), client.connect(near)]);
  onTestFinished(async () => {
    process.chdir(home);
    await client.close();
  });
  const raw = async (name: string, input: object) => {
    const { content, isError } = await client.callTool({ name, arguments: { ...input } });
    return { text: content[0].text as string, isError };
  };
  const call = async (name: string, input: object) => JSON.parse((await raw(name, input)).text);
  return { ...own, client, raw, call };
}

export const NAMES = ["Oak stool", "Elm bench", "Ash table", "Yew shelf", "Fir chest", "Box frame", "Bay ladder"];

export const listOf = (names: readonly string[]) =>
  `<title>Furniture</title><main><h1>Furniture</h1><ul>${names
    .map(
      (name, at) => `<li class="card"><h2><a href="/p/${at}">${name}</a></h2><p class="price">$${at + 10}.50</p></li>`,
    )
    .join("")}</ul></main>`;
