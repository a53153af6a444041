import type { Field, Wrapper } from "@wrapsmith/core";
import type { Selector, SelectorScope } from "@wrapsmith/core/builder";
import { fieldPath } from "@wrapsmith/core/tools";

export type SelectorLanguage = "css" | "xpath";

/** How to get one field without the wrapper. */
export interface FieldSelector extends Omit<Selector, SelectorLanguage | "tag"> {
  /** The field's dotted name. */
  readonly field: string;
  readonly kind: "text" | "list" | "records";
  /** The list whose records the selector starts from. Without one, it starts from the document. */
  readonly in?: string;
  readonly selector: string | null;
  /** It is that of a backup, which agreed with the field's rule on the pages that it was learned from. */
  readonly backup?: boolean;
  /** What the wrapper makes of the selected text, which a selector cannot do. */
  readonly conversion?: string;
  /** Why there is no selector. */
  readonly reason?: string;
}

/** A list of records, with no scope if it has no selector. */
interface Parent {
  readonly path: string;
  readonly scope: SelectorScope | undefined;
}

type Offer = Selector & { readonly backup?: boolean };

const TITLES = { css: "CSS", xpath: "XPath" };

/** Each field's selector or the reason why it has none, with each list before its fields. */
export function exportSelectors(wrapper: Wrapper, language: SelectorLanguage): FieldSelector[] {
  const visit = (field: Field, prefix: string, parent: Parent | undefined): FieldSelector[] => {
    const { kind, conversion, fields } = field;
    const path = fieldPath(prefix, field.name);
    if (kind === "record") return fields.flatMap((inner) => visit(inner, path, parent));
    const offer = parent && !parent.scope ? undefined : bestOffer(field, parent?.scope, language);
    const outcome = offer ? reading(offer, language) : { selector: null, reason: reason(field, parent, language) };
    const scope = offer && { css: ":scope", xpath: ".", tag: offer.tag };
    return [
      {
        field: path,
        kind,
        ...(parent && { in: parent.path }),
        ...outcome,
        ...(conversion && { conversion: conversion.describe() }),
      },
      ...fields.flatMap((inner) => visit(inner, path, { path, scope })),
    ];
  };
  return wrapper.fields.flatMap((field) => visit(field, "", undefined));
}

function bestOffer(field: Field, scope: SelectorScope | undefined, language: SelectorLanguage): Offer | undefined {
  const request = { many: field.kind !== "text", scope };
  const own = field.rule?.selector?.(request);
  const backups = (field.alternatives ?? [])
    .flatMap(({ rule, isBackup }) => (isBackup && rule.selector?.(request)) || [])
    // The fields' paths start at the record's element, so another element around the same text will not do.
    .filter(({ tag }) => field.kind !== "records" || (tag !== undefined && tag === own?.tag))
    .map((selector) => ({ ...selector, backup: true }));
  const offers: Offer[] = [...(own ? [own] : []), ...backups].filter(
    (offer) => offer[language] !== undefined && (field.kind !== "records" || offer.attribute === undefined),
  );
  // A backup was seen to agree with the rule, and an assumption was never checked.
  return offers.find(({ assumes }) => !assumes) ?? offers[0];
}

function reading(offer: Offer, language: SelectorLanguage): Omit<FieldSelector, "field" | "kind"> {
  const { attribute, self, blank, distinct, assumes, backup } = offer;
  return {
    selector: offer[language] ?? null,
    ...(attribute !== undefined && { attribute }),
    ...(self && language === "css" && { self }),
    ...(blank && { blank }),
    ...(distinct && { distinct }),
    ...(backup && { backup }),
    ...(assumes && { assumes }),
  };
}

function reason({ rule }: Field, parent: Parent | undefined, language: SelectorLanguage): string {
  if (!rule) return "it has no rule";
  if (parent && !parent.scope) return `the records of "${parent.path}" have none`;
  return `${TITLES[language]} cannot say "${rule.describe()}"`;
}
