// `node bench/tokenizer.js CORPUS-FOLDER`, after a build: what the override of htmlparser2's tokenizer earns.
import { startReader, timeReaders } from "./one-thread.js";
import { learnSites } from "./sites.js";
import { geometricMean } from "./timing.js";

// Under this condition the packages load as separate modules, so the override can be taken away.
const UNBUNDLED = "--conditions=module";
const TOKENIZER = new URL("../packages/html/dist/tokenizer.js", import.meta.url);
const REMOVAL = `import { SearchingTokenizer } from "${TOKENIZER}"; delete SearchingTokenizer.prototype.fastForwardTo;`;

const sites = await learnSites(process.argv[2]);
const times = await timeReaders(sites, [
  ["searching", startReader("wrapsmith", [UNBUNDLED])],
  ["stock", startReader("wrapsmith", [UNBUNDLED, `--import=data:text/javascript,${encodeURIComponent(REMOVAL)}`])],
]);
const ratios = times.map(({ searching, stock }) => stock / searching);
for (const [index, { name }] of sites.entries()) console.log(`${name}: ${ratios[index].toFixed(2)}×`);
console.log(`Time without the override, geometric mean: ${geometricMean(ratios).toFixed(2)}×`);
