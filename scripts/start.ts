// npm start

import "./build.js";
import { files, serve } from "./lib/server.js";

const { url } = await serve(files("dist/site"), Number(process.env.PORT) || 8080);
console.log(`
  The sky   ${url}

Press Ctrl+C to stop.`);
