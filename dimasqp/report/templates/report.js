// Shows the view that the address names, so that Back, a reload and a shared link all agree with the controls.

let groupNames = []; // by column, then by the group's number

function findGroup([column, number]) {
  return state.figures.by[column]?.groups.find((group) => group.number === number);
}

function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const key = (address.get("group") ?? "").split(",").map((part) => parseInt(part));
  const group = findGroup(key);
  const hasCategories = state.figures.topics.some((topic) => !UNNAMED.includes(topic.name));
  state.group = group?.view ? key : null;
  state.view = group?.view ?? state.figures;
  state.kind = (address.get("kind") ?? (state.figures.has_themes && "themes")) === "themes" || !hasCategories ? "themes" : "topics";
  $("#switch").hidden = !hasCategories;
}

async function navigate(change) {
  await reader.leaving;
  const { group, kind } = { ...state, ...change };
  location.hash = `kind=${kind}${group ? `&group=${group}` : ""}`;
}

function showSection(name, content) {
  $(`#${name}`).hidden = !content.length;
  replace($(`#${name} > .body`), content);
}

// Buttons, since a link would change the address, which names the view.
function skipLinks() {
  const sections = [...document.querySelectorAll("main section:not([hidden])")];
  return sections.map((section) => {
    const onclick = () => {
      section.tabIndex = -1;
      section.focus({ preventScroll: true });
      section.scrollIntoView();
    };
    return html("button", { type: "button", onclick }, section.dataset.name);
  });
}

function showControls() {
  $(`#kind [value=${state.kind}]`).checked = true;
  if ($("#group")) $("#group").value = state.group ?? "";
}

function show() {
  const focused = document.activeElement;
  const focusedTop = focused.getBoundingClientRect().top;
  const unfolded = [...document.querySelectorAll("#places section")].map((table) => table.querySelector("[aria-expanded=true]"));
  readAddress();
  showControls();
  $("#scope").textContent = state.group ? ` · ${findGroup(state.group).name}` : "";
  $("#brief").hidden = state.view.full;
  replace($("#totals"), totals());
  replace($("#answers"), answers());
  for (const side of ["complaint", "praise", "neutral", "unrated"]) showSection(side, ranking(side));
  showSection("recent", latestPeriod());
  showSection("trends", trends());
  showSection("impact", impact());
  showSection("feelings", feelings());
  replace($("#places"), state.figures.by.map(groupTable));
  unfolded.forEach((wasUnfolded, column) => wasUnfolded && $("#places").children[column].querySelector(".more").expand(true));
  replace($("#skip"), skipLinks());
  if (focused.id && !focused.isConnected) {
    // The group's button was drawn anew. It keeps the focus and its place on the screen.
    const successor = document.getElementById(focused.id);
    successor.focus();
    scrollBy(0, successor.getBoundingClientRect().top - focusedTop);
  }
}

function useFigures(figures) {
  state.figures = figures;
  groupNames = figures.by.map(({ groups }) => Object.fromEntries(groups.map((group) => [group.number, group.name])));
}

// Unpacking ends only after the page has loaded, when a printer may have taken it. So the first view is not packed.
async function start() {
  useFigures(JSON.parse($("#figures").textContent));
  show();
  const groups = unpack($("#groups")).then((text) => useFigures({ ...state.figures, by: JSON.parse(text) }));
  reader.all = groups.then(loadReviews);
  await groups;
  if (state.figures.by.length) show();
  if ($("#group")) $("#group").onchange = (event) => navigate({ group: event.target.value || null });
  $("#kind").onchange = (event) => navigate({ kind: event.target.value });
  $("#browse").onclick = () => opens({}, state.view.reviews).onclick();
  addEventListener("hashchange", show);
  addEventListener("pageshow", showControls);
  followHistory();
  $("main").ariaBusy = false;
}

start();
