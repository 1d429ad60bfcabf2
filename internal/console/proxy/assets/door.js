// Runs in JupyterLab's page, before Lab does. While the door lets nothing through, it holds Lab's requests back and says
// why. So Lab meets no errors, keeps what is unsaved, and carries on when the playground is back. Nothing here guards access.
(() => {
  const realFetch = window.fetch.bind(window);
  const element = (tag, properties, ...children) => {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  };

  // The door says this only to those whom it admits, so it is kept from the start.
  let isVisit = false;

  const kept = "Your saved files are safe, and what you have not saved is still in this tab.";
  const stoppedBy = { idle: "It was not used for a while. ", staff: "Staff stopped it from the console. " };
  const wording = {
    stopped: (door) => ["This playground was stopped", `${stoppedBy[door.stoppedBy] ?? ""}${kept} You will need to run your cells again.`],
    starting: (door) => [
      "Waiting for this playground to start",
      door.isSlow ? `This is taking longer than usual, and Details says why. ${kept}` : `This usually takes less than a minute. ${kept} You will need to run your cells again.`,
    ],
    suspended: (door) => door.isPastTerm
      ? ["The term has ended", "This playground no longer runs, but its saved files are kept. Copy what you have not saved before you close this tab."]
      : ["Access to this playground is suspended", "Its saved files are kept. Ask the class's staff about it."],
    "signed-out": () => isVisit
      ? ["Your visit has ended", "Its time is up, or you were signed out. Open as staff, on the student's page in the console, begins another."]
      : ["You are signed out", "To carry on with this tab, sign in again or open your personal link in this browser. Otherwise, close the tab."],
    unreachable: () => ["This playground is not answering", `Check your network. This page keeps trying. ${kept}`],
  };

  // The title takes the focus, so that someone who is typing does not press a button by accident.
  const title = element("h1", { id: "qiskit-door-title", tabIndex: -1, autofocus: true });
  const text = element("p");
  const start = element("button", { className: "qiskit-primary" }, "Start it again");
  const signIn = element("a", { className: "qiskit-primary", target: "_blank", href: "/.qiskit/sign-in?to=/.qiskit/signed-in" }, "Sign in");
  const details = element("a", { target: "_blank" }, "Details");
  const download = element("a", { className: "qiskit-primary", target: "_blank" }, "Get the files");
  const aside = element("button", { className: "qiskit-aside" }, "Hide this");
  const dialog = element("dialog", { id: "qiskit-door", className: "qiskit-card" }, title, text, start, signIn, download, details, aside);
  dialog.setAttribute("aria-labelledby", title.id);
  // Lab's shortcuts would take the keys that work the buttons.
  dialog.dataset.lmSuppressShortcuts = "true";

  // reason is set while the dialog is meant to show.
  let reason;

  function show(door) {
    const isNew = door.state !== reason;
    dialog.dataset.reason = reason = door.state;
    if (isNew || door.isSlow || reason === "suspended") [title.textContent, text.textContent] = wording[reason](door);
    start.hidden = reason !== "stopped";
    signIn.hidden = reason !== "signed-out";
    download.hidden = !door.isPastTerm;
    download.href = `${door.page}/backups`;
    aside.hidden = reason === "signed-out";
    details.hidden = reason !== "starting";
    details.href = `${door.page}/opening`;
    if (!dialog.isConnected) document.body.append(dialog);
    if (!dialog.open || (isNew && (reason === "signed-out" || reason === "suspended"))) {
      dialog.close();
      dialog.showModal();
    }
  }

  aside.onclick = () => dialog.close();
  dialog.onclose = () => {
    if (dialog.open || !reason) return;
    if (reason === "signed-out") dialog.showModal();
    else dialog.show();
  };

  // isDirect is true while requests are seen to reach Jupyter without the door.
  let isDirect = false;

  async function ask(query = "?probe") {
    try {
      const response = await realFetch(`/.qiskit/state${query}`, { signal: AbortSignal.timeout(15000) });
      if (response.ok) return await response.json();
      if (response.headers.has("Qiskit-Door")) return { state: response.status === 401 ? "signed-out" : "unreachable" };
      // If Jupyter itself answers, the class has gone back to Direct, and the token in Lab's page works as it is.
      const direct = await realFetch("/api", { signal: AbortSignal.timeout(15000) });
      isDirect = !direct.headers.has("Qiskit-Door") && "version" in (await direct.json());
      return { state: isDirect ? "running" : "unreachable" };
    } catch {
      return { state: "unreachable" };
    }
  }

  let wake = () => {};
  const pause = (seconds) => new Promise((resolve) => setTimeout((wake = resolve), seconds * 1000));
  document.addEventListener("visibilitychange", () => wake());
  for (const type of ["focus", "online"]) window.addEventListener(type, () => wake());

  // reopening is set while the door is shut, or being asked.
  let reopening;

  function untilOpen() {
    return (reopening ??= (async () => {
      for (let round = 0, door; (door = await ask()).state !== "running"; round++) {
        // A moment's trouble, as when the console is replaced, is not worth a dialog.
        const isPassing = door.state === "starting" || door.state === "unreachable";
        if (reason || !isPassing || round >= 2) show({ ...door, isSlow: isPassing && round >= 60 });
        await pause(isPassing && round < 120 ? 1 : document.hidden ? 60 : 5);
        if (!isPassing) round = 0;
      }
      reason = reopening = undefined;
      dialog.close();
    })());
  }

  start.onclick = async () => {
    start.disabled = true;
    const response = await realFetch("/.qiskit/start", { method: "POST" }).catch(() => null);
    if (!response?.ok) text.textContent = "The request to start it did not get through. Try again in a moment.";
    start.disabled = false;
    wake();
  };

  const isOurs = (address) => new URL(address, location.href).host === location.host;

  window.fetch = async (input, options) => {
    const request = new Request(input, options);
    if (!isOurs(request.url)) return realFetch(request);
    for (let attempt = 0; ; attempt++) {
      await reopening;
      const sent = realFetch(request.clone());
      const response = await sent.catch(() => null);
      if (response?.headers.has("Qiskit-Door")) isDirect = false;
      const state = response?.headers.get("Qiskit-Door") ?? (response?.ok || isDirect ? "running" : "unreachable");
      if (state === "running" || state === "forbidden" || request.signal.aborted) return sent;
      // The pod may have acted on a request that broke off, so only one that reads is repeated.
      if (state === "unreachable" && (request.method !== "GET" || attempt >= 3)) {
        untilOpen();
        return sent;
      }
      await new Promise((resolve) => setTimeout(resolve, Math.min(attempt, 5) * 1000));
      await untilOpen();
    }
  };

  // Lab tries some websockets again without a pause, and gives up on others for good. While the door is shut,
  // it gets one that stays silent, and closes when another try will work.
  class WaitingSocket extends EventTarget {
    readyState = WebSocket.CONNECTING;
    constructor() {
      super();
      reopening.then(() => {
        if (this.readyState === WebSocket.CLOSED) return;
        this.close();
        const event = new CloseEvent("close", { code: 1006 });
        this.onclose?.(event);
        this.dispatchEvent(event);
      });
    }
    send() {}
    close() { this.readyState = WebSocket.CLOSED; }
  }

  window.WebSocket = new Proxy(WebSocket, {
    construct(Real, parameters, newTarget) {
      if (!isOurs(parameters[0])) return Reflect.construct(Real, parameters, newTarget);
      if (reopening) return new WaitingSocket();
      const socket = Reflect.construct(Real, parameters, newTarget);
      socket.addEventListener("close", (event) => event.wasClean || untilOpen());
      return socket;
    },
  });

  // Back can bring a page out of memory, with no request that the door could refuse.
  window.addEventListener("pageshow", (event) => event.persisted && location.reload());

  ask("").then((door) => {
    if (!door.page) return;
    isVisit = door.isVisit;
    const links = isVisit
      ? [element("strong", {}, "Visiting as staff: ", element("bdi", {}, door.owner)), element("a", { href: door.page }, "Back to the console")]
      : [element("a", { href: door.page, target: "_blank" }, "My class"), element("a", { href: "/logout" }, "Sign out")];
    if (isVisit) Object.assign(signIn, { href: `${signIn.href}&staff=1`, textContent: "Go to the console" });
    document.body.append(element("nav", { className: "qiskit-links", ariaLabel: "Class" }, ...links));
  });
})();
