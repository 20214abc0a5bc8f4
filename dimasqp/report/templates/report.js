// Shows the view that the address names, so that Back, a reload and a shared link all agree with the controls.

const groupNames = []; // by column, then by the group's number

function findGroup([column, number]) {
  return state.figures.by[column]?.groups.find((group) => group.number === number);
}

function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const key = (address.get("group") ?? "").split(",").map((part) => parseInt(part));
  const group = findGroup(key);
  const hasCategories = state.figures.topics.some((topic) => !UNNAMED.includes(topic.name));
  state.group = group ? key : null;
  state.view = group?.view ?? state.figures;
  state.kind = address.get("kind") === "themes" || !hasCategories ? "themes" : "topics";
  $("#switch").hidden = !hasCategories;
}

function navigate(change) {
  const { group, kind } = { ...state, ...change };
  location.hash = `kind=${kind}${group ? `&group=${group}` : ""}`;
}

function replace(node, content) {
  node.replaceChildren();
  fill(node, {}, content);
}

function showSection(name, content) {
  $(`#${name}`).hidden = !content.length;
  replace($(`#${name} > .body`), content);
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
  $("#reader").close();
  $("#scope").textContent = state.group ? ` · ${findGroup(state.group).name}` : "";
  $("#brief").hidden = state.view.full;
  replace($("#totals"), totals());
  replace($("#answers"), answers());
  for (const side of ["complaint", "praise", "neutral", "unrated"]) showSection(side, ranking(side));
  showSection("trends", trends());
  showSection("impact", impact());
  showSection("feelings", feelings());
  replace($("#places"), state.figures.by.map(groupTable));
  unfolded.forEach((wasUnfolded, column) => wasUnfolded && $("#places").children[column].querySelector(".more").click());
  if (focused.id && !focused.isConnected) {
    // The group's button was drawn anew. It keeps the focus and its place on the screen.
    const successor = document.getElementById(focused.id);
    successor.focus();
    scrollBy(0, successor.getBoundingClientRect().top - focusedTop);
  }
}

async function start() {
  state.figures = JSON.parse(await unpack($("#figures")));
  for (const { groups } of state.figures.by) {
    groupNames.push(Object.fromEntries(groups.map((group) => [group.number, group.name])));
  }
  if ($("#group")) $("#group").onchange = (event) => navigate({ group: event.target.value || null });
  $("#kind").onchange = (event) => navigate({ kind: event.target.value });
  addEventListener("hashchange", show);
  addEventListener("pageshow", showControls);
  show();
  reader.all = loadReviews();
  $("main").ariaBusy = false;
}

start();
