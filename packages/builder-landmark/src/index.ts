export { landmark } from "./learn/builder.ts";
export { type LandmarkOptions, landmarkReader } from "./reader.ts";
export { type TokenKind, type Tokens, tokensOf } from "./tokens.ts";
export type { Wildcard } from "./wildcards.ts";
