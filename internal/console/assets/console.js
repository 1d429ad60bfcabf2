// Keeps the parts of a page that are marked data-live up to date. Every page also works without this.

const regions = [...document.querySelectorAll("[data-live]")];
const offline = document.getElementById("offline");
let timer, latest;

// Changes a node in place to match a newer one, so that focus, selection and scrolling stay.
function morph(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.nodeValue = wanted.nodeValue;
    return;
  }
  for (const name of node.getAttributeNames()) if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of wanted.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);

  // Children are matched by id, or else by their place among those of their kind.
  const keyed = (parent) => {
    const counts = {};
    return new Map([...parent.childNodes].map((child) => {
      const kind = child.id ? `#${child.id}` : child.nodeName;
      counts[kind] = (counts[kind] ?? 0) + 1;
      return [`${kind} ${counts[kind]}`, child];
    }));
  };
  const before = keyed(node), after = keyed(wanted);
  for (const [key, child] of before) if (!after.has(key)) child.remove();
  let next = node.firstChild;
  for (const [key, child] of after) {
    const kept = before.get(key);
    if (kept) morph(kept, child);
    if (kept && kept === next) next = next.nextSibling;
    else node.insertBefore(kept ?? child, next);
  }
}

function localizeTimes(page) {
  for (const time of page.querySelectorAll("time[datetime]")) {
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  }
}

function show(page) {
  const onward = page.querySelector("a[data-follow]");
  if (onward) return location.replace(onward.href);
  if (regions.some((region) => !page.getElementById(region.id))) return location.replace(location.pathname);
  localizeTimes(page);
  // A node that has to move loses the focus.
  const focused = document.activeElement;
  for (const region of regions) morph(region, page.getElementById(region.id));
  if (focused !== document.activeElement && focused?.isConnected) focused.focus({ preventScroll: true });
  schedule();
}

function schedule(delay = Number(regions[0].dataset.live)) {
  clearTimeout(timer);
  timer = setTimeout(refresh, delay);
}

async function refresh() {
  // A student who is waiting in another tab still wants to arrive.
  if (document.hidden && !document.getElementById("progress")) return;
  latest?.abort();
  const { signal } = (latest = new AbortController());
  try {
    // A page that waits for a playground is answered the moment that it is there.
    const response = await fetch(location.href, { signal, headers: { Prefer: "wait=1" } });
    if (response.status >= 500) throw new Error(response.statusText);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    offline.hidden = true;
    show(page);
  } catch {
    if (signal.aborted) return;
    offline.hidden = false;
    schedule(Math.max(1000, regions[0].dataset.live));
  }
}

if (regions.length > 0 && !document.querySelector("a[data-follow]")) {
  schedule();
  document.addEventListener("visibilitychange", () => schedule(0));
}

// A notice is about one change, so a reload should not repeat it.
const address = new URL(location);
if (address.searchParams.has("done")) {
  address.searchParams.delete("done");
  history.replaceState(null, "", address);
}

localizeTimes(document);

const search = document.getElementById("search");
for (const type of ["input", "submit"]) {
  search?.addEventListener(type, (event) => {
    event.preventDefault();
    history.replaceState(null, "", `?${new URLSearchParams(new FormData(search))}`);
    latest?.abort();
    schedule(120);
  });
}

// A row's button acts without leaving the page. If that fails, an ordinary submission shows why.
document.querySelector("[data-in-place]")?.addEventListener("submit", async (event) => {
  event.preventDefault();
  const form = event.target, action = event.submitter.formAction;
  const response = await fetch(action, { method: "POST", body: new URLSearchParams(new FormData(form)) }).catch(() => null);
  if (response?.ok) return schedule(0);
  form.action = action;
  form.submit();
});

for (const button of document.querySelectorAll("[data-copy]")) {
  button.hidden = !navigator.clipboard;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(document.getElementById(button.dataset.copy).value);
    button.textContent = "Copied";
  });
}

// A browser that is refused while it is still sending may show no page at all.
for (const input of document.querySelectorAll("[data-max-bytes]")) {
  input.addEventListener("change", () => {
    const limit = Number(input.dataset.maxBytes);
    const isTooLarge = [...input.files].reduce((sum, file) => sum + file.size, 0) > limit;
    input.setCustomValidity(isTooLarge ? `That is more than ${limit / 1e6} MB. Leave out large data.` : "");
    input.reportValidity();
  });
}

document.getElementById("zones")?.append(...Intl.supportedValuesOf("timeZone").map((zone) => new Option(zone)));
