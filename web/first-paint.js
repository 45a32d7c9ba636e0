// Inlined in the page: chooses its language, size and colours before anything is painted.
{
  const root = document.documentElement;
  /** @type {(key: string) => string | undefined} */
  const stored = (key) => {
    try {
      return localStorage.getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  };
  /** @type {(name: string) => string | undefined} */
  const setting = (name) => stored("parlour/settings")?.match(`(?:^|[(,])\\s*${name}: *(?:Some\\()?"?(\\w+)`)?.[1];
  const supported = root.dataset.languages?.split(" ");
  const preferred = [setting("language"), ...navigator.languages].map((tag) => tag?.split("-")[0].toLowerCase() ?? "");
  root.lang = preferred.find((tag) => supported?.includes(tag)) ?? root.lang;
  const theme = setting("theme");
  root.classList.toggle("dark", theme === "Dark" || (theme !== "Light" && matchMedia("(prefers-color-scheme: dark)").matches));
  const accent = setting("accent") ?? "Teal";
  const [size = "100", contrast] = stored("parlour-look")?.split(" ") ?? [setting("interface_size"), setting("high_contrast")];
  root.classList.toggle("large", Number(size) > 100);
  root.classList.toggle("contrast", contrast ? contrast === "true" : matchMedia("(prefers-contrast: more)").matches);
  root.style.cssText = `--accent: var(--${accent}); --tile: var(--${accent}-tile); --size: ${Number(size) / 100}`;
}
