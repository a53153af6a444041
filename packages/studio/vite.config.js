import { defineConfig } from "vite";

export default defineConfig({
  root: "client",
  // The app is served under its token, which is not known until it starts.
  base: "./",
  logLevel: "warn",
  build: { outDir: "../dist/client", emptyOutDir: true, license: { fileName: "LICENSES.md" } },
});
