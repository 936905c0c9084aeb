// Says so if a script of the page does not arrive or cannot run.
addEventListener("error", (event) => {
  const words = document.getElementById("loading-words");
  const tell = () => document.getElementById("loading-words")?.replaceChildren(location.protocol === "file:"
    ? "ballmaze cannot run from a file. Put its folder on a web server."
    : "ballmaze could not be loaded. Check the connection, and reload the page.");
  if (!(event.target instanceof HTMLScriptElement || event.target === window)) return;
  if (words) tell();
  else addEventListener("DOMContentLoaded", tell);
}, true);
