// The list of what is in the trash.
import { dateAndTime, element } from "./element.js";

function inUnits(bytes) {
  const [unit, size] = bytes >= 1e9 ? ["gigabyte", 1e9] : bytes >= 1e6 ? ["megabyte", 1e6] : ["kilobyte", 1e3];
  return (bytes / size).toLocaleString(undefined, { style: "unit", unit, maximumSignificantDigits: 2 });
}

export async function showTrash({ apputils: { Dialog, showDialog }, widgets: { Widget } }, call, restore) {
  const list = element("ul");
  const outcome = element("p", { role: "status", tabIndex: -1 });
  const rule = element("p", {}, "Deleted files stay here until you empty the trash, or your home runs short of space.");
  let items;

  function row(item) {
    const button = element("button", { className: "jp-mod-styled", ariaLabel: `Restore ${item.path}` }, "Restore");
    button.onclick = async () => {
      button.disabled = true;
      outcome.textContent = await restore(item).then(
        (path) => `Restored ${path}.`,
        (error) => `${item.path} was not restored: ${error.message}.`,
      );
      await refresh();
      // The button that had the focus is gone, and Escape works only from inside the dialog.
      outcome.focus();
    };
    return element("li", {}, element("div", {}, item.path, element("small", {}, `${dateAndTime(item.deleted)}, ${inUnits(item.size)}`)), button);
  }

  async function refresh() {
    ({ items } = await call("GET", "trash"));
    list.replaceChildren(...(items.length ? items.map(row) : [element("li", {}, "The trash is empty.")]));
  }

  await refresh();
  const empty = Dialog.warnButton({ label: "Empty the trash" });
  const { button } = await showDialog({
    title: "Trash",
    body: new Widget({ node: element("div", { className: "qiskit-trash" }, rule, list, outcome) }),
    buttons: [...(items.length ? [empty] : []), Dialog.cancelButton({ label: "Close" })],
  });
  if (!button.accept || !items.length) return;
  const sure = await showDialog({
    title: "Empty the trash?",
    body: "Everything in it will be erased for good.",
    buttons: [Dialog.cancelButton(), Dialog.warnButton({ label: "Erase" })],
    defaultButton: 0,
  });
  // Only what was shown: another tab may have deleted something since.
  if (sure.button.accept) await call("DELETE", "trash", { names: items.map((item) => item.name) });
}
