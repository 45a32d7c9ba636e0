// Inlined in the page: chooses its language and colours before anything is painted.
{
  const root = document.documentElement;
  /** @type {(name: string) => string | undefined} */
  const setting = (name) => {
    try {
      return localStorage.getItem("parlour/settings")?.match(`(?:^|[(,])\\s*${name}: *(?:Some\\()?"?(\\w+)`)?.[1];
    } catch {
      return undefined;
    }
  };
  const supported = root.dataset.languages?.split(" ");
  const preferred = [setting("language"), ...navigator.languages].map((tag) => tag?.split("-")[0].toLowerCase() ?? "");
  root.lang = preferred.find((tag) => supported?.includes(tag)) ?? root.lang;
  const theme = setting("theme");
  root.classList.toggle("dark", theme === "Dark" || (theme !== "Light" && matchMedia("(prefers-color-scheme: dark)").matches));
  const accent = setting("accent") ?? "Teal";
  root.style.cssText = `--accent: var(--${accent}); --tile: var(--${accent}-tile)`;
}
