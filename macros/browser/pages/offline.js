// Asks the service worker to keep the whole site on this device, once nothing else needs the network.
import { site } from "../engine/engine.js";
import { mayFetchAhead } from "./idle.js";

async function keep() {
  const address = new URL(`offline.js?site=${encodeURIComponent(site.id)}`, site.root);
  // Not `serviceWorker.ready`, which may give the worker of another site further up the same origin.
  const { installing, waiting, active } = await navigator.serviceWorker.register(address);
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => document.documentElement.toggleAttribute("data-offline", data);
  (installing ?? waiting ?? active)?.postMessage("keep", [port2]);
}

// Plain http has no service workers, and a browser may refuse them. All else works without.
const tryToKeep = () => mayFetchAhead().then(keep).catch(console.debug);

if ("serviceWorker" in navigator) {
  tryToKeep();
  addEventListener("online", tryToKeep);
}
