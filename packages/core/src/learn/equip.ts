export { withSafeguards as equip } from "./safeguards.ts";
