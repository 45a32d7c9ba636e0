// The page's side of the service worker. A page on plain HTTP has none, and so cannot be loaded offline.

/** Registers the service worker. Called once the game is playable, so that caching does not slow the first load. */
export async function goOffline() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js", { updateViaCache: "none" });
    // Given this page's release, the service worker can delete older ones.
    registration.active?.postMessage(document.documentElement.dataset.release);
    /** Checks for a new release, since an installed app may stay open for weeks. */
    const update = () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    };
    document.addEventListener("visibilitychange", update);
    update();
  } catch {
    // The browser has no service workers, or does not allow them.
  }
}
