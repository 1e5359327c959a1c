// Browsers offer service workers only over HTTPS and on loopback. The site works without one.
addEventListener("load", () => navigator.serviceWorker?.register("/service-worker.js").catch(() => {}));
