export { createServer, type ServerOptions, serve } from "./server.ts";
