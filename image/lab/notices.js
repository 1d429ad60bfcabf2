// Shows the server's notices, such as that a kernel ran out of memory, until someone dismisses them.
import { connect } from "./server.js";
import { dateAndTime, element } from "./element.js";

const CHANGED = "urn:qiskit-playground:notices-changed";

export default (lab) => ({
  id: "qiskit-playground:notices",
  activate(app) {
    const call = connect(lab, app);
    // Lab's own notifications cut a message off after 140 characters.
    const list = element("div", { id: "qiskit-notices", role: "alert" });
    document.body.append(list);

    function card([key, text]) {
      const dismiss = async () => {
        await call("DELETE", "notices", { keys: [key] });
        await refresh();
      };
      // The key is the time of posting, in nanoseconds.
      const when = element("small", {}, dateAndTime(key / 1e6));
      return element("div", {}, element("p", {}, text, when), element("button", { className: "jp-mod-styled", onclick: dismiss }, "Dismiss"));
    }

    async function refresh() {
      const { notices } = await call("GET", "notices");
      list.replaceChildren(...Object.entries(notices).map(card));
    }

    app.restored.then(refresh);
    app.serviceManager.events.stream.connect((_, event) => event.schema_id === CHANGED && refresh());
    // An event is missed while the laptop sleeps, or while the server starts.
    app.serviceManager.kernels.runningChanged.connect(refresh);
    for (const type of ["focus", "online"]) window.addEventListener(type, refresh);
  },
});
