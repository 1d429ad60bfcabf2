// On a phone there is room for a side panel or a document, so the panels close when a document is shown.
const narrow = matchMedia("(max-width: 760px)");

export default () => ({
  id: "qiskit-playground:narrow",
  activate({ name, restored, shell }) {
    if (name !== "JupyterLab") return;
    function makeRoom() {
      if (!narrow.matches) return;
      shell.collapseLeft();
      shell.collapseRight();
    }
    restored.then(() => {
      makeRoom();
      shell.currentChanged.connect(makeRoom);
    });
  },
});
