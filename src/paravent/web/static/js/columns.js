// The server draws a player's page as tabs or as columns, and only the browser knows which it has room for.

import { show } from "./live.js";

const room = matchMedia("(min-width: 1000px)");

function fit() {
  const hasColumns = new URL(location).searchParams.has("wide");
  // If the server is out of reach, the address is right for the next redraw.
  if (room.matches !== hasColumns) show({ wide: room.matches ? 1 : null }).catch(() => {});
}

room.addEventListener("change", fit);
fit();
