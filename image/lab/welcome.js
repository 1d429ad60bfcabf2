// Opens the welcome at a first visit that leads nowhere else.
const WELCOME = "WELCOME.md";
const SEEN = "qiskit-playground:welcomed";

export default (lab) => ({
  id: "qiskit-playground:welcome",
  requires: [lab.statedb.IStateDB],
  activate(app, state) {
    if (app.name !== "JupyterLab" || lab.coreutils.PageConfig.getOption("treePath")) return;
    app.restored.then(async () => {
      const isInUse = [...app.shell.widgets("main")].some((widget) => !widget.id.startsWith("launcher"));
      if (isInUse || (await state.fetch(SEEN))) return;
      await state.save(SEEN, true);
      const { content } = await app.serviceManager.contents.get("");
      if (content.some((file) => file.name === WELCOME)) await app.commands.execute("docmanager:open", { path: WELCOME });
    });
  },
});
