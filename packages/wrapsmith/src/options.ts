import { checkBrowser, DEFAULT_TIMEOUT_SECONDS, isEncoding, isUrl, proxyAddress, renderingOf } from "@wrapsmith/node";
import { type Command, InvalidArgumentError, Option } from "commander";
import { FORMATS } from "./output/formats.ts";

export const PAGES_HELP = "files, folders, globs, .gz, MHTML, WARC and HAR files, URLs, or - for standard input";

const LEARNING_COMMANDS = ["learn", "repair", "studio", "test", "mcp"];

/** Adds the options that `loadConfig` takes. */
export function addConfigOptions(command: Command): Command {
  const biasHelp = LEARNING_COMMANDS.includes(command.name())
    ? "learn with only these builders, in this order, as in tagpath,bracket"
    : "load only these builders, among which must be those of the wrapper's rules";
  return command
    .option("--config <module>", "a TypeScript or JavaScript module that exports the bias and other plug-ins")
    .option("--bias <names>", biasHelp);
}

/** Adds the options that `readPage` takes. */
export function addPageOptions(command: Command): Command {
  command
    .option("--encoding <name>", "the pages' encoding (default: what each declares, or else UTF-8)", encoding)
    .option("--base-url <url>", "the address of pages that have none, such as files, for their relative links", address)
    .addOption(timeoutOption())
    .option("--render", "run the scripts of pages at URLs in a browser (default: if the wrapper was learned so)")
    .addOption(new Option("--no-render").hideHelp())
    .option("--more", "also scroll, or press the button after the list, until no new record comes")
    .addOption(new Option("--no-more").hideHelp())
    .option("--more-button <selector>", "the CSS selector of that button")
    .option("--max-more <count>", "the most scrolls and presses that bring records (default: 500)", positiveInteger)
    .hook("preAction", async () => {
      // A missing part is told once, and not as an error of each page. The queue's pages are rendered by its workers.
      if (renderingOf(command.opts()) && command.name() !== "submit") await checkBrowser();
    });
  return addProxyOption(command);
}

export function timeoutOption(): Option {
  const option = new Option("--timeout <seconds>", "how long to wait for a page");
  return option.argParser(positiveNumber).default(DEFAULT_TIMEOUT_SECONDS);
}

export function addProxyOption(command: Command): Command {
  const help =
    "an http(s) proxy for every request (default: WRAPSMITH_PROXY, or else HTTP_PROXY, HTTPS_PROXY and NO_PROXY)";
  // Its fault is not commander's kind, whose message would quote the password.
  return command.option("--proxy <url>", help, (text) => proxyAddress(text).href);
}

export function formatOption(): Option {
  return new Option("--format <name>", "the output's format (default: by the ending of -o, or else jsonl)").choices(
    FORMATS,
  );
}

/** Ends a command's help with examples of its use. */
export function addExamples(command: Command, ...lines: string[]): Command {
  return command.addHelpText("after", `\nExample:\n${lines.map((line) => `  wrapsmith ${line}`).join("\n")}`);
}

export function positiveNumber(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError("It must be a number above 0.");
  return Number(text);
}

export function positiveInteger(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("It must be a whole number above 0.");
  return Number(text);
}

export function percentage(text: string): number {
  const number = Number(text.replace(/%$/, ""));
  if (text.trim() === "" || !(number >= 0 && number <= 100))
    throw new InvalidArgumentError("It must be from 0 to 100.");
  return number;
}

function address(url: string): string {
  if (!isUrl(url) || !URL.canParse(url)) throw new InvalidArgumentError("It must start with http:// or https://.");
  return url;
}

function encoding(label: string): string {
  if (!isEncoding(label)) throw new InvalidArgumentError("It must be an encoding, such as windows-1252 or shift_jis.");
  return label;
}
