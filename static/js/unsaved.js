// Keeps what is typed in a record's form until it is saved: through Back, a reload, a closed tab or being signed out.
// It goes back to the server, which draws the form with it and remembers how the record was when it was first opened.
import { h } from "./dom.js";

const notice = document.querySelector("[data-unsaved]");

function forgetIfSaved() {
  const submitted = sessionStorage.getItem("submitted");
  sessionStorage.removeItem("submitted");
  if (submitted && document.querySelector(".messagelist .success")) {
    localStorage.removeItem(submitted);
  }
}

function resume(fields, token) {
  const sent = [...fields, ["_resume", "1"], ["csrfmiddlewaretoken", token]];
  const form = h(
    "form",
    { method: "post" },
    sent.map(([name, value]) => h("input", { type: "hidden", name, value })),
  );
  document.body.append(form);
  form.submit();
}

function fieldsOf(form) {
  // A two-box picker sends its whole right-hand box, but selects it only at the last moment.
  const boxes = [...form.querySelectorAll(".selector-chosen select")];
  const chosen = boxes.flatMap((box) => [...box.options].map((option) => [box.name, option.value]));
  const others = [...new FormData(form)].filter(([name]) => !boxes.some((box) => box.name === name));
  return [...others, ...chosen].filter(([name]) => !/^csrf|password/.test(name));
}

function watch(form, key) {
  let isTyped = false;
  const keep = () => {
    isTyped = true;
    localStorage.setItem(key, JSON.stringify(fieldsOf(form)));
  };
  form.addEventListener("input", keep);
  form.addEventListener("change", keep);
  // The pickers tell only jQuery of a change, and the calendar tells nobody.
  window.django?.jQuery(form).on("select2:select select2:unselect", keep);
  window.addEventListener("pagehide", () => isTyped && localStorage.getItem(key) && keep());
  form.addEventListener("submit", () => {
    keep();
    sessionStorage.setItem("submitted", key);
    // Signing in again, in another tab, changes the token.
    const token = form.elements.csrfmiddlewaretoken;
    token.value = document.cookie.match(/\bcsrftoken=(\w+)/)?.[1] ?? token.value;
  });
  return keep;
}

forgetIfSaved();
// A popup closes without showing that it saved.
if (notice && !new URLSearchParams(location.search).has("_popup")) {
  const address = new URL(location.href);
  address.searchParams.delete("_changelist_filters");
  const key = `unsaved ${notice.dataset.unsaved} ${address.pathname}${address.search}`;
  const form = notice.closest("form");
  const keep = watch(form, key);
  notice.querySelector("button").addEventListener("click", () => {
    localStorage.removeItem(key);
    location.reload();
  });
  if (notice.dataset.sent) {
    keep();
    // Coming back to this page then asks for it afresh, instead of offering to send the form again.
    history.replaceState(null, "", location.href);
  } else if (localStorage.getItem(key)) {
    resume(JSON.parse(localStorage.getItem(key)), form.elements.csrfmiddlewaretoken.value);
  }
}
