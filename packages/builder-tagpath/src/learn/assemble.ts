import type { Path } from "../path.ts";
import type { Feature } from "./features.ts";
import type { Targets } from "./targets.ts";

/** The fragility of a path with nothing meaningful in it. */
const BARE = { inRecord: 0.55, onPage: 1.1, mainHeading: 0.45, title: 0.7 };
const COST = { perLevel: 0.05, perFeature: 0.08, piece: 0.25, laterPiece: 0.2, before: 0.4, outer: 0.16 };

/** The path that demands `features`, and that a chosen option be selected. */
export function assemble(tags: readonly string[], features: readonly Feature[], { how, isChosen }: Targets): Path {
  const depth = Math.max(0, ...features.map(({ level }) => level));
  const steps = tags.slice(0, depth + 1).map((tag, level) => {
    const where = features.flatMap((feature) =>
      feature.level === level && feature.condition ? feature.condition : [],
    );
    if (isChosen && level === 0 && !where.some((own) => "attribute" in own && own.attribute === "selected"))
      where.push({ attribute: "selected" });
    return where.length > 0 ? { tag, where } : { tag };
  });
  const listed = (key: "within" | "notWithin"): Path["within"] => {
    const all = features.flatMap(({ extra }) => extra?.[key] ?? []);
    return all.length > 0 ? all : undefined;
  };
  return {
    within: listed("within"),
    notWithin: listed("notWithin"),
    steps: steps.reverse(),
    rooted: features.some(({ extra, level }) => extra?.rooted && level === depth) || undefined,
    visible: features.some(({ extra }) => extra?.visible) || undefined,
    ...how,
  };
}

export function fragilityOf(
  features: readonly Feature[],
  { tag, how, isOuter, isScope }: Targets,
  inRecord: boolean,
): number {
  let anchor = tag === "h1" ? BARE.mainHeading : tag === "title" ? BARE.title : inRecord ? BARE.inRecord : BARE.onPage;
  let [cost, depth] = [how.before ? COST.before : 0, 0];
  // What other pages add beside the inner element, such as an old price, would become part of the value.
  if (((isOuter && !inRecord) || isScope) && tag !== "h1") cost += COST.outer;
  for (const feature of features) {
    anchor = Math.min(anchor, feature.anchor ?? anchor);
    depth = Math.max(depth, feature.level);
    cost += feature.cost + COST.perFeature;
  }
  const piece = how.take && !("attribute" in how.take) ? Object.values(how.take)[0] : undefined;
  if (piece !== undefined) cost += COST.piece + (piece === 1 || piece === "each" ? 0 : COST.laterPiece);
  return anchor + cost + COST.perLevel * depth;
}
