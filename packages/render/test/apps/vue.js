import { createApp, h, onMounted, ref } from "vue";
import { appName, fetchJobs } from "./shared.js";

const row = (job) =>
  h("li", { class: "job", key: job.id }, [
    h("h2", [h("a", { href: `/react/job/${job.id}` }, job.title)]),
    h("span", { class: "company" }, job.company),
    " ",
    h("span", { class: "salary" }, `$${job.salary}`),
  ]);

function jobList(limit) {
  const [jobs, total, isBusy] = [ref([]), ref(1), ref(false)];
  const more = async () => {
    if (isBusy.value || jobs.value.length >= total.value) return;
    isBusy.value = true;
    const next = await fetchJobs(jobs.value.length, limit);
    [jobs.value, total.value, isBusy.value] = [[...jobs.value, ...next.jobs], next.total, false];
  };
  onMounted(more);
  return {
    list: () => h("ul", { class: "jobs" }, jobs.value.map(row)),
    hasMore: () => jobs.value.length < total.value,
    more,
  };
}

function endless() {
  const { list, more } = jobList();
  const end = ref();
  onMounted(() => new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && more()).observe(end.value));
  return () => [list(), h("div", { ref: end, style: "height:1px" })];
}

/** The page has text of its own from the start, and its answer comes late. */
function slow() {
  const { list } = jobList(100);
  return () => [h("p", "New every day."), h("p", "No fees."), h("p", "Apply at once."), list()];
}

/** The banner covers the page and pins it. */
function banner() {
  const { list, hasMore, more } = jobList();
  document.body.style = "position:fixed;overflow:hidden";
  const answer = (label) => h("button", { onClick: () => fetch(`/consent?${label}`) }, label);
  return () => [
    list(),
    hasMore() && h("div", { style: "cursor:pointer", onClick: more }, "Weitere Stellen"),
    h("div", { style: "position:fixed;inset:0;background:#0008" }, [
      "We use cookies.",
      answer("Accept"),
      answer("Refuse"),
    ]),
  ];
}

const App = { setup: { endless, slow, banner }[appName] };
createApp(() => h("main", [h("h1", "Jobs"), h(App)])).mount("#app");
