// A browser that returns to the answer to a POST shows an error, or asks to send the form again. So such a page
// takes the address of the page that its form was on, and keeps its content in its entry of the tab's history.

const main = document.getElementById("main");
// The console marks only what it has just shown to the class's staff, so nothing comes back after they sign out.
const isRestorable = "restorable" in main.dataset;

if ("posted" in main.dataset) {
  const formPage = document.referrer.startsWith(`${location.origin}/`) ? document.referrer : location.href;
  history.replaceState(isRestorable ? { title: document.title, html: main.innerHTML } : null, "", formPage);
} else if (isRestorable && history.state) {
  document.title = history.state.title;
  main.innerHTML = history.state.html;
}
