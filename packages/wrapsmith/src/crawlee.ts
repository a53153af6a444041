export * from "@wrapsmith/crawlee";
