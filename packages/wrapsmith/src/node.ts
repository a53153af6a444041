export * from "@wrapsmith/node";
