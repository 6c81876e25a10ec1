// npm start

import "./build.js";
import { files, serve } from "./lib/server.js";

const { url } = await serve(files("dist/site"), Number(process.env.PORT || 8080));
console.log(`
  The sky         ${url}
  The playground  ${url}www/playground/index.html
  The essay       ${url}www/examples/essay.html

Press Ctrl+C to stop.`);
