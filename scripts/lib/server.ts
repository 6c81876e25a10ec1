// A static server on loopback.

import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export interface Server {
  /** With a slash at the end. */
  url: string;
  close(): void;
}

export function files(folder: string): RequestListener {
  const send = sirv(folder, { dev: true });
  return (request, response) => {
    // A build may remove a file after sirv has found it. With no listener, that error would end the process.
    response.on("pipe", (file) => file.on("error", () => response.destroy()));
    send(request, response);
  };
}

/** Listens on `port`, or on any free one if that is taken. */
export async function serve(listener: RequestListener, port = 0): Promise<Server> {
  const server = createServer(listener);
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
  } catch (error) {
    if (port === 0) throw error;
    return serve(listener);
  }
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
