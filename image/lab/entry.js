// A Lab extension that needs no build. This is the container that Lab's module federation expects of one: Lab offers its
// packages to init, and asks get for the plugins. Each plugin's module is a function of those packages.
(() => {
  const packages = {
    apputils: "@jupyterlab/apputils",
    coreutils: "@jupyterlab/coreutils",
    docmanager: "@jupyterlab/docmanager",
    mainmenu: "@jupyterlab/mainmenu",
    services: "@jupyterlab/services",
    statedb: "@jupyterlab/statedb",
    widgets: "@lumino/widgets",
  };
  const beside = (name) => new URL(name, document.currentScript.src).href;
  const modules = Promise.all(["notices.js", "trash.js", "welcome.js", "narrow.js"].map((name) => import(beside(name))));
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: beside("style.css") }));

  let shared;
  (window._JUPYTERLAB ??= {})["qiskit-playground"] = {
    init(scope) {
      shared = scope;
    },
    async get() {
      const lab = {};
      for (const [key, name] of Object.entries(packages)) lab[key] = (await Object.values(shared[name])[0].get())();
      const plugins = (await modules).map((module) => ({ autoStart: true, ...module.default(lab) }));
      return () => ({ __esModule: true, default: plugins });
    },
  };
})();
