// Lets a deletion be undone, and asks again before one that cannot be.
import { connect } from "./server.js";
import { showTrash } from "./trash-dialog.js";

const SHOW = "qiskit-playground:show-trash";
const WHY = {
  room: "Your home has too little free space to keep this in the trash.",
  volume: "This is on another volume than your home, or holds one, and the trash cannot keep it.",
};

const named = (paths) => (paths.length === 1 ? paths[0] : `${paths.length} items`);

export default (lab) => ({
  id: "qiskit-playground:trash",
  requires: [lab.docmanager.IDocumentManager],
  optional: [lab.apputils.ICommandPalette, lab.mainmenu.IMainMenu],
  activate(app, documents, palette, menu) {
    const { Dialog, Notification, showDialog, showErrorMessage } = lab.apputils;
    const call = connect(lab, app);
    const deleteOnServer = documents.deleteFile.bind(documents);
    // This makes Lab's own question speak of the trash.
    lab.coreutils.PageConfig.setOption("delete_to_trash", "true");

    async function restore(item) {
      const { path } = await call("POST", `trash/items/${encodeURIComponent(item.name)}/restore`);
      if (app.commands.hasCommand("filebrowser:refresh")) app.commands.execute("filebrowser:refresh");
      return path;
    }

    async function agreesToErase(refused) {
      const paths = Object.keys(refused);
      const { button } = await showDialog({
        title: `Erase ${named(paths)} for good?`,
        body: [...new Set(Object.values(refused))].map((reason) => WHY[reason]).join(" "),
        buttons: [Dialog.cancelButton(), Dialog.warnButton({ label: "Erase" })],
        defaultButton: 0,
      });
      return button.accept;
    }

    async function offerUndo(paths, before) {
      const known = new Set(before.map((item) => item.name));
      const moved = (await call("GET", "trash")).items.filter((item) => !known.has(item.name) && paths.includes(item.path));
      if (!moved.length) return;
      let undone;
      const undo = () => (undone ??= Promise.all(moved.map(restore)).catch((error) => showErrorMessage("It was not restored", error)));
      Notification.info(`Moved ${named(moved.map((item) => item.path))} to the trash.`, {
        autoClose: 10000,
        actions: [
          { label: "Undo", callback: undo },
          { label: "Show the trash", callback: () => app.commands.execute(SHOW) },
        ],
      });
    }

    // Deleting closes a document, so what has not been saved goes into the trash with it.
    async function saveAndDelete(path) {
      const contexts = [...app.shell.widgets("main")].map((widget) => documents.contextForWidget(widget));
      for (const context of new Set(contexts)) {
        if (context?.model.dirty && `${context.path}/`.startsWith(`${path}/`)) await context.save().catch(console.warn);
      }
      return deleteOnServer(path);
    }

    // Returns the promise of each deletion that goes ahead.
    async function deleteAll(paths) {
      const [{ refused }, { items }] = await Promise.all([call("POST", "trash/refused", { paths }), call("GET", "trash")]);
      const erased = paths.filter((path) => Object.hasOwn(refused, path));
      const deletions = new Map();
      if (erased.length && !(await agreesToErase(refused))) return deletions;
      // What is erased goes first, since the trash counts on the room that it leaves.
      for (const path of erased) deletions.set(path, deleteOnServer(path));
      await Promise.allSettled(deletions.values());
      for (const path of paths) if (!deletions.has(path)) deletions.set(path, saveAndDelete(path));
      await Promise.allSettled(deletions.values());
      offerUndo(paths, items);
      return deletions;
    }

    // Lab deletes the files of a selection one by one. Gathered, they get one question and one Undo.
    let batch;
    documents.deleteFile = async (path) => {
      if (app.serviceManager.contents.driveName(path)) return deleteOnServer(path);
      if (!batch) {
        const paths = [];
        const gathered = new Promise((resolve) => setTimeout(resolve, 200)).then(() => (batch = undefined));
        batch = { paths, done: gathered.then(() => deleteAll(paths)) };
      }
      batch.paths.push(path);
      return (await batch.done).get(path);
    };

    app.commands.addCommand(SHOW, {
      label: "Restore from Trash…",
      describedBy: { args: { type: "object", properties: {} } },
      execute: () => showTrash(lab, call, restore),
    });
    palette?.addItem({ command: SHOW, category: "File Operations" });
    menu?.fileMenu.addGroup([{ command: SHOW }], 5);
    app.contextMenu.addItem({ command: SHOW, selector: ".jp-DirListing-content", rank: 65 });
  },
});
