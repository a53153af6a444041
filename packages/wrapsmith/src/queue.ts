export * from "@wrapsmith/queue";
