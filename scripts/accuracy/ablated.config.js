// The default bias without the entries that use the builder named in WITHOUT. `--bias` would also reorder it.
import { defaultBias, simpleBuilders } from "../../packages/wrapsmith/dist/index.js";

export default defaultBias().filter((entry) =>
  simpleBuilders([entry]).every(({ name }) => name !== process.env.WITHOUT),
);
